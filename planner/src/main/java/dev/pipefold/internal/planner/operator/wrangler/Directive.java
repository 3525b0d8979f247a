package dev.pipefold.internal.planner.operator.wrangler;

import static java.util.stream.Collectors.toMap;

import dev.pipefold.internal.planner.config.Text;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One of Wrangler's directives.
 *
 * @param usage how its arguments are written
 * @param read takes them, and gives what the directive does
 */
public record Directive(String name, String usage, Function<Arguments, Consumer<Sheet>> read) {
    private static final Map<String, Directive> ALL = Stream.of(
                    NameDirectives.ALL, TextDirectives.ALL, List.of(SetType.DIRECTIVE))
            .flatMap(List::stream)
            .collect(toMap(Directive::name, directive -> directive, (one, other) -> one, TreeMap::new));

    /** One line of a recipe. Its arguments are as they were read, without colons and quotes. */
    public record Line(Text text, String name, List<String> arguments, Consumer<Sheet> action) {}

    static Optional<Directive> named(String name) {
        return Optional.ofNullable(ALL.get(name));
    }

    public static Set<String> names() {
        return Collections.unmodifiableSet(ALL.keySet());
    }
}
