package sudoku.kernel;

import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.Locale;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.LongColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Makes a table of records, so that a lesson can show measurements before it has taught tablesaw. */
final class RecordTable {
    private RecordTable() {
    }

    static Table of(List<? extends Record> rows) {
        Table table = Table.create();
        if (!rows.isEmpty()) {
            for (RecordComponent component : rows.get(0).getClass().getRecordComponents()) {
                table.addColumns(column(component, rows.stream().map(row -> valueOf(component, row)).toList()));
            }
        }
        return table;
    }

    private static Column<?> column(RecordComponent component, List<Object> values) {
        String name = component.getName().replaceAll("(?<=[a-z])(?=[A-Z0-9])", " ").toLowerCase(Locale.ROOT);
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
