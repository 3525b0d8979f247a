package dev.pipefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextExportTest {
    @TempDir
    Path folder = Path.of("");

    private static final Export PEOPLE = new Export()
            .stage(
                    "Lines",
                    "File/batchsource",
                    "format",
                    "text",
                    "path",
                    "${folder}",
                    "schema",
                    Export.schema("offset:long", "body:string"))
            .stage(
                    "Parse",
                    "Wrangler/transform",
                    "directives",
                    "parse-as-csv :body ',' true\ndrop body\nfilter-row-if-true empty(age)")
            .stage("Out", "File/batchsink")
            .chain("Lines", "Parse", "Out");

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aBoundFileIsReadAsLinesAndTellsItsHeader(String end) throws IOException {
        Path people = Files.writeString(
                folder.resolve("people.csv"), String.join(end, "\uFEFFname,age", "\"Zoë, A\",36", "Bo,", "Cy,7"));
        Path out = folder.resolve("out.jsonl");

        assertThat(run("run", "--bind", "Lines=file:" + people, "--bind", "Out=file:" + out)
                        .status())
                .isZero();

        assertThat(Files.readAllLines(out))
                .containsExactlyInAnyOrder(
                        "{\"offset\":%d,\"name\":\"Zoë, A\",\"age\":\"36\"}".formatted(11 + end.length()),
                        "{\"offset\":%d,\"name\":\"Cy\",\"age\":\"7\"}".formatted(26 + 3 * end.length()));
    }

    @Test
    void aTableNeedsTheHeaderAsAnArgument() throws IOException {
        assertThat(run("check").err()).contains("--set \"Parse.header=LINE\"");
        assertThat(run("import", "--set", "Parse.header=name,age").out()).contains("op: Wrangler", "name,age");
        assertThat(run("compile", "--dialect", "postgres", "--set", "Parse.header=name,age")
                        .out())
                .contains("AS age");
    }

    private Outcome run(String command, String... flags) throws IOException {
        Path export = Files.writeString(folder.resolve("export.json"), PEOPLE.nested());
        return Outcome.of(
                folder,
                Map.of(),
                Stream.concat(Stream.of(command, export.toString()), Stream.of(flags))
                        .toArray(String[]::new));
    }
}
