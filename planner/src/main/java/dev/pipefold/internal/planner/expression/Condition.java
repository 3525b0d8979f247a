package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Violation;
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
    public static Optional<Condition> compile(Lowering stage, Text text, Scope scope) {
        Context context = new Context(stage, text, "its condition", "", null);
        return Translator.read(stage, text, scope, tree -> {
            RexNode value =
                    new Translator(context, scope, false).condition(tree).value();
            List<Context.Fault> faults = context.takeFaults(0);
            context.named(context.any(faults));
            return new Condition(
                    context.named(
                            faults.isEmpty() || !Choices.takesNulls(tree)
                                    ? value
                                    : context.sql.when(context.isNotTrue(context.any(faults)), value)),
                    faults.stream()
                            .map(fault ->
                                    new Violation(fault.holds(), context.isNotTrue(fault.holds()), fault.message()))
                            .toList());
        });
    }
}
