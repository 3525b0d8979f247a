package dev.pipefold.internal.planner.read.cdap;

import dev.pipefold.internal.planner.config.Macros;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Builds one map of a pipeline file. Whatever has no position of its own gets that of the map. */
final class Settings {
    private final Map<String, Value.Entry> entries = new LinkedHashMap<>();
    private final Span span;

    Settings(Span span) {
        this.span = span;
    }

    /** A text that is not searched for macros. */
    static Value literal(Text text) {
        return new Value.Scalar(new Text(Macros.escape(text.value()), text.span()));
    }

    static Value list(List<Text> items, Span span) {
        return new Value.Sequence(items.stream().map(Settings::literal).toList(), span);
    }

    Settings put(Text key, Value value) {
        entries.put(key.value(), new Value.Entry(key, value));
        return this;
    }

    Settings put(String key, Value value) {
        return put(new Text(key, span), value);
    }

    Settings put(String key, String text) {
        return put(key, literal(new Text(text, span)));
    }

    Settings putAll(Value.Mapping other) {
        other.entries().forEach(entry -> put(entry.key(), entry.value()));
        return this;
    }

    Settings input(List<Text> inputs) {
        return put("input", inputs.size() == 1 ? literal(inputs.get(0)) : list(inputs, span));
    }

    Settings discard(List<String> ports) {
        return ports.isEmpty()
                ? this
                : put(
                        "discard",
                        list(ports.stream().map(port -> new Text(port, span)).toList(), span));
    }

    Value.Mapping toMapping() {
        return new Value.Mapping(List.copyOf(entries.values()), span);
    }
}
