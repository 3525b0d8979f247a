package dev.pipefold.internal.dialects.review;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.dialects.review.Review.Finding;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.Support;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.plan.Plan;
import dev.pipefold.internal.planner.plan.Probe;
import dev.pipefold.internal.planner.plan.StageGraph;
import dev.pipefold.internal.planner.problem.Subject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gathers what a reviewer should look at, with the rows affected where they were counted. */
final class Findings {
    private final Observations observations;
    private final List<Finding> found = new ArrayList<>();

    private Findings(Observations observations) {
        this.observations = observations;
    }

    static List<Finding> of(StageGraph graph, Plan plan, Dialect dialect, Observations observations) {
        Findings findings = new Findings(observations);
        graph.vertices().forEach(findings::inspect);
        findings.addFailedChecks();
        findings.addRepeatedScans(plan);
        if (dialect.support().level() != Support.Level.EXECUTED) {
            findings.add(
                    Finding.Kind.INEXACT,
                    null,
                    "SQL of the dialect " + dialect.name()
                            + (dialect.support().level() == Support.Level.THIRD_PARTY
                                    ? " is a third party's, and unproven"
                                    : " has never run on the service")
                            + "; 'pipefold dialects' lists its known gaps",
                    null,
                    List.of());
        }
        return findings.found.stream()
                .distinct()
                .sorted(Comparator.comparing(Finding::kind))
                .toList();
    }

    private void inspect(StageGraph.Vertex vertex) {
        if (!vertex.runs()) {
            add(Finding.Kind.DEAD_STAGE, vertex.subject(), "leads to no sink, so it does not run", null, List.of());
            return;
        }
        IntStream.range(0, vertex.ports().size()).forEach(i -> inspectPort(vertex, i));
        IntStream.range(0, vertex.concerns().size()).forEach(i -> inspectConcern(vertex, i));
    }

    private void inspectPort(StageGraph.Vertex vertex, int index) {
        StageGraph.Port port = vertex.ports().get(index);
        Long rows = observations.rows(vertex, Probe.Kind.PORT, index);
        String which = port.name().isEmpty() ? "the rows that it accepts" : "the rows of port '" + port.name() + "'";
        if (port.use() == StageGraph.Use.LOST) {
            add(
                    Finding.Kind.DISCARDED_PORT,
                    vertex.subject(),
                    "discards " + which + ", which nothing reads",
                    rows,
                    List.of());
        } else if (port.use() == StageGraph.Use.DISCARDED) {
            add(Finding.Kind.DISCARDED_PORT, vertex.subject(), "discards " + which + " on purpose", rows, List.of());
        } else if (port.use() == StageGraph.Use.FAILS_RUN && rows != null && rows > 0) {
            add(
                    Finding.Kind.FAILS_RUN,
                    vertex.subject(),
                    "would fail the run, since it rejects rows and nothing reads its port 'error'",
                    rows,
                    List.of());
        }
    }

    private void inspectConcern(StageGraph.Vertex vertex, int index) {
        Concern concern = vertex.concerns().get(index);
        Finding.Kind kind = Finding.Kind.valueOf(concern.kind().name());
        Long rows = observations.rows(vertex, Probe.Kind.CONCERN, index);
        Optional<List<Observations.Count>> counts = observations.of(vertex, Probe.Kind.CONCERN, index);
        if (concern.evidence() instanceof Concern.OtherNames) {
            counts.filter(all -> !all.isEmpty())
                    .ifPresent(all -> add(kind, vertex.subject(), concern.text(), rows, commonestFirst(all)));
        } else if (concern.evidence() instanceof Concern.MissingNames missing) {
            counts.map(all -> unmatched(missing, all))
                    .filter(fields -> !fields.isEmpty())
                    .ifPresent(fields -> add(kind, vertex.subject(), concern.text(), null, fields));
        } else {
            add(kind, vertex.subject(), concern.text(), rows, List.of());
        }
    }

    private static List<String> commonestFirst(List<Observations.Count> counts) {
        return counts.stream()
                .sorted(Comparator.comparingLong(Observations.Count::rows)
                        .reversed()
                        .thenComparing(count -> String.valueOf(count.text())))
                .map(count -> requireNonNullElse(count.text(), "(null)"))
                .toList();
    }

    private static List<String> unmatched(Concern.MissingNames missing, List<Observations.Count> counts) {
        Set<String> seen =
                counts.stream().map(count -> String.valueOf(count.text())).collect(toSet());
        return missing.namesByField().entrySet().stream()
                .filter(field -> field.getValue().stream().noneMatch(seen::contains))
                .map(Map.Entry::getKey)
                .toList();
    }

    private void addFailedChecks() {
        observations.measured().forEach((topic, counts) -> {
            if (topic.kind() == Probe.Kind.CHECK
                    && !counts.isEmpty()
                    && counts.get(0).rows() > 0) {
                String message = String.valueOf(counts.get(0).text());
                String predicate = message.startsWith(topic.subject().toString())
                        ? "it" + message.substring(topic.subject().toString().length())
                        : message;
                add(
                        Finding.Kind.FAILS_RUN,
                        topic.subject(),
                        "would fail the run, since " + predicate,
                        counts.get(0).rows(),
                        List.of());
            }
        });
    }

    private void addRepeatedScans(Plan plan) {
        plan.scansBySource().forEach((source, scans) -> {
            if (scans > 1) {
                add(
                        Finding.Kind.REPEATED_SCAN,
                        Subject.source(source),
                        "is scanned at least " + scans
                                + " times; with 'cache: true' it is copied once, and the copy is scanned",
                        null,
                        List.of());
            }
        });
    }

    private void add(
            Finding.Kind kind, @Nullable Subject subject, String predicate, @Nullable Long rows, List<String> names) {
        found.add(new Finding(kind, subject, subject == null ? predicate : subject + " " + predicate, rows, names));
    }
}
