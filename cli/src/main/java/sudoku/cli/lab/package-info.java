/** Registers the kernel with Jupyter, hands out the lessons, and runs them unattended. It is not API. */
package sudoku.cli.lab;
