package dev.pipefold.internal.planner.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Environment;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.optimize.Optimizer;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.sink.Output;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Cuts a plan into models: queries that a tool such as dbt turns into tables, and that read one another by name. There is
 * one for each sink and for each stage with several readers. A model has no statements around it, so it raises the checks
 * of the stages that it computes.
 */
final class ModelCuts {
    private ModelCuts() {}

    /** Marks the models as stored, and gives them, each after those that it reads. */
    static List<Piece> apply(Environment environment, Optimizer optimizer, List<Output> outputs, List<Piece> checks) {
        List<Piece> sinks = outputs.stream().map(Output::rows).toList();
        List<Piece> pieces = PieceGraph.inOrder(sinks);
        Map<Piece, Integer> readers = PieceGraph.readerCounts(pieces);
        pieces.forEach(Piece::unstore);
        List<Piece> models = pieces.stream()
                .filter(piece -> sinks.contains(piece) || (readers.getOrDefault(piece, 0) > 1 && !isSource(piece)))
                .toList();
        models.forEach(Piece::store);
        Map<Piece, List<Piece>> raised = new HashMap<>();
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
        models.forEach(model -> guard(
                new Lowering(
                        environment,
                        model.subject().kind(),
                        new Text(model.name(), outputs.get(0).sink().name().span()),
                        List.of(),
                        false),
                model,
                requireNonNull(raised.get(model))));
        optimizer.optimize(models);
        return models;
    }

    private static boolean isSource(Piece piece) {
        return piece.subject().kind() == Subject.Kind.SOURCE;
    }

    /** The model's tree moves to a new piece, which a sink's own checks then read in its place. */
    private static void guard(Lowering lowering, Piece model, List<Piece> checks) {
        if (checks.isEmpty()) {
            return;
        }
        Piece rows = lowering.environment().workspace().piece(model.name() + "_rows", model.subject(), model.tree());
        PieceGraph.inOrder(checks)
                .forEach(piece -> piece.rewrite(Shapes.replace(
                        piece.tree(),
                        node -> node instanceof PieceScan scan && scan.piece().equals(model),
                        rows.scan())));
        model.rewrite(Shapes.withSelectLists(SingleQuery.guarded(lowering, rows, checks)));
    }
}
