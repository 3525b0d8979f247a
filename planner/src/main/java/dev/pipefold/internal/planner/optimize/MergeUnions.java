package dev.pipefold.internal.planner.optimize;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Union;

/**
 * Flattens a UNION ALL inside another, as far as the engine allows arms.
 *
 * <pre>
 * (a UNION ALL b) UNION ALL c   becomes   a UNION ALL b UNION ALL c
 * </pre>
 */
final class MergeUnions extends Rewrite<Union> {
    private final int mostArms;

    MergeUnions(int mostArms) {
        super(Union.class, "flattens a union of unions");
        this.mostArms = mostArms;
    }

    @Override
    Optional<RelNode> rewrite(Union union) {
        List<RelNode> arms = new ArrayList<>();
        union.getInputs()
                .forEach(arm -> arms.addAll(
                        arm.stripped() instanceof Union inner && inner.all ? inner.getInputs() : List.of(arm)));
        boolean merges = arms.size() > union.getInputs().size() && arms.size() <= mostArms;
        return merges ? Optional.of(union.copy(union.getTraitSet(), arms)) : Optional.empty();
    }
}
