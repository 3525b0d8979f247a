package dev.pipefold.internal.planner.operator.joiner;

import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.expression.Condition;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.lower.join.JoinKeys;
import dev.pipefold.internal.planner.lower.join.Joins;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Opaque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.tools.RelBuilder;

/** Compiles the condition of a join of two operands. */
public record JoinCondition(Lowering stage, Joins joins) {
    /** Empty if it is invalid, which is reported. A pair of rows for which it cannot be computed fails the run. */
    public Optional<RexNode> compile(Expression expression, Scope scope) {
        Optional<Condition> condition = Condition.compile(stage, expression, scope, joins.pieces());
        condition.filter(found -> !found.violations().isEmpty()).ifPresent(this::failOnFaults);
        return condition.map(found -> stage.expressions()
                .and(RelOptUtil.conjunctions(found.value()).stream()
                        .map(JoinCondition::withNullAsFalse)
                        .map(this::asKeyMatch)
                        .toList()));
    }

    /** Drops the CASE that turns null into false, which an ON does anyway. */
    private static RexNode withNullAsFalse(RexNode term) {
        List<RexNode> parts = term.isA(SqlKind.CASE) ? ((RexCall) term).getOperands() : List.of();
        return parts.size() == 3 && parts.get(1).isAlwaysTrue() && parts.get(2).isAlwaysFalse() ? parts.get(0) : term;
    }

    /** Writes {@code a = b OR (a IS NULL AND b IS NULL)} as the engine can hash it. */
    private RexNode asKeyMatch(RexNode term) {
        List<RexNode> cases = RelOptUtil.disjunctions(term);
        if (cases.size() != 2 || !equatesFields(cases.get(0))) {
            return term;
        }
        List<RexNode> sides = ((RexCall) cases.get(0)).getOperands();
        Set<RexNode> bothNull = sides.stream()
                .map(side -> stage.expressions().isNull(fieldOf(side)))
                .collect(toSet());
        return bothNull.equals(Set.copyOf(RelOptUtil.conjunctions(cases.get(1))))
                ? new JoinKeys(stage.expressions(), stage.environment().capabilities())
                        .match(new JoinKeys.Part(sides.get(0), true), new JoinKeys.Part(sides.get(1), true))
                : term;
    }

    /** Only pairs whose plain keys match are tried, so that the check is no slower than the join. */
    private void failOnFaults(Condition condition) {
        Expressions expressions = stage.expressions();
        List<RexNode> terms = new ArrayList<>(RelOptUtil.conjunctions(condition.value()).stream()
                .filter(JoinCondition::equatesFields)
                .toList());
        terms.add(expressions.or(
                condition.violations().stream().map(Violation::holds).toList()));
        RelBuilder faults = stage.from(stage.step(
                "faults",
                joins.chain(
                        0,
                        List.of(new Joins.Link(1, JoinRelType.INNER, expressions.and(terms))),
                        List.of(Violation.firstMessage(expressions, condition.violations())),
                        List.of("fault"))));
        stage.failIfAny(faults, faults.field(0));
    }

    private static boolean equatesFields(RexNode term) {
        return term.isA(SqlKind.EQUALS)
                && ((RexCall) term).getOperands().stream().allMatch(side -> fieldOf(side) instanceof RexInputRef);
    }

    /** The value that an equality key stands for. */
    private static RexNode fieldOf(RexNode key) {
        if (key instanceof RexCall call && call.getOperator() instanceof Opaque opaque) {
            Routine function = opaque.signature().function();
            return function == TextFunction.EXACT_STRING || function == NumberFunction.POSITIVE_ZERO
                    ? call.getOperands().get(0)
                    : key;
        }
        return key;
    }
}
