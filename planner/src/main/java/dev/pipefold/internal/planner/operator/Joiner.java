package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.operator.joiner.JoinerLowering;
import dev.pipefold.internal.planner.operator.joiner.JoinerReader;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Joins the required inputs to one another, and left-joins the rest. With none required, it is a full outer join.
 *
 * @param keys for each part of the key, an {@code input.field} of every input
 * @param condition stands in place of the keys, for two inputs
 * @param selectedFields each an {@code input.field}, and the name that it takes if not its own
 * @param inputAliases an input's name, and a further one; an input that is listed twice takes its aliases in turn
 */
public record Joiner(
        List<List<Text>> keys,
        @Nullable Text condition,
        List<Selected> selectedFields,
        List<Text> requiredInputs,
        boolean joinNullKeys,
        List<Config.Pair> inputAliases,
        @Nullable JoinType joinType)
        implements Operator {
    /** SQL's names for the joins. One stands in place of {@code requiredInputs}. */
    public enum JoinType {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        CROSS,
        SEMI,
        ANTI;

        /** Whether it gives rows of the first input alone. */
        public boolean filters() {
            return this == SEMI || this == ANTI;
        }

        public boolean requires(int input, int inputs) {
            return switch (this) {
                case INNER, CROSS -> true;
                case LEFT, SEMI, ANTI -> input == 0;
                case RIGHT -> input == inputs - 1;
                case FULL -> false;
            };
        }
    }

    /** One output field. */
    public record Selected(Text field, @Nullable Text alias) {}

    static Joiner configure(Config config) {
        return new JoinerReader(config).read();
    }

    @Override
    public void lower(Lowering stage) {
        Text first = stage.inputs().get(0).name();
        if (stage.inputs().size() < 2) {
            stage.error(
                    first.span(), "needs two or more inputs", "Write them as a list: input: [" + first + ", other]");
        } else if (condition != null && stage.inputs().size() > 2) {
            stage.error(
                    condition.span(),
                    "has a conditionExpression, so it needs exactly two inputs",
                    "Use 'joinKeys', or a second Joiner for the next input.");
        } else if (joinType != null
                && (joinType.filters() || joinType == JoinType.RIGHT)
                && stage.inputs().size() > 2) {
            stage.error(
                    stage.inputs().get(2).name().span(),
                    "is a " + joinType.name().toLowerCase(Locale.ROOT) + " join, so it needs exactly two inputs",
                    "Use a second Joiner for the next input.");
        } else {
            new JoinerLowering(this, stage).lower();
        }
    }
}
