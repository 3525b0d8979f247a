package dev.pipefold.internal.runner.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.planner.endpoint.Source;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.read.PipelineReader;
import dev.pipefold.internal.runner.value.BadValueException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file of many batches reads as if by one thread. */
class CsvReadAheadTest {
    private static final int ROWS = 20_000;

    @TempDir
    Path folder;

    private RowReader open(String ending) throws IOException {
        Files.writeString(
                folder.resolve("rows.csv"),
                IntStream.range(0, ROWS)
                        .mapToObj(row -> row + ",\"two\nlines\"\n")
                        .collect(Collectors.joining("", "id,note\n", ending)));
        Source source = PipelineReader.parse(
                        "sources: {rows: {file: rows.csv, schema: {id: long, note: string}}}",
                        folder.resolve("pipeline.yaml"),
                        Map.of(),
                        new Problems())
                .sources()
                .get(0);
        return RowReader.open((DataFile) source.origin(), source.schema());
    }

    private static void readGoodRows(RowReader reader) throws IOException {
        for (long row = 0; row < ROWS; row++) {
            assertThat(reader.next()).isEqualTo(List.of(row, "two\nlines"));
            assertThat(reader.position()).isEqualTo("rows.csv, line " + (2 * row + 2));
        }
    }

    @Test
    void rowsKeepTheirOrderAndTheirLines() throws IOException {
        try (RowReader reader = open("\n")) {
            readGoodRows(reader);
            assertThat(reader.next()).isNull();
            assertThat(reader.next()).isNull();
            assertThat(reader.warnings()).singleElement().asString().contains("empty row", "line 40002");
        }
    }

    @Test
    void aBadRowFailsOnlyInItsTurn() throws IOException {
        try (RowReader reader = open("x,bad\n1,good\n")) {
            readGoodRows(reader);
            assertThatThrownBy(reader::next)
                    .isInstanceOf(BadValueException.class)
                    .hasMessageContaining("\"x\" is not a long");
            assertThat(reader.position()).isEqualTo("rows.csv, line 40002");
        }
    }
}
