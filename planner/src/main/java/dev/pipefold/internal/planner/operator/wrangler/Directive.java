package dev.pipefold.internal.planner.operator.wrangler;

import dev.pipefold.internal.planner.config.Text;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * One of Wrangler's directives.
 *
 * @param usage how its arguments are written
 * @param read takes them, and gives what the directive does
 */
public record Directive(String name, String usage, Function<Arguments, Consumer<Sheet>> read) {

    /** One line of a recipe. Its arguments are as they were read, without colons and quotes. */
    public record Line(Text text, String name, List<String> arguments, Consumer<Sheet> action) {
        /** Two lines that read alike do the same. */
        @Override
        public String toString() {
            return text.value();
        }
    }
}
