package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.facts.RowFacts;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Piece;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.rex.RexNode;

/**
 * A condition as one SQL expression without steps, for the ON of a join.
 *
 * @param value null for a row that has a violation
 * @param violations the ways in which it cannot be computed, such as a divisor of zero; most conditions have none
 */
public record Condition(RexNode value, List<Violation> violations) {
    /** Empty if the text is invalid, which is reported. */
    public static Optional<Condition> compile(Lowering stage, Text text, Scope scope, List<Piece> joined) {
        RowFacts facts = new RowFacts(stage.environment().facts(), joined, column -> {
            throw new IndexOutOfBoundsException(column);
        });
        Context context = new Context(stage, text, "its condition", "", null, facts, false);
        return Translator.read(stage, text, scope, tree -> {
            RexNode value =
                    new Translator(context, scope, false).condition(tree).value();
            List<Faults.Fault> faults = context.faults.take(0);
            context.named(context.faults.any(faults));
            return new Condition(
                    context.named(
                            faults.isEmpty() || !Choices.takesNulls(tree)
                                    ? value
                                    : context.sql.when(context.isNotTrue(context.faults.any(faults)), value)),
                    faults.stream()
                            .map(fault ->
                                    new Violation(fault.holds(), context.isNotTrue(fault.holds()), fault.message()))
                            .toList());
        });
    }
}
