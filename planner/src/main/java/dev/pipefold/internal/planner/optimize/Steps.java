package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.lower.Environment;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;

/** What a rule needs to add steps before one piece, and to ask whether the engine can compute them. */
final class Steps {
    private final Environment environment;
    private final Piece piece;
    private final Expressions expressions;
    private boolean refused;

    Steps(Environment environment, Piece piece) {
        this.environment = environment;
        this.piece = piece;
        this.expressions = new Expressions(
                environment.workspace(),
                environment.capabilities(),
                environment.catalog().collation(),
                spelling -> refused |= spelling instanceof Spelling.Refused);
    }

    Capabilities engine() {
        return environment.capabilities();
    }

    /** Whether checks may move into the plan's queries. A preview reads only some rows, and a measure fails at none. */
    boolean mayRaise() {
        return !(environment.options().goal() instanceof PlanOptions.Preview
                || environment.options().goal() instanceof PlanOptions.Measure);
    }

    Expressions expressions() {
        return expressions;
    }

    /** Whether the engine has refused any expression that was built here. */
    boolean wasRefused() {
        return refused;
    }

    /** Makes a tree a step of its own, and gives a scan of it. */
    RelNode add(String suffix, RelNode tree) {
        return environment
                .workspace()
                .piece(piece.name() + "_" + suffix, piece.subject(), Rewrite.unwrapped(tree))
                .scan();
    }

    /** A set operation's arm as a Project of a table or a step, which a join can take apart. */
    Project overLeaf(RelNode arm) {
        Project project = (Project) arm.stripped();
        boolean readsLeaf = Rewrite.inputOf(project).getInputs().isEmpty() && Shapes.onlyPicks(project);
        return readsLeaf ? project : (Project) Shapes.withSelectLists(add("input", arm));
    }
}
