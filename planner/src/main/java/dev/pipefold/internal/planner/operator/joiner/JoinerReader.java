package dev.pipefold.internal.planner.operator.joiner;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.StringForms;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.operator.Joiner;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a Joiner's properties, each as CDAP's string or as a list or a map. */
public final class JoinerReader {
    private static final List<String> TUNING = List.of(
            "numPartitions", "inMemoryInputs", "distributionEnabled", "distributionFactor", "distributionStageName");
    private static final Pattern ALIASED = Pattern.compile("(?is)(.*\\S)\\s+as\\s+(\\S.*)");

    private final Config config;

    private enum ConditionType {
        BASIC,
        ADVANCED
    }

    public JoinerReader(Config config) {
        this.config = config;
    }

    public Joiner read() {
        TUNING.forEach(config::ignore);
        boolean hasKeys = config.valueUnlessNull("joinKeys").isPresent();
        Optional<Value> expression = config.valueUnlessNull("conditionExpression");
        Optional<ConditionType> stated = config.choice("conditionType", ConditionType.class);
        boolean advanced = stated.map(ConditionType.ADVANCED::equals).orElse(expression.isPresent() && !hasKeys);
        // CDAP's form keeps what was typed for the other kind of condition.
        if (hasKeys && expression.isPresent() && stated.isEmpty() && !config.cdapDefaults()) {
            config.problems()
                    .error(
                            expression.get().span(),
                            "a Joiner takes 'joinKeys' or 'conditionExpression', not both",
                            null);
        }
        config.ignore("inputAliases");
        Joiner.JoinType type = config.choice("joinType", Joiner.JoinType.class).orElse(null);
        List<Text> requiredInputs = config.list("requiredInputs");
        if (type != null && !requiredInputs.isEmpty()) {
            config.problems()
                    .error(requiredInputs.get(0).span(), "a Joiner takes 'joinType' or 'requiredInputs', not both");
        }
        boolean isCross = type == Joiner.JoinType.CROSS;
        if (isCross && (hasKeys || advanced)) {
            config.problems()
                    .error(
                            config.span(),
                            config.subject() + " is a cross join, which has no keys and no condition",
                            "Use 'joinType: inner'.");
        }
        return new Joiner(
                advanced || isCross ? List.of() : required("joinKeys", this::keys),
                advanced ? config.requiredText("conditionExpression") : null,
                type != null
                                && type.filters()
                                && config.valueUnlessNull("selectedFields").isEmpty()
                        ? List.of()
                        : required("selectedFields", this::selected),
                requiredInputs,
                config.flag("joinNullKeys", config.cdapDefaults()),
                advanced || !config.cdapDefaults()
                        ? config.valueUnlessNull("inputAliases").stream()
                                .flatMap(this::aliases)
                                .toList()
                        : List.of(),
                type);
    }

    private <T> List<T> required(String key, Function<Value, Stream<T>> reader) {
        int errorsBefore = config.problems().errorCount();
        List<T> items = config.valueUnlessNull(key).stream().flatMap(reader).toList();
        if (items.isEmpty() && config.problems().errorCount() == errorsBefore) {
            config.problems().error(config.span(), config.subject() + " needs '" + key + "'");
        }
        return items;
    }

    private Stream<List<Text>> keys(Value value) {
        if (value instanceof Value.Mapping map) {
            return map.entries().stream()
                    .map(entry -> Stream.concat(Stream.of(entry.key()), texts("joinKeys", entry.value()))
                            .toList());
        }
        if (value instanceof Value.Sequence list) {
            return list.items().stream()
                    .flatMap(item -> item instanceof Value.Sequence
                            ? Stream.of(texts("joinKeys", item).toList())
                            : keys(item));
        }
        return texts("joinKeys", value)
                .flatMap(text -> parts(text, '&'))
                .map(key -> parts(key, '=').toList())
                .filter(key -> !key.isEmpty());
    }

    private Stream<Joiner.Selected> selected(Value value) {
        if (value instanceof Value.Mapping map) {
            return map.entries().stream()
                    .flatMap(entry -> texts("selectedFields", entry.value())
                            .map(alias -> new Joiner.Selected(entry.key(), alias)));
        }
        if (value instanceof Value.Sequence list) {
            return list.items().stream()
                    .flatMap(item -> item instanceof Value.Mapping
                            ? selected(item)
                            : config.textOf("selectedFields", item).map(JoinerReader::selected).stream());
        }
        return config.list("selectedFields").stream().map(JoinerReader::selected);
    }

    private static Joiner.Selected selected(Text item) {
        Matcher aliased = ALIASED.matcher(item.value());
        return aliased.matches()
                ? new Joiner.Selected(
                        StringForms.part(item, 0, aliased.end(1)),
                        StringForms.part(item, aliased.start(2), aliased.end(2)))
                : new Joiner.Selected(item, null);
    }

    private Stream<Config.Pair> aliases(Value value) {
        if (value instanceof Value.Mapping map) {
            return map.entries().stream()
                    .flatMap(entry ->
                            texts("inputAliases", entry.value()).map(alias -> new Config.Pair(entry.key(), alias)));
        }
        if (value instanceof Value.Sequence list) {
            return list.items().stream().flatMap(this::aliases);
        }
        return texts("inputAliases", value).flatMap(text -> parts(text, ';')).flatMap(item -> alias(item).stream());
    }

    private Optional<Config.Pair> alias(Text item) {
        List<Text> sides = parts(item, '=').toList();
        if (sides.size() != 2) {
            config.problems()
                    .error(
                            item.span(),
                            config.describe("inputAliases") + " needs pairs such as input=alias, not '" + item + "'");
            return Optional.empty();
        }
        return Optional.of(new Config.Pair(sides.get(0), sides.get(1)));
    }

    /** A single value, or each of a list. */
    private Stream<Text> texts(String key, Value value) {
        List<Value> items = value instanceof Value.Sequence list ? list.items() : List.of(value);
        if (items.isEmpty()) {
            config.problems().error(value.span(), config.describe(key) + " has an empty list");
        }
        return items.stream().flatMap(item -> config.textOf(key, item).stream()).filter(text -> {
            if (text.value().isEmpty()) {
                config.problems().error(text.span(), config.describe(key) + " has an empty item");
            }
            return !text.value().isEmpty();
        });
    }

    private static Stream<Text> parts(Text text, char separator) {
        return StringForms.split(text, separator).stream()
                .map(StringForms::strip)
                .filter(part -> !part.value().isEmpty());
    }
}
