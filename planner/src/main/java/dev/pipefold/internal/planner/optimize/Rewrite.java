package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.rel.Workspace;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.calcite.plan.RelOptRule;
import org.apache.calcite.plan.RelOptRuleCall;
import org.apache.calcite.rel.RelNode;

/** A Calcite rule that looks at one kind of node and the nodes below it. */
abstract class Rewrite<R extends RelNode> extends RelOptRule {
    private final String effect;
    private Consumer<String> listener = description -> {};

    // RelRule's configs need a code generator, and these rules have nothing to configure.
    @SuppressWarnings("deprecation")
    Rewrite(Class<R> kind, String effect) {
        super(operand(kind, any()), Workspace.BUILDERS, null);
        this.effect = effect;
    }

    /** Tells a listener, in plain words, each time that the rule fires. */
    void reportTo(Consumer<String> newListener) {
        listener = newListener;
    }

    /** The node's replacement, of the same row type, or nothing where the rule does not apply. */
    abstract Optional<RelNode> rewrite(R node);

    @Override
    public final void onMatch(RelOptRuleCall call) {
        R node = call.rel(0);
        rewrite(node).ifPresent(replacement -> {
            listener.accept(getClass().getSimpleName() + " " + effect);
            call.transformTo(replacement);
        });
    }

    /** A node's only input, without the planner's wrapper. */
    static RelNode inputOf(RelNode node) {
        return node.getInput(0).stripped();
    }

    /** A tree without the planner's wrappers, so that it can outlive the planner. */
    static RelNode unwrapped(RelNode tree) {
        RelNode node = tree.stripped();
        return node.getInputs().isEmpty()
                ? node
                : node.copy(
                        node.getTraitSet(),
                        node.getInputs().stream().map(Rewrite::unwrapped).toList());
    }
}
