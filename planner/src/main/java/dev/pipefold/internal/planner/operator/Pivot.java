package dev.pipefold.internal.planner.operator;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Lowering;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Gives a row for each key, with an aggregate for each combination of some fields' listed values. Rows with other values count in none. */
public record Pivot(
        List<Text> pivotRow, List<Axis> pivotColumns, List<Config.Pair> aggregates, List<Config.Pair> fieldAliases)
        implements Operator {
    private static final int MOST_CELLS = 5000;
    private static final Pattern CALL =
            Pattern.compile("(?i)\\s*(sum|avg|min|max|count)\\s*\\(\\s*([^()]*?)\\s*\\)\\s*");

    /** A field, and the values that get columns. */
    public record Axis(Text field, List<String> values) {}

    private enum OnError {
        SKIP_ERROR
    }

    static Pivot configure(Config config) {
        config.ignore("numPartitions");
        config.choice("on-error", OnError.class);
        config.text("defaultValue")
                .ifPresent(value -> config.problems()
                        .error(
                                value.span(),
                                config.describe("defaultValue") + " is not supported",
                                "Fill the cells with COALESCE in a Derive."));
        return new Pivot(
                config.requiredList("pivotRow"),
                axes(config),
                config.requiredExpressions("aggregates"),
                config.pairs("fieldAliases"));
    }

    private static List<Axis> axes(Config config) {
        Text all = config.requiredText("pivotColumns");
        List<Axis> axes = new ArrayList<>();
        for (String axis : Splitter.on(';').trimResults().omitEmptyStrings().split(all.value())) {
            List<String> sides = Splitter.on('=').trimResults().limit(2).splitToList(axis);
            if (sides.size() == 2) {
                axes.add(new Axis(
                        new Text(sides.get(0), all.span()),
                        Splitter.on(',').trimResults().splitToList(sides.get(1))));
            } else {
                config.problems()
                        .error(
                                all.span(),
                                config.describe("pivotColumns") + " lists no values for '" + axis + "'",
                                "Write field=a,b;other=c,d.");
            }
        }
        return axes;
    }

    @Override
    public void lower(Lowering stage) {
        if (pivotColumns.stream().mapToDouble(axis -> axis.values.size()).reduce(aggregates.size(), (a, b) -> a * b)
                > MOST_CELLS) {
            stage.error(stage.name().span(), "would have more than " + MOST_CELLS + " columns", null);
            return;
        }
        pivotColumns.forEach(axis -> stage.field(stage.input(), axis.field));
        List<Config.Pair> cells = new ArrayList<>();
        for (Config.Pair aggregate : aggregates) {
            Matcher call = CALL.matcher(aggregate.value().value());
            if (!call.matches()) {
                stage.error(
                        aggregate.value().span(),
                        "cannot pivot by '" + aggregate.value() + "'",
                        "It takes sum, avg, min, max or count of a field.");
                continue;
            }
            String argument = call.group(2).equals("*") ? "*" : quoted('"', call.group(2));
            for (List<String> values : Lists.cartesianProduct(
                    pivotColumns.stream().map(Axis::values).toList())) {
                cells.add(new Config.Pair(
                        aliased(new Text(
                                String.join("_", values) + "_" + aggregate.key(),
                                aggregate.key().span())),
                        new Text(
                                "%s(%s) FILTER (WHERE %s)".formatted(call.group(1), argument, condition(values)),
                                aggregate.value().span())));
            }
        }
        if (!stage.hasFailed()) {
            new GroupByAggregate(
                            pivotRow.stream()
                                    .map(key -> new GroupKey(key, null))
                                    .toList(),
                            cells,
                            false)
                    .lower(stage);
        }
    }

    /** Values match by their text, which for a null is the word. */
    private String condition(List<String> values) {
        return Streams.zip(pivotColumns.stream(), values.stream(), (axis, value) -> {
                    String text = "CAST(" + quoted('"', axis.field.value()) + " AS string)";
                    return (value.equals("null") ? "COALESCE(" + text + ", 'null')" : text) + " = "
                            + quoted('\'', value);
                })
                .collect(Collectors.joining(" AND "));
    }

    private Text aliased(Text name) {
        return fieldAliases.stream()
                .filter(alias -> alias.key().value().equals(name.value()))
                .map(Config.Pair::value)
                .findFirst()
                .orElse(name);
    }

    private static String quoted(char quote, String text) {
        return quote + text.replace("" + quote, "" + quote + quote) + quote;
    }
}
