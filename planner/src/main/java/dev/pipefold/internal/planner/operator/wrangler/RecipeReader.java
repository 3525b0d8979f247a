package dev.pipefold.internal.planner.operator.wrangler;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads directives, one to a line. */
public final class RecipeReader {
    private static final Pattern NAME = Pattern.compile("set[\\s\\h]+[^\\s\\h]+|[^\\s\\h]*");

    private RecipeReader() {}

    /** The property {@code directives}: one text, or a list of lines. */
    public static List<Directive.Line> read(Config config) {
        return config.valueUnlessNull("directives").stream()
                .flatMap(value -> value instanceof Value.Sequence list ? list.items().stream() : Stream.of(value))
                .flatMap(value -> config.textOf("directives", value).stream())
                .flatMap(text ->
                        text.value().lines().map(line -> new Text(Arguments.SPACE.trimFrom(line), text.span())))
                .filter(line -> !line.value().matches("(?s);?|(//|#|--).*"))
                .flatMap(line -> read(config, line).stream())
                .toList();
    }

    private static Optional<Directive.Line> read(Config config, Text line) {
        String text = line.value().replaceFirst(";\\z", "");
        String written = NAME.matcher(text).results().findFirst().orElseThrow().group();
        String name = written.replaceFirst("^set[\\s\\h]+columns$", "set-headers")
                .replaceFirst("^set[\\s\\h].*", "set-column");
        Arguments arguments = new Arguments(config, line, Arguments.SPACE.trimFrom(text.substring(written.length())));
        Directive directive = Directive.named(name).orElse(null);
        if (directive == null) {
            arguments.report(
                    "has the directive '" + name + "', which has no SQL form",
                    Suggestions.hint(name, "directives", Directive.names()));
            return Optional.empty();
        }
        Consumer<Sheet> action = directive.read().apply(arguments);
        if (!arguments.fitUsage()) {
            arguments.report(
                    "cannot read the directive '" + line + "'", "Write: " + (name + " " + directive.usage()).strip());
            return Optional.empty();
        }
        return Optional.of(new Directive.Line(line, name, arguments.taken(), action));
    }
}
