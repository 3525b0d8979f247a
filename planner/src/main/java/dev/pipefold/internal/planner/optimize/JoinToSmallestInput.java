package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.rel.Aggregates;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Shapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Intersect;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/**
 * Joins an INTERSECT's large inputs to its small one, so that only the few rows that match are hashed.
 *
 * <pre>
 * big INTERSECT bigger INTERSECT small
 * becomes   (big JOIN few) INTERSECT (bigger JOIN few), where few is SELECT DISTINCT * FROM small
 * </pre>
 *
 * The join is on IS NOT DISTINCT FROM, because INTERSECT takes two nulls as equal.
 */
final class JoinToSmallestInput extends Rewrite<Intersect> {

    private final Steps steps;
    private final RowEstimates estimates;

    JoinToSmallestInput(Steps steps, RowEstimates estimates) {
        super(Intersect.class, "joins an INTERSECT's large inputs to its small one");
        this.steps = steps;
        this.estimates = estimates;
    }

    @Override
    Optional<RelNode> rewrite(Intersect intersect) {
        OptionalInt smallest = estimates.farSmallestInput(intersect);
        if (smallest.isEmpty() || !steps.engine().has(Trait.GAINS_BY_JOINING_INTERSECTS)) {
            return Optional.empty();
        }
        List<RelNode> large = new ArrayList<>(intersect.getInputs());
        RelNode small = large.remove(smallest.getAsInt());

        int width = intersect.getRowType().getFieldCount();
        RelNode few = steps.add("few", Aggregates.group(small, width, List.of()));
        List<RelNode> arms = new ArrayList<>(large.stream()
                .map(arm -> matching(steps.overLeaf(arm), few, width))
                .toList());
        if (arms.size() == 1) {
            arms.add(0, Shapes.withSelectLists(few));
        }
        return Optional.of(intersect.copy(intersect.getTraitSet(), arms));
    }

    private RelNode matching(Project arm, RelNode few, int width) {
        Expressions expressions = steps.expressions();
        int offset = arm.getInput().getRowType().getFieldCount();
        List<RexNode> conditions = IntStream.range(0, width)
                .mapToObj(i -> expressions.compare(
                        arm.getProjects().get(i),
                        SqlStdOperatorTable.IS_NOT_DISTINCT_FROM,
                        new RexInputRef(
                                offset + i,
                                few.getRowType().getFieldList().get(i).getType())))
                .toList();
        RelNode join = LogicalJoin.create(
                arm.getInput(), few, List.of(), expressions.and(conditions), Set.of(), JoinRelType.INNER);
        return Shapes.project(join, arm.getProjects(), arm.getRowType().getFieldNames());
    }
}
