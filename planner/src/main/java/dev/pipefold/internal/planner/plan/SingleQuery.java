package dev.pipefold.internal.planner.plan;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.lower.Failure;
import dev.pipefold.internal.planner.lower.Input;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SetOperations;
import dev.pipefold.internal.planner.optimize.Optimizer;
import dev.pipefold.internal.planner.rel.Aggregates;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.RelTypes;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.tools.RelBuilder;

/**
 * Folds checks into one query, where there is no room for statements of their own.
 *
 * <pre>
 * SELECT a, b FROM rows
 * UNION ALL SELECT NULL, NULL FROM first_violation WHERE CASE WHEN message IS NOT NULL THEN fail(message) END = 1
 * </pre>
 *
 * An engine may skip a subquery when the main query has no rows, but it cannot skip an arm. The MAX keeps it from moving
 * the failure ahead of the filters that choose the offending rows.
 */
final class SingleQuery {
    private SingleQuery() {}

    /** Some rows as one optimized query, which uses no temporary table. */
    static Piece of(Lowering lowering, Piece rows, Optimizer optimizer, List<Piece> checks) {
        List<Piece> parts = Stream.concat(checks.stream(), Stream.of(rows)).toList();
        PieceGraph.inOrder(parts).forEach(Piece::unstore);
        optimizer.optimize(parts);
        Piece query = lowering.step("result", guarded(lowering, rows, optimizer.foldChecks(checks, List.of(rows))));
        List<Piece> roots = List.of(query);
        Capabilities capabilities = lowering.environment().capabilities();
        optimizer.flatten(roots);
        Fences.apply(roots, capabilities, false);
        int ctes = PieceGraph.inOrder(roots).size() - 1;
        if (ctes > capabilities.limits().ctes()) {
            lowering.error(
                    lowering.name().span(),
                    "needs %d CTEs as one query, but the limit on %s is %d"
                            .formatted(
                                    ctes,
                                    capabilities.name(),
                                    capabilities.limits().ctes()),
                    "A sink that holds rows has no such limit, because its script can use temporary tables.");
        }
        return query;
    }

    static RelNode guarded(Lowering lowering, Piece rows, List<Piece> checks) {
        if (checks.isEmpty()) {
            return rows.scan();
        }
        Expressions expressions = lowering.expressions();
        Schema messages = new Schema("violation", List.of(new Field("message", Type.Simple.STRING, true)));
        List<Input> inputs = checks.stream()
                .map(check -> new Input(lowering.name(), new Relation(messages, check)))
                .toList();
        RelBuilder all =
                lowering.from(new SetOperations(lowering).combine(SetOperations.Kind.UNION, inputs, "violations"));
        AggregateCall any = Aggregates.call(
                SqlStdOperatorTable.MAX,
                0,
                lowering.environment()
                        .workspace()
                        .types()
                        .createTypeWithNullability(all.field(0).getType(), true),
                "message");
        Piece violation =
                lowering.step("violation", Aggregates.group(Shapes.pick(all.build(), List.of(0)), 0, List.of(any)));

        RexNode message = RexInputRef.of(0, violation.rowType());
        RexNode failure = expressions.when(expressions.isNotNull(message), Failure.of(expressions, message));
        List<RexNode> nulls = rows.rowType().getFieldList().stream()
                .map(column -> expressions.typedNull(RelTypes.scalarOf(column.getType())))
                .toList();
        RelNode guard = Shapes.project(
                lowering.where(violation, expressions.equal(failure, expressions.integer(1)))
                        .build(),
                nulls,
                rows.rowType().getFieldNames());
        return LogicalUnion.create(List.of(rows.scan(), guard), true);
    }
}
