package dev.pipefold.internal.runner.file;

import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.schema.Schema;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Streams a file's rows as nested values, one a field. */
public interface RowReader extends Closeable {
    static RowReader open(DataFile file, Schema schema) throws IOException {
        if (file.format() instanceof DataFile.Csv csv) {
            return CsvRowReader.open(file, csv, schema);
        }
        if (file.format() instanceof DataFile.Lines lines) {
            return new TextLinesReader(file, lines, schema);
        }
        return file.format() instanceof DataFile.Avro
                ? AvroReader.open(file, schema)
                : new JsonLinesReader(file, schema);
    }

    /** The schema that a file brings. Empty if its format has none, or if a pipeline cannot take it, which is reported. */
    static Optional<Schema> ownSchema(DataFile file, String sourceName, Problems problems) throws IOException {
        if (file.format() instanceof DataFile.Csv csv) {
            return Optional.of(new Schema(sourceName, CsvRowReader.fields(file, csv)));
        }
        return file.format() instanceof DataFile.Avro ? AvroReader.schema(file, problems) : Optional.empty();
    }

    /**
     * The next row, or null after the last.
     *
     * @throws BadValueException if the row does not fit the schema
     */
    @Nullable
    List<@Nullable Object> next() throws IOException;

    /** The file and line of the row that was read last. */
    String position();

    /** What a user should know about the rows read so far. */
    default List<String> warnings() {
        return List.of();
    }
}
