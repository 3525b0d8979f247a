package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.facts.RowFacts;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Piece;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.calcite.rex.RexNode;

/**
 * A value as one SQL expression without steps, for the ON of a join.
 *
 * @param value null for a row that has a violation
 * @param violations the ways in which it cannot be computed, such as a divisor of zero; most conditions have none
 */
public record Condition(RexNode value, List<Violation> violations) {
    /** Empty if the expression is invalid, which is reported. */
    public static Optional<Condition> compile(Lowering stage, Expression expression, Scope scope, List<Piece> joined) {
        return compile(stage, expression, scope, joined, Translator::condition);
    }

    /** As {@link #compile}, for a value of any type. */
    public static Optional<Condition> ofValue(Lowering stage, Expression expression, Scope scope, List<Piece> joined) {
        return compile(stage, expression, scope, joined, Translator::value);
    }

    private static Optional<Condition> compile(
            Lowering stage,
            Expression expression,
            Scope scope,
            List<Piece> joined,
            BiFunction<Translator, Syntax, Term> translate) {
        RowFacts facts = new RowFacts(stage.environment().facts(), joined, column -> {
            throw new IndexOutOfBoundsException(column);
        });
        Context context = new Context(stage, expression.text(), "its condition", "", null, facts, false);
        return expression.build(stage, scope, () -> {
            Term value = context.faults.nullAtFaults(
                    translate.apply(new Translator(context, scope, false, null), expression.tree()),
                    expression.tree(),
                    0);
            List<Faults.Fault> faults = context.faults.take(0);
            context.named(context.faults.any(faults));
            return new Condition(
                    context.named(value.value()),
                    faults.stream()
                            .map(fault ->
                                    new Violation(fault.holds(), context.isNotTrue(fault.holds()), fault.message()))
                            .toList());
        });
    }
}
