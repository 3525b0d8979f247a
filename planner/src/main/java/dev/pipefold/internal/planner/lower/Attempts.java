package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;

/**
 * The computations of a stage that can reject a row. Where rejected rows are routed, each is computed in one step, and
 * both ports filter on whether it gave null; so its test stands once in the SQL.
 */
public final class Attempts {
    private final Lowering stage;
    private final Relation input;
    private final List<Attempt> attempts = new ArrayList<>();

    /**
     * One computation.
     *
     * @param source null where there is nothing to compute, which is no fault
     * @param result null where it fails
     * @param succeeds true or false wherever the source is not null
     */
    public record Attempt(String name, RexNode source, RexNode result, RexNode succeeds, RexNode message) {}

    public Attempts(Lowering stage, Relation input) {
        this.stage = stage;
        this.input = input;
    }

    public void add(Attempt attempt) {
        attempts.add(attempt);
    }

    /** Gives the main port its columns, among which are the results, and rejects the rows where any failed. */
    public void output(Schema schema, List<RexNode> columns) {
        Expressions expressions = stage.expressions();
        if (attempts.isEmpty() || !stage.errorsAreHandled()) {
            List<Violation> violations = attempts.stream()
                    .map(next -> violation(next, next.succeeds(), expressions.not(next.succeeds())))
                    .toList();
            stage.output(Ports.MAIN, stage.reject(input, violations), schema, columns);
            return;
        }
        RelBuilder rows = stage.from(input);
        int width = rows.fields().size();
        List<RexNode> computed = Stream.concat(
                        rows.fields().stream(), attempts.stream().map(Attempt::result))
                .toList();
        List<String> names = Stream.concat(
                        input.piece().rowType().getFieldNames().stream(),
                        attempts.stream().map(Attempt::name))
                .toList();
        Piece tried = stage.step("tried", Shapes.project(rows.build(), computed, names));

        Map<RexNode, RexNode> results = new HashMap<>();
        List<Violation> violations = new ArrayList<>();
        for (Attempt attempt : attempts) {
            RexNode result = RexInputRef.of(width + violations.size(), tried.rowType());
            results.put(attempt.result(), result);
            violations.add(violation(attempt, expressions.isNotNull(result), expressions.isNull(result)));
        }
        RelBuilder accepted = stage.reject(new Relation(input.schema(), tried), violations);
        stage.output(
                Ports.MAIN,
                accepted,
                schema,
                columns.stream()
                        .map(column -> results.getOrDefault(column, column))
                        .toList());
    }

    private Violation violation(Attempt attempt, RexNode succeeds, RexNode fails) {
        Expressions expressions = stage.expressions();
        return new Violation(
                expressions.and(expressions.isNotNull(attempt.source()), fails),
                expressions.or(expressions.isNull(attempt.source()), succeeds),
                attempt.message());
    }
}
