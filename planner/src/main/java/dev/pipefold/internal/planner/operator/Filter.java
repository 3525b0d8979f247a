package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.Computation;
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
        Computation computation = new Computation(stage, stage.input(), rounding);
        Optional<Computation.Test> test = computation.test(where);
        if (test.isPresent() && !stage.hasFailed()) {
            Relation rows = computation.accepted();
            stage.outputWhere(Ports.MAIN, rows, computation.placed(test.get().isTrue()));
            stage.outputWhere(FALSE_PORT, rows, computation.placed(test.get().isNotTrue()));
        }
    }
}
