package dev.pipefold.internal.planner.plan;

import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.lower.Environment;
import dev.pipefold.internal.planner.lower.Failure;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.optimize.Optimizer;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.sink.Output;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Cuts a plan into models: queries that a tool such as dbt turns into tables, and that read one another by name. There is one
 * for each sink and for each stage with several readers. The checks of the stages that a model computes run before it. A view
 * raises them itself, since its rows change after it is made.
 */
final class ModelCuts {
    private ModelCuts() {}

    /** Marks the models as stored, and gives them, each after those that it reads, with the checks that run before it. */
    static Map<Piece, List<Piece>> apply(
            Environment environment, Optimizer optimizer, List<Output> outputs, List<Piece> checks) {
        List<Piece> sinks = outputs.stream().map(Output::rows).toList();
        List<Piece> pieces = PieceGraph.inOrder(sinks);
        Map<Piece, Integer> readers = PieceGraph.readerCounts(pieces);
        pieces.forEach(Piece::unstore);
        List<Piece> models = pieces.stream()
                .filter(piece -> sinks.contains(piece)
                        || (readers.getOrDefault(piece, 0) > 1 && !isSource(piece) && piece.canBeStored()))
                .toList();
        models.forEach(Piece::store);
        Map<Piece, List<Piece>> raised = new LinkedHashMap<>();
        for (Piece model : models) {
            Set<Subject> subjects =
                    PieceGraph.statementOf(model).stream().map(Piece::subject).collect(toSet());
            raised.put(
                    model,
                    checks.stream()
                            .filter(check -> subjects.contains(check.subject())
                                    && (sinks.contains(model)
                                            || !PieceGraph.inOrder(List.of(check))
                                                    .contains(model)))
                            .toList());
        }
        raised.forEach((model, own) -> detach(environment, model, own));
        Lowering lowering = new Lowering(
                environment, Subject.Kind.SINK, outputs.get(0).sink().name(), List.of(), false);
        Set<Piece> views = outputs.stream()
                .filter(output -> output.sink().isView())
                .map(Output::rows)
                .collect(toSet());
        raised.replaceAll((model, own) -> views.contains(model)
                ? own
                : own.stream().map(check -> raising(lowering, check)).toList());
        List<Piece> roots = Stream.concat(
                        raised.values().stream().flatMap(List::stream).distinct(), models.stream())
                .toList();
        optimizer.optimize(roots);
        raised.replaceAll((model, own) -> {
            List<Piece> left = optimizer.foldChecks(own, List.of(model));
            if (!views.contains(model)) {
                return left;
            }
            if (!left.isEmpty()) {
                model.rewrite(Shapes.withSelectLists(SingleQuery.guarded(lowering, copy(environment, model), left)));
            }
            return List.of();
        });
        List<Piece> all = Stream.concat(raised.values().stream().flatMap(List::stream), models.stream())
                .toList();
        optimizer.flatten(all);
        Fences.apply(all, environment.capabilities(), false);
        return raised;
    }

    private static boolean isSource(Piece piece) {
        return piece.subject().kind() == Subject.Kind.SOURCE;
    }

    /** Several models may share a check, so it stays as it is. */
    private static Piece raising(Lowering lowering, Piece check) {
        Piece own = lowering.environment().workspace().piece(check.name(), check.subject(), check.tree());
        Failure.raiseIn(own, lowering.expressions());
        return own;
    }

    private static Piece copy(Environment environment, Piece model) {
        return environment.workspace().piece(model.name() + "_rows", model.subject(), model.tree());
    }

    /** A sink's own checks cannot read its model, which is not built yet, so they compute its rows again. */
    private static void detach(Environment environment, Piece model, List<Piece> checks) {
        Piece rows = copy(environment, model);
        PieceGraph.inOrder(checks).stream()
                .filter(piece -> piece.inputs().contains(model))
                .forEach(piece -> piece.rewrite(Shapes.replace(
                        piece.tree(),
                        node -> node instanceof PieceScan scan && scan.piece().equals(model),
                        rows.scan())));
    }
}
