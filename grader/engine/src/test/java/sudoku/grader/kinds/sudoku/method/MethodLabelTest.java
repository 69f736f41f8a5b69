package sudoku.grader.kinds.sudoku.method;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.Idea;
import sudoku.grader.grade.MethodLabel;

class MethodLabelTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CELL_DOMAINS                       | 0 | Domains (cells)
            HIDDEN_SINGLES CELL_DOMAINS        | 1 | Domains (cells, candidate count check)
            UNIT_DOMAINS                       | 2 | Domains (rows, columns, boxes)
            UNIT_DOMAINS SEARCH                | 3 | Domains + generate-and-test (rows, columns, boxes)
            UNIT_DOMAINS GENERATE_AND_TEST     | 3 | Domains + generate-and-test (rows, columns, boxes)
            BOX_SCAN PARTIAL_DOMAINS           | 4 | Generate-and-test + domains (partial)
            CELL_DOMAINS HIDDEN_SINGLES SEARCH | 5 | Domains + generate-and-test (cells, candidate count check)
            BOX_SCAN CELL_DOMAINS              | 5 | Box scan + domains (cells)
            HIDDEN_SINGLES                     | 5 | Candidate count check
            GENERATE_AND_TEST                  | 5 | Generate-and-test
            SEARCH                             | 5 | Search
            """)
    void aClaimGetsItsRowOfTheReportOrALabelInTheSameStyle(String ideas, int rank, String text) {
        MethodLabel label = MethodLabels.of(
                Arrays.stream(ideas.split(" ")).map(Idea::valueOf).collect(Collectors.toSet()));
        assertThat(label).hasToString(text).extracting(MethodLabel::rank).isEqualTo(rank);
    }
}
