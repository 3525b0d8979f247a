package dev.pipefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainTest {
    private static final String PIVOT = """
            sources:
              facts: {file: facts.jsonl, schema: {id: string, name: string, value: string}}
            stages:
              wide: {op: RowDenormalizer, onDuplicate: greatest, input: facts, keyField: id, nameField: name, valueField: value, outputFields: [age, height]}
              typed: {op: Projection, input: wide, convert: {age: int}}
            sinks:
              people: {input: typed, table: people, mode: replace}
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("p.yaml"), PIVOT);
        Files.writeString(folder.resolve("facts.jsonl"), """
                {"id": "a", "name": "age", "value": "41"}
                {"id": "a", "name": "age", "value": "42"}
                {"id": "b", "name": "age", "value": "old"}
                {"id": "b", "name": "Age", "value": "7"}
                {"id": "b", "name": "city", "value": "Oslo"}
                {"id": "c", "name": "city", "value": "Rome"}
                {"id": null, "name": "age", "value": "1"}
                """);
    }

    private Outcome explain(String... flags) {
        return Outcome.of(
                folder,
                Map.of(),
                Stream.concat(Stream.of("explain", folder.resolve("p.yaml").toString()), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private JsonNode json(String... flags) throws IOException {
        Outcome outcome = explain(
                Stream.concat(Stream.of("--format=json"), Stream.of(flags)).toArray(String[]::new));
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return new ObjectMapper().readTree(outcome.out());
    }

    private static List<String> findings(JsonNode review) {
        return review.get("findings")
                .valueStream()
                .map(finding -> finding.get("kind").asText() + " " + finding.get("rows") + " " + finding.get("names"))
                .toList();
    }

    @Test
    void aPaddedColumnIsShownWithItsTrim() throws IOException {
        Files.writeString(folder.resolve("p.yaml"), """
                sources:
                  codes: {table: codes, schema: {code: string}, padded: [code]}
                sinks:
                  out: {input: codes, table: trimmed, mode: replace}
                """);
        assertThat(json().toString()).contains("UNPADDED<string>(");
    }

    @Test
    void theDefaultHasEverySectionInOrderAndFitsThreeScreensOfFiftyLines() {
        String text = explain().out();
        assertThat(text)
                .containsSubsequence(
                        "Stages",
                        "{id: string not null, age: int, height: string}",
                        "before optimizing",
                        "after optimizing",
                        "Rules",
                        "SQL",
                        "INSERT INTO people",
                        "replaces all rows of table people (created if it is missing)",
                        "Findings");
        assertThat(text.lines()).hasSizeLessThan(3 * 50);
    }

    @Test
    void flagsPickSections() {
        assertThat(explain("--show=trees").out())
                .contains("LogicalFilter IS NOT NULL(id)")
                .doesNotContain("INSERT", "Findings");
        assertThat(explain("--hide=sql,plan").out())
                .contains("Stages", "Findings")
                .doesNotContain("INSERT", "optimizing");
    }

    @Test
    void findingsNeedNoDatabase() throws IOException {
        assertThat(findings(json()))
                .containsExactly("discardedPort null []", "rejectsRows null []", "picksAmongDuplicates null []");
    }

    @Test
    void analyzingCountsWhatEachFindingAffects() throws IOException {
        JsonNode review = json("--analyze");
        assertThat(findings(review))
                .containsExactly(
                        "failsRun 1 []",
                        "discardedPort 1 []",
                        "rejectsRows 1 []",
                        "picksAmongDuplicates 1 []",
                        "ignoresNames 3 [\"city\",\"Age\"]",
                        "neverMatches null [\"height\"]");
        assertThat(review.get("stages")
                        .valueStream()
                        .map(stage -> stage.at("/ports/0/rows").asInt()))
                .containsExactly(7, 3, 2, 2);
        assertThat(review.at("/effects/0/action").asText()).isEqualTo("create");
    }

    @Test
    void analyzingCountsLostDigitsAndFailedChecks() throws IOException {
        Files.writeString(folder.resolve("p.yaml"), """
                sources:
                  n: {file: n.jsonl, schema: {big: long, part: double, text: string}}
                stages:
                  lossy: {op: Projection, input: n, convert: {big: double, part: int, text: float}, rounding: true}
                sinks:
                  out: {input: lossy, file: out.jsonl, minRows: 4}
                """);
        Files.writeString(folder.resolve("n.jsonl"), """
                {"big": 9007199254740993, "part": 1.5, "text": "0.1"}
                {"big": 9007199254740992, "part": 2.5, "text": "16777217"}
                {"big": null, "part": 3, "text": "2.50"}
                """);
        String text = explain("--analyze", "--show=findings").out().replaceAll("\\s+", " ");
        assertThat(text)
                .contains(
                        "from long to double, which can lose digits [1 row]",
                        "from double to int, which can lose digits [2 rows]",
                        "from string to float, which can lose digits [1 row]",
                        "sink 'out' would fail the run");
    }

    @Test
    void reportsRepeatedScansDeadStagesAndADialectThatNeverRan() throws IOException {
        Files.writeString(folder.resolve("p.yaml"), """
                sources:
                  t: {table: t, schema: {x: string}}
                stages:
                  unused: {op: Projection, input: t}
                sinks:
                  a: {input: t, table: a, mode: append}
                  b: {input: t, table: b, mode: view}
                  c: {input: t, table: c, mode: upsert, key: x}
                """);
        JsonNode review = json("--dialect=snowflake");
        assertThat(findings(review)).containsExactly("deadStage null []", "repeatedScan null []", "inexact null []");
        assertThat(review.get("effects").findValuesAsText("action")).containsExactly("append", "defineView", "upsert");
    }

    @Test
    void namesStayTextInEveryFormat() throws IOException {
        Files.writeString(folder.resolve("p.yaml"), """
                sources:
                  "a\\"] --> <b>\\e[2J": {table: t, schema: {x: string}}
                sinks:
                  end: {input: "a\\"] --> <b>\\e[2J", table: u, mode: append}
                """);
        assertThat(explain().out()).doesNotContain("\u001b");
        assertThat(json().at("/stages/0/name").asText()).isEqualTo("a\"] --> <b>\u001b[2J");
        assertThat(explain("--format=mermaid").out()).isEqualTo("""
                flowchart LR
                  n0[("a#34;#93; --#62; #60;b#62;#92;u001b#91;2J<br/>table t")]
                  n1[("end<br/>append u")]
                  n0 --> n1
                """);
    }

    @Test
    void writesToAFileThatIsNoInput() {
        assertThat(explain("--out", folder.resolve("plan.txt").toString()).out())
                .isEmpty();
        assertThat(folder.resolve("plan.txt")).hasContent(explain().out());
        assertThat(explain("--out", folder.resolve("facts.jsonl").toString()).status())
                .isEqualTo(2);
    }
}
