package dev.pipefold.internal.planner.optimize;

import java.util.List;
import java.util.Optional;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalFilter;

/**
 * Filters before projecting, where the condition reads only columns that the projection passes on, or computes in a few words.
 *
 * <pre>
 * SELECT * FROM (SELECT a AS b, f(c) FROM t) WHERE b = 1   becomes   SELECT a AS b, f(c) FROM t WHERE a = 1
 * </pre>
 *
 * Not below a window function, whose result depends on the rows that the filter would remove.
 */
final class PushFilterThroughProjection extends Rewrite<Filter> {
    private final Inlining inlining;

    PushFilterThroughProjection(Inlining inlining) {
        super(Filter.class, "filters rows before projecting them");
        this.inlining = inlining;
    }

    @Override
    Optional<RelNode> rewrite(Filter filter) {
        if (!(inputOf(filter) instanceof Project project)
                || project.containsOver()
                || !inlining.allows(filter.getCondition(), project)) {
            return Optional.empty();
        }
        RelNode filtered =
                LogicalFilter.create(project.getInput(), RelOptUtil.pushPastProject(filter.getCondition(), project));
        return Optional.of(project.copy(project.getTraitSet(), List.of(filtered)));
    }
}
