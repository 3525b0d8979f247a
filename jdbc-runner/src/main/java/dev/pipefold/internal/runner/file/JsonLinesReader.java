package dev.pipefold.internal.runner.file;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.runner.value.BadValueException;
import dev.pipefold.internal.runner.value.JsonDecoder;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one JSON object a line. Blank lines and byte order marks are passed over. */
final class JsonLinesReader implements RowReader {

    private final DataFile file;
    private final Type.RecordOf rowType;
    private final BufferedReader lines;
    private final JsonDecoder decoder = new JsonDecoder();
    private long lineNumber;

    JsonLinesReader(DataFile file, Schema schema) throws IOException {
        this.file = file;
        rowType = new Type.RecordOf(schema.recordName(), schema.fields());
        lines = DataText.open(file);
    }

    @Override
    public @Nullable List<@Nullable Object> next() throws IOException {
        for (String line = readLine(); line != null; line = readLine()) {
            DataText.requireDecoded(line, file);
            String json = (line.startsWith("\uFEFF") ? line.substring(1) : line).strip();
            if (json.isEmpty()) {
                continue;
            }
            if (!json.startsWith("{")) {
                throw new BadValueException(
                        "each line must be one JSON object, but this is " + BadValueException.quote(json));
            }
            return new ArrayList<>((List<?>) requireNonNull(decoder.decode(rowType, json)));
        }
        return null;
    }

    @Override
    public String position() {
        return file.typed() + ", line " + lineNumber;
    }

    @Override
    public List<String> warnings() {
        return decoder.warnings(rowType);
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }

    private @Nullable String readLine() throws IOException {
        lineNumber++;
        return lines.readLine();
    }
}
