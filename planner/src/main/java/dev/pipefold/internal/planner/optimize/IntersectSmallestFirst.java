package dev.pipefold.internal.planner.optimize;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Intersect;

/**
 * Lists an INTERSECT's smallest input first, since that is the one which engines hash.
 *
 * <pre>
 * big INTERSECT bigger INTERSECT small   becomes   small INTERSECT big INTERSECT bigger
 * </pre>
 */
final class IntersectSmallestFirst extends Rewrite<Intersect> {

    private final RowEstimates estimates;

    IntersectSmallestFirst(RowEstimates estimates) {
        super(Intersect.class, "starts an INTERSECT from its smallest input");

        this.estimates = estimates;
    }

    @Override
    Optional<RelNode> rewrite(Intersect intersect) {
        int smallest = estimates.smallestInput(intersect).orElse(0);
        if (smallest == 0 || intersect.all) {
            return Optional.empty();
        }
        List<RelNode> arms = new ArrayList<>(intersect.getInputs());
        arms.add(0, arms.remove(smallest));
        return Optional.of(intersect.copy(intersect.getTraitSet(), arms));
    }
}
