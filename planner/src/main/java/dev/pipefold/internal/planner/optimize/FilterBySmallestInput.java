package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.rel.Aggregates;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Types;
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

/**
 * Drops the rows of an INTERSECT's large inputs whose first integer is not in its small one. It is for engines that
 * cannot hash a join on IS NOT DISTINCT FROM.
 *
 * <pre>
 * small INTERSECT big
 * becomes   small INTERSECT (big JOIN keys ON COALESCE(big.id, 0) = keys.id)
 * </pre>
 *
 * The join may let too many rows through, such as a null for a zero, since the INTERSECT still decides.
 */
final class FilterBySmallestInput extends Rewrite<Intersect> {
    private final Steps steps;
    private final RowEstimates estimates;

    FilterBySmallestInput(Steps steps, RowEstimates estimates) {
        super(Intersect.class, "filters an INTERSECT's large inputs by one column of its small one");
        this.steps = steps;
        this.estimates = estimates;
    }

    @Override
    Optional<RelNode> rewrite(Intersect intersect) {
        OptionalInt smallest = estimates.farSmallestInput(intersect);
        OptionalInt key = IntStream.range(0, intersect.getRowType().getFieldCount())
                .filter(i -> Types.isInteger(Expressions.typeOf(RexInputRef.of(i, intersect.getRowType()))))
                .findFirst();
        if (smallest.isEmpty() || key.isEmpty() || !steps.engine().has(Trait.GAINS_BY_FILTERING_INTERSECTS)) {
            return Optional.empty();
        }
        List<RelNode> large = new ArrayList<>(intersect.getInputs());
        Project small = steps.overLeaf(large.remove(smallest.getAsInt()));
        RelNode values = Shapes.project(small.getInput(), List.of(keyOf(small, key.getAsInt())), List.of("key"));
        RelNode keys = steps.add("keys", Aggregates.group(values, 1, List.of()));
        List<RelNode> arms = new ArrayList<>(List.of(small));
        large.forEach(arm -> arms.add(matching(steps.overLeaf(arm), key.getAsInt(), keys)));
        return Optional.of(intersect.copy(intersect.getTraitSet(), arms));
    }

    private RelNode matching(Project arm, int key, RelNode keys) {
        RexNode wanted = new RexInputRef(
                arm.getInput().getRowType().getFieldCount(),
                keys.getRowType().getFieldList().get(0).getType());
        RelNode join = LogicalJoin.create(
                arm.getInput(),
                keys,
                List.of(),
                steps.expressions().equal(keyOf(arm, key), wanted),
                Set.of(),
                JoinRelType.INNER);
        return Shapes.project(join, arm.getProjects(), arm.getRowType().getFieldNames());
    }

    private RexNode keyOf(Project arm, int key) {
        return steps.expressions()
                .coalesce(arm.getProjects().get(key), steps.expressions().integer(0));
    }
}
