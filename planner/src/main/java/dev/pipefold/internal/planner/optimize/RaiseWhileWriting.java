package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.lower.Failure;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;

/**
 * Raises a conversion's failure where the value is converted, which saves the check's scan and its second test.
 *
 * <pre>
 * SELECT fail(x) FROM t WHERE x IS NOT NULL AND NOT ok(x);  SELECT CASE WHEN ok(x) THEN f(x) END FROM t
 * becomes   SELECT CASE WHEN ok(x) THEN f(x) WHEN x IS NOT NULL THEN fail(x) END FROM t
 * </pre>
 *
 * That is right only for a sink that converts every row of what the check reads, and keeps every checked field.
 */
final class RaiseWhileWriting extends Rewrite<Project> {
    private final Steps steps;
    private final Piece check;

    RaiseWhileWriting(Steps steps, Piece check) {
        super(Project.class, "fails on a bad value while writing, in place of scanning for one first");
        this.steps = steps;
        this.check = check;
    }

    @Override
    Optional<RelNode> rewrite(Project rows) {
        if (!(check.tree() instanceof Project failing)
                || !(failing.getInput() instanceof Filter filter)
                || !filter.getInput().getInputs().isEmpty()
                || !filter.getInput().deepEquals(inputOf(rows))) {
            return Optional.empty();
        }
        List<RexNode> violations = RelOptUtil.disjunctions(filter.getCondition());
        RexNode message = Failure.messageOf(failing.getProjects().get(0));
        List<RexNode> columns = new ArrayList<>(rows.getProjects());
        for (int i = 0; i < violations.size(); i++) {
            Optional<RexNode> own =
                    violations.size() == 1 ? Optional.of(message) : messageOf(message, i, violations.size());
            if (own.isEmpty() || !raiseInOneOf(columns, violations.get(i), own.get())) {
                return Optional.empty();
            }
        }
        return steps.wasRefused()
                ? Optional.empty()
                : Optional.of(rows.copy(rows.getTraitSet(), rows.getInput(), columns, rows.getRowType()));
    }

    /** Several violations choose their message by a CASE, whose ELSE is the last one's. */
    private static Optional<RexNode> messageOf(RexNode message, int violation, int count) {
        return message instanceof RexCall choice
                        && choice.isA(SqlKind.CASE)
                        && choice.getOperands().size() == 2 * count - 1
                ? Optional.of(choice.getOperands().get(Math.min(2 * violation + 1, 2 * count - 2)))
                : Optional.empty();
    }

    private boolean raiseInOneOf(List<RexNode> columns, RexNode violation, RexNode message) {
        Expressions expressions = steps.expressions();
        for (int i = 0; i < columns.size(); i++) {
            Type.Scalar type = Expressions.typeOf(columns.get(i));
            boolean takesAnInt = Types.isInteger(type) || Types.isFloating(type) || type instanceof Type.Decimal;
            List<RexNode> conditions = new ArrayList<>(RelOptUtil.conjunctions(violation));
            if (takesAnInt
                    && columns.get(i) instanceof RexCall choice
                    && choice.isA(SqlKind.CASE)
                    && choice.getOperands().size() == 3
                    && conditions.remove(expressions.not(choice.getOperands().get(0)))) {
                columns.set(
                        i,
                        expressions.choose(
                                type,
                                List.of(
                                        new Expressions.When(
                                                choice.getOperands().get(0),
                                                choice.getOperands().get(1)),
                                        new Expressions.When(
                                                expressions.and(conditions),
                                                type == Type.Simple.INT
                                                        ? Failure.of(expressions, message)
                                                        : expressions.call(
                                                                Conversion.CAST,
                                                                type,
                                                                Failure.of(expressions, message)))),
                                null));
                return true;
            }
        }
        return false;
    }
}
