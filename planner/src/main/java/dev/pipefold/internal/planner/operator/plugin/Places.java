package dev.pipefold.internal.planner.operator.plugin;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Span;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives positions back to what a plugin hands over, which is only strings. What it made up stands at the stage's name. */
record Places(Span stage, Map<String, Span> byKey, Map<String, Span> byText) {
    Span ofKey(String key) {
        return byKey.getOrDefault(key, stage);
    }

    Text text(String value) {
        return new Text(value, byText.getOrDefault(value, stage));
    }

    Value.Mapping mapping(Map<?, ?> properties) {
        return new Value.Mapping(
                properties.entrySet().stream()
                        .map(entry -> new Value.Entry(text(entry.getKey().toString()), value(entry.getValue())))
                        .toList(),
                stage);
    }

    private Value value(@Nullable Object given) {
        if (given instanceof Map<?, ?> map) {
            return mapping(map);
        }
        if (given instanceof Collection<?> items) {
            return new Value.Sequence(items.stream().map(this::value).toList(), stage);
        }
        if (given instanceof CharSequence || given instanceof Number || given instanceof Boolean) {
            return new Value.Scalar(text(given.toString()));
        }
        throw new IllegalArgumentException(
                "a property is a string, a number, a boolean, a list or a map, and not " + given);
    }
}
