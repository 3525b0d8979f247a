package dev.pipefold.internal.planner.read;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.endpoint.Node;
import dev.pipefold.internal.planner.endpoint.TableName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the keys that sources, stages and sinks share. */
final class CommonKeys {
    private CommonKeys() {}

    /** One name or a list of them. A single name is not split, since a name may hold a comma. */
    static List<Text> inputs(Config config) {
        if (config.value("input").orElse(null) instanceof Value.Sequence) {
            return config.requiredList("input");
        }
        return List.of(config.requiredText("input"));
    }

    static Node.Notes notes(Config config) {
        String description = config.valueUnlessNull("description")
                .flatMap(value -> config.text("description"))
                .map(text -> text.value().strip())
                .orElse(null);
        return new Node.Notes(description, config.flag("cache", false), config.list("discard"));
    }

    /** The one of these keys that is set. Empty if none or several are, which is reported. */
    static Optional<String> exactlyOne(Config config, String... keys) {
        List<String> present =
                Stream.of(keys).filter(key -> config.value(key).isPresent()).toList();
        if (present.size() == 1) {
            return Optional.of(present.get(0));
        }
        if (present.isEmpty()) {
            String others = Stream.of(keys).limit(keys.length - 1L).collect(joining("', '"));
            config.problems()
                    .error(
                            config.span(),
                            config.subject() + " needs '" + others + "' or '" + keys[keys.length - 1] + "'");
        } else {
            reportBoth(config, present.get(0), present.get(1));
        }
        return Optional.empty();
    }

    static void reportBoth(Config config, String first, String second) {
        config.problems()
                .error(
                        config.value(second).orElseThrow().span(),
                        config.subject() + " has both '" + first + "' and '" + second + "'",
                        "Keep one of them.");
    }

    /** A name that is split at dots, or a list of its parts. */
    static TableName table(Config config) {
        if (config.value("table").orElse(null) instanceof Value.Sequence list) {
            return new TableName(config.list("table").stream().map(Text::value).toList(), list.span());
        }
        Text name = config.requiredText("table");
        List<String> parts = List.of(name.value().split("\\.", -1));
        if (!name.value().isEmpty() && parts.contains("")) {
            config.problems()
                    .error(
                            name.span(),
                            "the table name '" + name + "' has an empty part",
                            "A name is split at dots. To keep a dot, list the parts: [\"" + name + "\"].");
        }
        return new TableName(parts, name.span());
    }

    /** A whole number that is not negative. */
    static Optional<Long> count(Config config, String key) {
        return config.text(key).flatMap(text -> {
            if (text.value().matches("[0-9]{1,18}")) {
                return Optional.of(Long.parseLong(text.value()));
            }
            config.problems()
                    .error(
                            text.span(),
                            "'" + key + "' of " + config.subject() + " must be a whole number, not '" + text + "'",
                            "Write only its digits.");
            return Optional.empty();
        });
    }
}
