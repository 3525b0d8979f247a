package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.function.CalendarFunction;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.Subquery;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** What the stages of one script, or of one view, share. */
public final class RunState {
    private boolean isLoweringView;
    private @Nullable Piece clock;

    /** Views are lowered last, and outlive the run. */
    public void startView() {
        isLoweringView = true;
    }

    public boolean isLoweringView() {
        return isLoweringView;
    }

    /** The time, which a script of several statements notes once unless its transaction does. */
    public RexNode now(Lowering stage) {
        Environment environment = stage.environment();
        RexNode now = stage.expressions().call(CalendarFunction.NOW, Type.Simple.TIMESTAMP);
        PlanOptions.Goal goal = environment.options().goal();
        if (isLoweringView
                || goal instanceof PlanOptions.Select
                || goal instanceof PlanOptions.Models
                || environment.capabilities().has(Trait.ONE_TIME_PER_TRANSACTION)) {
            return now;
        }
        if (clock == null) {
            clock = stage.named(
                    "now", Shapes.project(environment.workspace().oneRow(), List.of(now), List.of("moment")));
            clock.store("once, so that every statement has the same time");
        }
        return stage.expressions()
                .subquery(
                        new Subquery(Subquery.Use.SCALAR, stage.named("now", clock.scan())),
                        Type.Simple.TIMESTAMP,
                        List.of());
    }
}
