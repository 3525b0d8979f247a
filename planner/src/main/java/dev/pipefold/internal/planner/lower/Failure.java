package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;

/** Fails a statement from inside SQL. */
public final class Failure {
    private Failure() {}

    /** An int expression that raises the message when it is computed. */
    public static RexNode of(Expressions expressions, RexNode message) {
        return expressions.call(Logic.FAIL, Type.Simple.INT, message);
    }

    /** What a check selects, whether or not it has been made to raise that. */
    public static RexNode messageOf(RexNode selected) {
        return Expressions.isCallOf(selected, Logic.FAIL)
                ? ((RexCall) selected).getOperands().get(0)
                : selected;
    }

    /** Makes a check a statement of its own, which fails at its first row. */
    public static void raiseIn(Piece check, Expressions expressions) {
        Project messages = (Project) check.tree();
        check.rewrite(Shapes.project(
                messages.getInput(),
                List.of(of(expressions, messages.getProjects().get(0))),
                check.columns()));
    }
}
