package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.SharedValues;
import dev.pipefold.internal.planner.lower.Violation;
import java.util.List;
import org.apache.calcite.rex.RexNode;

/** Computes one value after another for a stage that routes their faults itself. */
public final class RowValues {
    private final Lowering stage;
    private final SharedValues shared;

    /** A value, which is null or of no use in a row that has one of its faults. */
    public record Computed(RexNode value, boolean nullable, List<Violation> faults) {}

    public RowValues(Lowering stage, SharedValues shared) {
        this.stage = stage;
        this.shared = shared;
    }

    /**
     * Builds an expression whose names are all in the scope.
     *
     * @throws InvalidExpressionException if its types or literals do not fit
     */
    public Computed compute(Expression expression, Scope scope, String columnName) {
        Context context = new Context(
                stage, expression.text(), "'" + columnName + "'", columnName, shared, shared.facts(), false);
        Term value = new Translator(context, scope, true, null).value(expression.tree());
        context.faults.finish();
        return new Computed(
                value.value(),
                value.nullable(),
                context.faults.take(0).stream()
                        .map(fault -> new Violation(fault.holds(), context.isNotTrue(fault.holds()), fault.message()))
                        .toList());
    }
}
