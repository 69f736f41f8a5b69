package sudoku.kernel;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Makes a table of records, so that a lesson can show measurements before it has taught tablesaw. */
final class RecordTable {
    /** Between a small letter and a capital or a digit, as in {@code cellsFilled}. */
    private static final Pattern BETWEEN_WORDS = Pattern.compile("(?<=[a-z])(?=[A-Z0-9])");

    private RecordTable() {
    }

    static Table of(List<? extends Record> rows) {
        Table table = Table.create();
        if (rows.isEmpty()) {
            return table;
        }
        for (RecordComponent component : rows.get(0).getClass().getRecordComponents()) {
            String heading = BETWEEN_WORDS.matcher(component.getName()).replaceAll(" ").toLowerCase(Locale.ROOT);
            List<Object> values = rows.stream().map(row -> valueOf(component, row)).toList();
            table.addColumns(column(heading, values));
        }
        return table;
    }

    private static Column<?> column(String name, List<Object> values) {
        if (values.stream().allMatch(value -> value instanceof Integer || value instanceof Long)) {
            return LongColumn.create(name, values.stream().mapToLong(value -> ((Number) value).longValue()));
        }
        if (values.stream().allMatch(Double.class::isInstance)) {
            return DoubleColumn.create(name, values.stream().mapToDouble(Double.class::cast));
        }
        return StringColumn.create(name, values.stream().map(String::valueOf));
    }

    private static Object valueOf(RecordComponent component, Record row) {
        try {
            Method accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(row);
        } catch (ReflectiveOperationException e) {
            throw new IllegalArgumentException("Cannot read " + component.getName() + " of " + row + ".", e);
        }
    }
}
