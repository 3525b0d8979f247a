package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.Computation;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import java.util.Optional;

/** Keeps the rows for which a condition is true. Those for which it is false or null go to port {@code false}. */
public record Filter(Text where, boolean rounding) implements Operator {
    public static final String FALSE_PORT = "false";

    static Filter configure(Config config) {
        return new Filter(config.requiredText("where"), config.flag("rounding", false));
    }

    @Override
    public void lower(Lowering stage) {
        Scope scope = Scope.of(stage.input());
        Optional<Expression> condition = Expression.parse(stage, where, scope::has);
        Computation computation = new Computation(stage, stage.input(), scope, rounding)
                .withWindows(condition.stream().toList(), stage.input().schema().names());
        Optional<Computation.Test> test = condition.flatMap(computation::test);
        if (test.isPresent() && !stage.hasFailed()) {
            Relation rows = computation.accepted();
            stage.outputWhere(Ports.MAIN, rows, computation.placed(test.get().isTrue()));
            stage.outputWhere(FALSE_PORT, rows, computation.placed(test.get().isNotTrue()));
        }
    }
}
