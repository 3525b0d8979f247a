package dev.pipefold.internal.runner.file;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.schema.SchemaReader;
import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.runner.value.BadValueException;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.SeekableFileInput;
import org.apache.avro.generic.GenericDatumReader;
import org.jspecify.annotations.Nullable;

/** Reads an Avro container file's records by the names of their fields. */
final class AvroReader implements RowReader {

    private final DataFile file;
    private final DataFileReader<Object> records;
    private final Type.RecordOf rowType;
    private final AvroDecoder decoder = new AvroDecoder();
    private long recordNumber;

    private AvroReader(DataFile file, DataFileReader<Object> records, Schema schema) {
        this.file = file;
        this.records = records;
        rowType = new Type.RecordOf(schema.recordName(), schema.fields());
    }

    static RowReader open(DataFile file, Schema schema) throws IOException {
        AvroReader reader = new AvroReader(file, records(file), schema);
        try {
            reader.decoder.match(reader.rowType, reader.records.getSchema());
            return reader;
        } catch (BadValueException bad) {
            reader.close();
            throw bad.at(file.typed().value());
        }
    }

    /** Empty if a pipeline cannot take the file's schema, which is reported. */
    static Optional<Schema> schema(DataFile file, Problems problems) throws IOException {
        try (DataFileReader<Object> records = records(file)) {
            return SchemaReader.ofAvroFile(
                    new Text(records.getSchema().toString(), file.typed().span()), problems);
        }
    }

    private static DataFileReader<Object> records(DataFile file) throws IOException {
        file.path().getFileSystem().provider().checkAccess(file.path(), AccessMode.READ);
        SeekableFileInput bytes = new SeekableFileInput(file.path().toFile());
        try {
            return new DataFileReader<>(bytes, new GenericDatumReader<>());
        } catch (IOException | RuntimeException invalid) {
            bytes.close();
            throw new IOException("it has no valid Avro header: " + reason(invalid), invalid);
        }
    }

    @Override
    public @Nullable List<@Nullable Object> next() throws IOException {
        recordNumber++;
        Object record = nextRecord();
        if (record != null) {
            return decoder.record(rowType, record);
        }
        // Avro takes a block that is cut short for the end of the file.
        if (records.previousSync() != Files.size(file.path())) {
            throw new BadValueException("the file is damaged or cut short");
        }
        return null;
    }

    private @Nullable Object nextRecord() {
        try {
            return records.hasNext() ? records.next() : null;
        } catch (RuntimeException damaged) {
            throw new BadValueException("the file is damaged, cut short or past a limit: " + reason(damaged));
        } catch (OutOfMemoryError | StackOverflowError tooLarge) {
            throw new BadValueException("the file is damaged, or has a block or a record too large for the memory");
        }
    }

    private static String reason(Exception failure) {
        return Objects.requireNonNullElse(failure.getMessage(), "it ends too soon");
    }

    @Override
    public String position() {
        return file.typed() + ", record " + recordNumber;
    }

    @Override
    public void close() throws IOException {
        records.close();
    }
}
