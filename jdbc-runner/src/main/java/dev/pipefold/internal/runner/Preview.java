package dev.pipefold.internal.runner;

import dev.pipefold.internal.dialects.script.Compilation;
import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.runner.file.RowWriter;
import dev.pipefold.internal.runner.value.BadValueException;
import dev.pipefold.internal.runner.value.RowLayout;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The first rows of one port. */
public final class Preview {
    private final Schema schema;
    private final List<List<@Nullable Object>> rows;
    private final boolean cut;

    private Preview(Schema schema, List<List<@Nullable Object>> rows, boolean cut) {
        this.schema = schema;
        this.rows = rows;
        this.cut = cut;
    }

    /** The goal to compile. It asks for one row more than is shown, which tells whether there are others. */
    public static PlanOptions.Preview goal(String port, int limit) {
        return new PlanOptions.Preview(port, limit + 1L);
    }

    /** Runs what was compiled for {@link #goal}, with the same limit. */
    public static Preview read(Database database, Compilation compilation, int limit, RunOptions options) {
        Schema schema = compilation.plan().probes().get(0).schema();
        List<List<@Nullable Object>> cells =
                database.read(compilation.script(), options).get(0);
        RowLayout layout = new RowLayout(schema);
        try {
            return new Preview(
                    schema, cells.stream().limit(limit).map(layout::nest).toList(), cells.size() > limit);
        } catch (BadValueException bad) {
            throw unreadable(bad);
        }
    }

    /** Whether the port has more rows than these. */
    public boolean isCut() {
        return cut;
    }

    public FirstRows cells() {
        return FirstRows.of(schema, rows);
    }

    public String csv(Consumer<String> warnings) {
        return text(DataFile.Csv.PLAIN, warnings);
    }

    public String jsonLines(Consumer<String> warnings) {
        return text(new DataFile.JsonLines(), warnings);
    }

    /** What a file sink of this format would hold. */
    private String text(DataFile.Format format, Consumer<String> warnings) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (RowWriter writer = RowWriter.open(format, StandardCharsets.UTF_8, schema, bytes)) {
            for (List<@Nullable Object> row : rows) {
                writer.write(row);
            }
            writer.warnings().forEach(warnings);
        } catch (IOException | BadValueException failure) {
            throw unreadable(failure);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    private static RunFailedException unreadable(Exception failure) {
        return new RunFailedException("cannot show a row: " + failure.getMessage(), failure);
    }
}
