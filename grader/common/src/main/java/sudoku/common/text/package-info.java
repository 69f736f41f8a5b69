/** Text for people and spreadsheets, in which whatever a student wrote stays text. */
package sudoku.common.text;
