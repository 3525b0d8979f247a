package dev.pipefold.internal.planner.engine;

import com.google.common.collect.Sets;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.TextFunction;
import java.util.Set;

/** An engine for tests of plans, which print no SQL. */
public record TestCapabilities(Limits limits, Set<Trait> traits) implements Capabilities {
    public static final TestCapabilities ROOMY = new TestCapabilities(
            Limits.ofColumns(1000).withCteDepth(50), Set.of(Trait.SHARES_CTES, Trait.HASHES_NULL_SAFE_JOINS));

    public TestCapabilities with(Trait... more) {
        return new TestCapabilities(limits, Sets.union(traits, Set.of(more)));
    }

    @Override
    public String name() {
        return "roomy";
    }

    @Override
    public Spelling function(Signature call) {
        return call.function() == TextFunction.FROM_EXACT_STRING
                ? Spelling.UNCHANGED
                : Spelling.sql(call.function() + "({0})");
    }
}
