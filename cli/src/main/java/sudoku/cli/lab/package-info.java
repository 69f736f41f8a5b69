/** The commands that need Jupyter. They register the kernel, open the lessons, and run them unattended. */
package sudoku.cli.lab;
