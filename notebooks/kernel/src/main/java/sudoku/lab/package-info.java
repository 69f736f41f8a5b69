/** What surrounds the kernel: registering it with Jupyter, handing out the lessons, and running them unattended. */
package sudoku.lab;
