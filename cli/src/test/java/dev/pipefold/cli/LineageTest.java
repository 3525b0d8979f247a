package dev.pipefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.openlineage.client.OpenLineage;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LineageTest {
    private static final ObjectMapper JSON =
            new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

    private static final String PIVOT = """
            sources:
              s: {table: s, schema: {id: string, name: string, value: string, at: long, idle: int}}
            stages:
              wide: {op: RowDenormalizer, onDuplicate: greatest, input: s, keyField: id, nameField: name, valueField: value, outputFields: [age], orderBy: at}
              typed: {op: Projection, input: wide, convert: {age: int}}
            sinks:
              out: {input: typed, table: people, mode: replace}
            """;

    @TempDir
    Path folder;

    private Outcome lineage(String pipeline, String... more) throws IOException {
        Path file = Files.writeString(folder.resolve("p.yaml"), pipeline);
        return Outcome.of(
                folder,
                Map.of(),
                Stream.concat(Stream.of("lineage", file.toString()), Stream.of(more))
                        .toArray(String[]::new));
    }

    private String text(String pipeline, String... more) throws IOException {
        Outcome outcome = lineage(pipeline, more);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return outcome.out().replaceAll("(?<=\\S) +", " ");
    }

    private static String combined(String operation) {
        return """
                sources:
                  a: {table: a, schema: {x: int, y: int}}
                  b: {table: b, schema: {y: int, x: int}}
                stages:
                  both: {op: Union, operation: %s, input: [a, b]}
                  one: {op: Projection, input: both, keep: [x], rename: {x: z}}
                sinks:
                  out: {input: one, file: out.csv}
                """.formatted(operation);
    }

    @Test
    void aUnionMatchesFieldsByName() throws IOException {
        assertThat(text(combined("union")))
                .isEqualTo("out.z\n  copied from a.x, b.x\nrows of out\n  decided by rows of a, rows of b\n");
        assertThat(text(combined("union"), "--from=b.y")).isEqualTo("b.y\n  reaches no sink\n");
    }

    @Test
    void intersectAndExceptCompareFieldsThatAreDroppedLater() throws IOException {
        assertThat(text(combined("intersect"))).contains("copied from a.x, b.x\n", "filtered by a.x, a.y, b.y, b.x\n");
        assertThat(text(combined("except"))).contains("copied from a.x\n", "filtered by a.x, a.y, b.y, b.x\n");
    }

    @Test
    void aPivotTellsValuesFromWhatPicksThem() throws IOException {
        assertThat(text(PIVOT, "out.age"))
                .startsWith("out.age\n  aggregated from s.value\n  chosen by s.name\nrows of out\n")
                .contains("grouped by s.id\n", "ranked by s.id, s.name, s.value, s.at\n")
                .doesNotContain("idle", "out.id");
    }

    @Test
    void groupingTellsKeysFromAggregatesAndTieBreakers() throws IOException {
        String pipeline = """
    sources:
      s: {table: s, schema: {id: long, city: string, amount: int, idle: int}}
    stages:
      totals: {op: GroupByAggregate, input: s, groupByFields: city, aggregates: "total:sum(amount), n:count(*)"}
      latest: {op: Deduplicate, input: s, uniqueFields: id, filterOperation: "amount:max"}
      cities: {op: Distinct, input: s, fields: city}
    sinks:
      sums: {input: totals, file: sums.csv}
      kept: {input: latest, file: kept.csv}
      places: {input: cities, file: places.csv}
    """;
        assertThat(text(pipeline, "sums"))
                .contains(
                        "sums.city\n  copied from s.city\n",
                        "sums.total\n  aggregated from s.amount\n",
                        "grouped by s.city\n")
                .doesNotContain("s.id");
        assertThat(text(pipeline, "--from=s.amount")).contains("aggregated into sums.total\n");
        assertThat(text(pipeline, "kept.city"))
                .contains("copied from s.city\n", "ranked by s.id, s.city, s.amount, s.idle\n");
        assertThat(text(pipeline, "places"))
                .contains("copied from s.city\n", "grouped by s.city\n")
                .doesNotContain("s.id");
    }

    @Test
    void theReverseNamesChecksAndStages() throws IOException {
        assertThat(text(PIVOT, "--from=s.value"))
                .contains(
                        "aggregated into out.age\n", "can fail stage 'typed'\n", "used by stage 'wide', stage 'typed'");
        assertThat(text(PIVOT, "--from=s.idle")).isEqualTo("s.idle\n  reaches no sink\n");
    }

    @Test
    void aBranchIsFilteredByItsUnion() throws IOException {
        String pipeline = """
                sources:
                  s: {file: s.jsonl, schema: {id: long, u: [int, string]}}
                stages:
                  split: {op: UnionSplitter, input: s, unionField: u}
                sinks:
                  ints: {input: split.int, file: out.csv}
                """;
        assertThat(text(pipeline))
                .startsWith(
                        "ints.id\n  copied from s.id\nints.u\n  copied from s.u\nrows of ints\n  filtered by s.u\n");
    }

    @Test
    void anErrorPortHoldsTheInputAndFailsNothing() throws IOException {
        String pipeline = """
                sources:
                  s: {table: s, schema: {id: long, n: string}}
                stages:
                  typed: {op: Projection, input: s, convert: {n: int}}
                sinks:
                  good: {input: typed, file: good.csv}
                  bad: {input: typed.error, file: bad.csv}
                """;
        assertThat(text(pipeline, "--from=s.n"))
                .contains("copied into bad.n\n", "computed into good.n\n", "filters rows of ")
                .doesNotContain("can fail", ".id");
        assertThat(text(pipeline, "bad")).contains("filtered by s.n\n");
        assertThat(text(pipeline, "good")).contains("filtered by s.n\n");
    }

    @Test
    void namesMayHoldDotsAndMistakesGetSuggestions() throws IOException {
        String pipeline = """
                sources:
                  a.b: {table: s, schema: {c.d: long}}
                sinks:
                  out.1: {input: a.b, file: out.csv}
                """;
        assertThat(text(pipeline, "out.1.c.d")).startsWith("out.1.c.d\n  copied from a.b.c.d\n");
        assertThat(text(pipeline, "--from=a.b.c.d")).isEqualTo("a.b.c.d\n  copied into out.1.c.d\n");
        assertThat(lineage(pipeline, "out.1.c.e").err()).contains("sink 'out.1' has no field 'c.e'", "mean 'c.d'?");
        assertThat(lineage(PIVOT, "--from=t.id").err()).contains("there is no source 't'", "mean 's'?");
    }

    @Test
    void diamondsAreNotWalkedPathByPath() throws IOException {
        StringBuilder pipeline = new StringBuilder("sources:\n  s0: {table: s, schema: {x: int}}\nstages:\n");
        for (int i = 1; i <= 100; i++) {
            pipeline.append("  p%d: {op: Projection, input: s%d, keep: [x]}\n".formatted(i, i - 1));
            pipeline.append("  s%d: {op: Union, input: [s%d, p%d]}\n".formatted(i, i - 1, i));
        }
        assertThat(text(pipeline + "sinks:\n  out: {input: s100, file: out.csv}\n", "--from=s0.x"))
                .isEqualTo("s0.x\n  copied into out.x\n");
    }

    @Test
    void jsonMarksOrigins() throws IOException {
        JsonNode json = JSON.readTree(text(PIVOT, "--from=s.value", "--format=json"));
        assertThat(json.get("dependencies")).contains(JSON.readTree("""
                        {"source": "s", "sourceField": "value", "sink": "out", "sinkField": "age", "role": "aggregated", "origin": true}"""));
        assertThat(json.at("/checks/0/name").asText()).isEqualTo("typed");
    }

    @Test
    void openLineageReadsTheEventAndWritesTheSame() throws IOException {
        JsonNode event = JSON.readTree(text(PIVOT, "--format=openlineage", "--namespace=postgres://db:5432"));
        OpenLineage client = new OpenLineage(URI.create(event.get("producer").asText()));
        OpenLineage.JobEvent expected = client.newJobEventBuilder()
                .eventTime(ZonedDateTime.parse(event.get("eventTime").asText()))
                .job(JSON.treeToValue(event.get("job"), OpenLineage.Job.class))
                .build();
        assertThat(event.get("schemaURL").asText())
                .isEqualTo(expected.getSchemaURL().toString());

        OpenLineage.OutputDataset output = JSON.treeToValue(event.at("/outputs/0"), OpenLineage.OutputDataset.class);
        assertThat(output.getName()).isEqualTo("people");
        OpenLineage.ColumnLineageDatasetFacet facet = output.getFacets().getColumnLineage();
        assertThat(facet.getAdditionalProperties()).isEmpty();
        assertThat(JSON.<JsonNode>valueToTree(
                        client.newColumnLineageDatasetFacet(facet.getFields(), facet.getDataset())))
                .isEqualTo(event.at("/outputs/0/facets/columnLineage"));
        assertThat(facet.getFields().getAdditionalProperties().get("age").getInputFields())
                .containsExactly(
                        input(client, "name", "INDIRECT", "CONDITIONAL"),
                        input(client, "value", "DIRECT", "AGGREGATION"));
        assertThat(facet.getDataset()).contains(input(client, "at", "INDIRECT", "WINDOW"));
    }

    private static OpenLineage.InputField input(OpenLineage client, String field, String type, String subtype) {
        return client.newInputField(
                "postgres://db:5432",
                "s",
                field,
                List.of(client.newInputFieldTransformations(type, subtype, null, null)));
    }

    @Test
    void aJoinsKeysDecideItsRowsAndACollectorsMessageComesFromTheBadValue() throws IOException {
        String pipeline = """
        sources:
          o: {table: o, schema: {who: string, qty: string}}
          c: {table: c, schema: {name: string, city: string, idle: int}}
        stages:
          placed: {op: Joiner, input: [o, c], joinKeys: o.who = c.name, selectedFields: [o.qty, c.city]}
          typed: {op: Projection, input: placed, convert: {qty: int}}
          why: {op: ErrorCollector, input: typed.error, messageField: why}
          known: {op: NullFieldSplitter, input: typed, field: city, discard: ["null"]}
          tall: {op: Normalize, input: known.nonnull, fieldMapping: {city: city}, fieldNormalizing: ["qty:name:value"]}
        sinks:
          good: {input: tall, table: good, mode: replace}
          bad: {input: why, table: bad, mode: replace}
        """;
        assertThat(text(pipeline))
                .contains(
                        "good.city\n  copied from c.city",
                        "good.value\n  computed from o.qty",
                        "bad.why\n  computed from o.qty",
                        "filtered by o.qty, c.city\n  joined by o.who, c.name")
                .doesNotContain("c.idle");
    }
}
