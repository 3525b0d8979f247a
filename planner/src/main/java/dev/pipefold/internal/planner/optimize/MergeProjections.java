package dev.pipefold.internal.planner.optimize;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/**
 * Merges two projections, unless that would copy a long computation or bury it in another.
 *
 * <pre>
 * SELECT b AS c FROM (SELECT f(a) AS b, d FROM t)   becomes   SELECT f(a) AS c FROM t
 * </pre>
 *
 * A dialect's template may repeat its operand, so nesting conversions would grow the SQL exponentially.
 */
final class MergeProjections extends Rewrite<Project> {
    /** A reader would rather see a value named than computed in more places. */
    private static final int MOST_COPIES = 4;

    private final Inlining inlining;

    MergeProjections(Inlining inlining) {
        super(Project.class, "merges two projections");
        this.inlining = inlining;
    }

    @Override
    Optional<RelNode> rewrite(Project upper) {
        if (!(inputOf(upper) instanceof Project lower)) {
            return Optional.empty();
        }
        Set<RexNode> passedOn = new HashSet<>();
        for (RexNode expression : upper.getProjects()) {
            boolean passesOnOnce = expression instanceof RexInputRef && passedOn.add(expression);
            if (!passesOnOnce && !inlining.allows(expression, lower)) {
                return Optional.empty();
            }
        }
        Multiset<Integer> reads = HashMultiset.create();
        upper.getProjects()
                .forEach(expression ->
                        reads.addAll(RelOptUtil.InputFinder.bits(expression).asList()));
        if (reads.elementSet().stream()
                .anyMatch(read ->
                        reads.count(read) > MOST_COPIES && lower.getProjects().get(read) instanceof RexCall)) {
            return Optional.empty();
        }
        List<RexNode> merged = RelOptUtil.pushPastProject(upper.getProjects(), lower);
        return Optional.of(upper.copy(upper.getTraitSet(), lower.getInput(), merged, upper.getRowType()));
    }
}
