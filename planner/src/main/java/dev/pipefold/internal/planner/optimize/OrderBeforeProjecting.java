package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.rel.Top;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexInputRef;

/**
 * Orders and limits the rows that a projection reads, so that both are one SELECT.
 *
 * <pre>
 * SELECT * FROM (SELECT a AS b FROM t) ORDER BY b LIMIT 3   becomes   SELECT a AS b FROM t ORDER BY a LIMIT 3
 * </pre>
 *
 * Not below a window function, and not by a computed value, which reads better under its name.
 */
final class OrderBeforeProjecting extends Rewrite<Top> {
    OrderBeforeProjecting() {
        super(Top.class, "orders rows before projecting them");
    }

    @Override
    Optional<RelNode> rewrite(Top top) {
        if (!(inputOf(top) instanceof Project project)
                || project.containsOver()
                || inputOf(project) instanceof Aggregate
                || !RelOptUtil.InputFinder.bits(top.values(), null).asList().stream()
                        .map(project.getProjects()::get)
                        .allMatch(RexInputRef.class::isInstance)) {
            return Optional.empty();
        }
        return Optional.of(project.copy(
                project.getTraitSet(),
                List.of(top.over(project.getInput(), key -> RelOptUtil.pushPastProject(key, project)))));
    }
}
