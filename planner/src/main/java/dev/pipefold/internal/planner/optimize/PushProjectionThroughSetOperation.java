package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.rel.Shapes;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexInputRef;

/**
 * Picks columns inside each arm of a set operation.
 *
 * <pre>
 * SELECT a FROM (SELECT a, b FROM t UNION ALL SELECT a, b FROM u)   becomes   SELECT a FROM t UNION ALL SELECT a FROM u
 * </pre>
 *
 * INTERSECT and EXCEPT compare every column, so there it may only reorder them: (1, x) EXCEPT (1, y) has a row, and 1
 * EXCEPT 1 has none.
 */
final class PushProjectionThroughSetOperation extends Rewrite<Project> {
    PushProjectionThroughSetOperation() {
        super(Project.class, "picks columns inside each input of a set operation");
    }

    @Override
    Optional<RelNode> rewrite(Project project) {
        if (!(inputOf(project) instanceof SetOp operation) || !Shapes.onlyPicks(project)) {
            return Optional.empty();
        }
        List<Integer> picked = project.getProjects().stream()
                .map(column -> ((RexInputRef) column).getIndex())
                .toList();
        if (!(operation instanceof Union && operation.all)
                && Set.copyOf(picked).size() < operation.getRowType().getFieldCount()) {
            return Optional.empty();
        }
        return Optional.of(operation.copy(
                operation.getTraitSet(),
                operation.getInputs().stream()
                        .map(arm -> Shapes.pick(arm, picked))
                        .toList()));
    }
}
