/** Text for people to read: tables, lengths of time and pages. Whatever a student wrote stays plain text in it. */
package sudoku.common.text;
