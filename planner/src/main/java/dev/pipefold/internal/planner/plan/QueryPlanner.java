package dev.pipefold.internal.planner.plan;

import dev.pipefold.internal.planner.endpoint.Sink;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.lower.Failure;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.lower.StoredColumns;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.schema.Schema;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Plans queries that write nothing: a port's rows, a preview, or counts. */
record QueryPlanner(Planning planning) {
    Optional<Plan> select(String port) {
        List<PortReference> selected = planning.select("--select", port);
        GraphLowering graph = planning.lowerGraph();
        return planning.reader(graph, selected)
                .filter(lowering -> !planning.problems().hasErrors())
                .map(lowering -> {
                    Schema schema = lowering.input().schema();
                    StoredColumns.areDistinct(lowering, lowering.name().span(), schema.columns());
                    Piece rows = SingleQuery.of(
                            lowering,
                            lowering.step("rows", lowering.input().piece().scan()),
                            planning.optimizer(),
                            graph.checksUpstreamOf(selected));
                    List<Name> columns = schema.columns().stream()
                            .map(column -> planning.environment().typedName(column.name()))
                            .toList();
                    return planning.plan(
                            List.of(rows), List.of(), List.of(), new Plan.Selection(schema, rows, columns), List.of());
                });
    }

    Optional<Plan> preview(PlanOptions.Preview preview) {
        Optional<Sink> sink = planning.pipeline().sinks().stream()
                .filter(one -> one.name().value().equals(preview.port())
                        && !planning.wiring().has(preview.port()))
                .findFirst();
        List<PortReference> selected =
                sink.map(planning::inputsOf).orElseGet(() -> planning.select("STAGE", preview.port()));
        GraphLowering graph = planning.lowerGraph();
        Optional<Lowering> reader =
                sink.isPresent() ? planning.reader(graph, sink.get()) : planning.reader(graph, selected);
        return reader.filter(lowering -> !planning.problems().hasErrors()).map(lowering -> {
            List<Piece> checks = graph.checksUpstreamOf(selected);
            checks.forEach(check -> Failure.raiseIn(check, lowering.expressions()));
            Piece rows = lowering.step("result", lowering.input().piece().scan());
            Probe.Topic topic = new Probe.Topic(rows.subject(), Probe.Kind.PREVIEW, 0);
            return plan(
                    List.of(new Probe(topic, lowering.input().schema(), rows, OptionalLong.of(preview.limit()))),
                    checks);
        });
    }

    Plan measure(StageGraph graph) {
        return plan(Probes.of(graph, planning.environment()), List.of());
    }

    private Plan plan(List<Probe> probes, List<Piece> checks) {
        List<Piece> roots =
                Stream.concat(checks.stream(), probes.stream().map(Probe::rows)).toList();
        planning.optimizer().optimize(roots);
        TemporaryTables.choose(roots, planning.environment().capabilities());
        return planning.plan(roots, checks, List.of(), null, probes);
    }
}
