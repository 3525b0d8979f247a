package dev.pipefold.internal.planner.read;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pipefold.internal.planner.endpoint.Source;
import dev.pipefold.internal.planner.endpoint.TableName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EndpointsTest {
    private static Reading sinks(String sinks) {
        return Reading.yaml("sources: {s: {file: in.jsonl}}\nsinks:\n" + sinks);
    }

    @Test
    void splitsATableNameAtDotsUnlessItIsAList() {
        assertThat(Reading.yaml("sources: {a: {table: crm.people}, b: {table: [crm, v1.2]}}")
                        .pipeline()
                        .sources())
                .extracting(source -> ((TableName) source.origin()).parts())
                .containsExactly(List.of("crm", "people"), List.of("crm", "v1.2"));
    }

    @Test
    void reportsEveryBrokenSourceAndKeepsTheRest() {
        Reading reading = Reading.yaml("""
                sources:
                  none: {cache: true}
                  both: {table: t, query: SELECT 1}
                  dots: {table: a..b}
                  bare: t
                  good: {table: t}
                stages:
                  good: {op: Projection, input: none}
                """);
        assertThat(reading.messages())
                .containsExactly(
                        "source 'none' needs 'table', 'query' or 'file'",
                        "source 'both' has both 'table' and 'query'",
                        "the table name 'a..b' has an empty part",
                        "source 'bare' needs a map of settings",
                        "'good' names both a source and a stage");
        assertThat(reading.pipeline().unreadable()).containsExactlyInAnyOrder("none", "both", "dots", "bare");
        assertThat(reading.pipeline().sources())
                .extracting(source -> source.name().value())
                .containsExactly("good");
    }

    @Test
    void aTableSinkNeedsAMode() {
        Reading reading = sinks("  out: {input: s, table: t}");
        assertThat(reading.shown()).isEqualTo("""
                p.yaml:3:3: error: sink 'out' writes a table, so it needs a 'mode'
                   3 |   out: {input: s, table: t}
                     |   ^^^
                   'mode: replace' deletes the table's rows first, 'append' adds to them, 'upsert' and 'update' match them by a key, and 'view' stores the query.
                """);
        assertThat(reading.pipeline().sinks()).isEmpty();
    }

    @Test
    void aFileIsNotAppendedTo() {
        assertThat(sinks("  out: {input: s, file: o.jsonl, mode: append}").messages())
                .containsExactly("sink 'out' writes a file, which is always replaced whole");
    }

    @Test
    void sinksShareATableOnlyToAppend() {
        String twoAppend = "  a: {input: s, table: t, mode: append}\n  b: {input: s, table: t, mode: APPEND}\n";
        assertThat(sinks(twoAppend).shown()).isEmpty();
        assertThat(sinks(twoAppend + "  c: {input: s, table: t, mode: replace}").messages())
                .containsExactly("sinks 'a' and 'c' both write the table 't'");
    }

    @Test
    void aSinksFileIsItsOwnUnderAnySpelling(@TempDir Path folder) throws IOException {
        Files.createSymbolicLink(folder.resolve("here"), folder);
        assertThat(Reading.of("""
                sources: {s: {file: in.jsonl}}
                sinks:
                  a: {input: s, file: here/in.jsonl}
                  b: {input: s, file: out.jsonl}
                  c: {input: s, file: new/../out.jsonl}
                """, folder.resolve("p.yaml").toString(), Map.of())
                        .messages())
                .containsExactly(
                        "sink 'a' writes the file 'here/in.jsonl', which source 's' reads",
                        "sink 'c' writes the file 'new/../out.jsonl', which sink 'b' writes too");
    }

    @Test
    void aFillingStaysInsideItsValue() {
        String yaml = "sources:\n  s:\n    query: SELECT '\\${kept}', ${ x }\n";
        Source source = Reading.of(yaml, "p.yaml", Map.of("x", "${y} $1\n    cache: true"))
                .onlySource();
        assertThat(((Source.Query) source.origin()).sql().value())
                .isEqualTo("SELECT '${kept}', ${y} $1\n    cache: true");
        assertThat(source.notes().cache()).isFalse();
    }

    @Test
    void anUnsetMacroIsOneError() {
        assertThat(Reading.of("sources:\n  s:\n    file: in/${dya}", "p.yaml", Map.of("day", "1"))
                        .shown())
                .isEqualTo("""
                p.yaml:3:14: error: macro 'dya' has no value
                   3 |     file: in/${dya}
                     |              ^^^^^^
                   The macros with a value are day. Give it one with --set dya=VALUE.
                """);
    }
}
