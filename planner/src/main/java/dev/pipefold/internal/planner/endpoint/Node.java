package dev.pipefold.internal.planner.endpoint;

import dev.pipefold.internal.planner.config.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source or a stage: something with ports. */
public interface Node {
    Text name();

    Notes notes();

    /**
     * The settings that every source and stage takes.
     *
     * @param discard the ports whose rows are dropped on purpose
     */
    record Notes(@Nullable String description, boolean cache, List<Text> discard) {
        public static final Notes NONE = new Notes(null, false, List.of());

        /** What {@code discard} calls the port that is read by the node's name alone. */
        public static final String MAIN_PORT = "main";

        /** Whether the node runs for its checks, even if it leads to no sink. */
        public boolean discardsMain() {
            return discard.stream().anyMatch(port -> port.value().equals(MAIN_PORT));
        }
    }
}
