package dev.pipefold.internal.runner.file;

import com.google.common.base.Strings;
import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.runner.value.BadValueException;
import dev.pipefold.internal.runner.value.Branch;
import dev.pipefold.internal.runner.value.CellText;
import dev.pipefold.internal.runner.value.RowLayout;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads delimited text by the names in its header. */
final class CsvRowReader implements RowReader {

    private final CsvRecords records;
    private final DataFile.Csv format;
    private final Schema schema;
    private final List<Column> columns;
    private final RowLayout layout;
    private final CellText text;
    private final CsvHeader header;
    private final int[] positions;
    private final int[] unnamed;
    private final boolean dropsSpaces;
    private final Tally emptyRows = new Tally("empty row");
    private final Tally repeatedHeaders = new Tally("repeated header");
    private final Tally unnamedValues = new Tally("value");

    private CsvRowReader(CsvRecords records, DataFile.Csv format, Schema schema) throws IOException {
        this.records = records;
        this.format = format;
        this.schema = schema;
        columns = schema.columns();
        layout = new RowLayout(schema);
        text = new CellText(format);
        header = records.header();
        positions = header.positionsOf(columns.stream().map(Column::name).toList());
        unnamed = header.unnamed();
        dropsSpaces = header.isSpaced()
                && columns.stream().noneMatch(column -> column.name().startsWith(" "));
    }

    static RowReader open(DataFile file, DataFile.Csv format, Schema schema) throws IOException {
        CsvRecords records = new CsvRecords(file, format);
        try {
            CsvRowReader reader = new CsvRowReader(records, format, schema);
            // Reading ahead in a pipe could block a run that has failed already.
            return Files.isRegularFile(file.path()) ? new CsvReadAhead(reader, records) : reader;
        } catch (BadValueException bad) {
            records.close();
            throw bad.at(records.position());
        } catch (IOException failure) {
            records.close();
            throw failure;
        }
    }

    /** A string field for each name in the header. */
    static List<Field> fields(DataFile file, DataFile.Csv format) throws IOException {
        CsvRecords records = new CsvRecords(file, format);
        try (records) {
            CsvHeader header = records.header();
            List<Field> fields = header.fields();
            int[] unnamed = header.unnamed();
            for (List<@Nullable String> cells = unnamed.length == 0 ? null : records.next();
                    cells != null;
                    cells = records.next()) {
                for (int position : unnamed) {
                    if (position < cells.size() && holdsValue(cells.get(position))) {
                        throw new BadValueException(
                                "column " + (position + 1)
                                        + " holds a value, but has no name in the header; name it, declare a schema without it, or count any lines above the header in 'skipLines'");
                    }
                }
            }
            return fields;
        } catch (BadValueException bad) {
            throw bad.at(records.position());
        }
    }

    @Override
    public @Nullable List<@Nullable Object> next() throws IOException {
        for (List<@Nullable String> cells = records.next(); cells != null; cells = records.next()) {
            if (header.isRepeatedBy(cells)) {
                repeatedHeaders.add(this::position);
            } else if (cells.size() == header.width()
                    ? format.keepEmptyRows() || !allNull(cells)
                    : !CsvRecords.isBlank(cells)) {
                return row(cells);
            } else {
                emptyRows.add(this::position);
            }
        }
        return null;
    }

    private List<@Nullable Object> row(List<@Nullable String> cells) {
        inspect(cells);
        List<@Nullable Object> values = new ArrayList<>(positions.length);
        for (int index = 0; index < positions.length; index++) {
            Column column = columns.get(index);
            String cell = cells.get(positions[index]);
            if (dropsSpaces && positions[index] > 0 && cell != null && cell.startsWith(" ")) {
                cell = Strings.emptyToNull(cell.substring(1));
            }
            try {
                Object value = cell == null ? null : text.parse(column.type(), cell);
                if (value == null && !column.nullable()) {
                    throw new BadValueException("it is empty, but is declared not null");
                }
                values.add(value);
            } catch (BadValueException bad) {
                throw bad.at("column '" + header.name(positions[index]).strip() + "'");
            }
        }
        return layout.isFlat() ? values : nested(values);
    }

    private void inspect(List<@Nullable String> cells) {
        if (cells.size() != header.width()) {
            throw new BadValueException("the row has " + cells.size() + (cells.size() == 1 ? " cell" : " cells")
                            + ", but the header has " + header.width())
                    .advising(
                            records.quoteAdvice()
                                    .orElse(
                                            cells.size() > header.width()
                                                    ? "a cell that holds the delimiter needs quotes, and lines above the header need 'skipLines'"
                                                    : "an empty cell still needs its delimiter, and a cell with a line break needs quotes"));
        }
        for (int position : unnamed) {
            if (holdsValue(cells.get(position))) {
                unnamedValues.add(this::position);
            }
        }
    }

    private List<@Nullable Object> nested(List<@Nullable Object> cells) {
        List<@Nullable Object> row = layout.nest(cells);

        List<@Nullable Object> kept = layout.flatten(row);
        for (int index = 0; index < cells.size(); index++) {
            Column column = columns.get(index);
            // A tag beside no value is a null, and so is JSON's null for an array or a map.
            boolean meansNull = column.name().endsWith(Column.SEPARATOR + "tag")
                    || (column.type() instanceof Type.Container && "null".equals(cells.get(index)));
            if (cells.get(index) != null && kept.get(index) == null && !meansNull) {
                throw new BadValueException(
                        "column '" + column.name() + "' holds a value, but its tag is empty or names another branch");
            }
        }
        requireValues(schema.fields(), row);
        return row;
    }

    private static void requireValues(List<Field> fields, List<?> values) {
        for (int index = 0; index < fields.size(); index++) {
            Field field = fields.get(index);
            Object value = values.get(index);
            try {
                if (value == null && !field.nullable()) {
                    throw new BadValueException("it is empty, but is declared not null");
                }
                if (value instanceof Branch branch && branch.type() instanceof Type.RecordOf record) {
                    requireValues(record.fields(), (List<?>) branch.value());
                } else if (value != null && field.type() instanceof Type.RecordOf record) {
                    requireValues(record.fields(), (List<?>) value);
                }
            } catch (BadValueException bad) {
                throw bad.within(field.name());
            }
        }
    }

    private static boolean allNull(List<@Nullable String> cells) {
        for (String cell : cells) {
            if (cell != null) {
                return false;
            }
        }
        return true;
    }

    private static boolean holdsValue(@Nullable String cell) {
        return cell != null && !cell.isBlank();
    }

    @Override
    public List<String> warnings() {
        return Stream.of(
                        emptyRows.warning(
                                "skipped",
                                format.keepEmptyRows()
                                        ? ""
                                        : "; 'keepEmptyRows: true' reads a row of empty cells as nulls"),
                        repeatedHeaders.warning("skipped", ""),
                        unnamedValues.warning("ignored", " in columns that the header does not name"))
                .flatMap(Function.identity())
                .toList();
    }

    @Override
    public String position() {
        return records.position();
    }

    @Override
    public void close() throws IOException {
        records.close();
    }
}
