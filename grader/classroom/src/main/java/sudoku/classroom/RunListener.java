package sudoku.classroom;

/** Follows a run. It may be called from any thread. */
public interface RunListener {
    /** A sentence for the instructor. */
    void onNews(String sentence);

    /** One more of this many students is done. */
    void onStudentDone(int students);
}
