package sudoku.grader.report;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Builds a table column by column, with a row for each item of a list. */
final class TableBuilder<R> {
    private final Table table;
    private final List<R> rows;

    TableBuilder(String name, List<R> rows) {
        this.table = Table.create(name);
        this.rows = rows;
    }

    void addText(String heading, Function<R, String> cell) {
        table.addColumns(textColumn(heading, cell));
    }

    /** A cell is empty where the function gives NaN. */
    void addNumbers(String heading, ToDoubleFunction<R> cell) {
        table.addColumns(numberColumn(heading, cell));
    }

    void addWholeNumbers(String heading, ToIntFunction<R> cell) {
        table.addColumns(IntColumn.create(heading, rows.stream().mapToInt(cell)));
    }

    /** Adds the column unless all its cells are empty. */
    void addTextIfAny(String heading, Function<R, String> cell) {
        addUnlessEmpty(textColumn(heading, cell));
    }

    /** Adds the column unless all its cells are empty. */
    void addNumbersIfAny(String heading, ToDoubleFunction<R> cell) {
        addUnlessEmpty(numberColumn(heading, cell));
    }

    Table build() {
        return table;
    }

    private void addUnlessEmpty(Column<?> column) {
        if (column.countMissing() < column.size()) {
            table.addColumns(column);
        }
    }

    private StringColumn textColumn(String heading, Function<R, String> cell) {
        return StringColumn.create(heading, rows.stream().map(cell));
    }

    private DoubleColumn numberColumn(String heading, ToDoubleFunction<R> cell) {
        return DoubleColumn.create(heading, rows.stream().mapToDouble(cell));
    }
}
