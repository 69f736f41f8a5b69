package sudoku.grader.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.grader.Students;

class WorkshopTest {
    @Test
    void aCompileThatOutrunsItsTimeIsTheSubmissionsError() {
        try (Workshop workshop = new Workshop(Duration.ZERO)) {
            assertThat(workshop.compile(Students.submissionOf(Students.TINY_SOLVER))).isInstanceOfSatisfying(
                    Rejection.class, rejection -> assertThat(rejection.remark().text()).contains("ran out of time"));
        }
    }

    @Test
    void aWorkshopThatIsKilledFromOutsideCostsNobodyAnything() {
        List<ProcessHandle> others = ProcessHandle.current().children().toList();
        try (Workshop workshop = new Workshop()) {
            workshop.compile(Students.submissionOf(Students.TINY_SOLVER));
            assertThat(ProcessHandle.current().children().filter(child -> !others.contains(child))).singleElement()
                    .matches(ProcessHandle::destroyForcibly);
            assertThat(workshop.compile(Students.submissionOf(Students.TINY_SOLVER))).isInstanceOf(Program.class);
        }
    }
}
