package dev.pipefold.internal.planner.config.document;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects one map's entries, and reports a repeated key. */
final class Entries {
    private final Map<String, Value.Entry> byKey = new LinkedHashMap<>();
    private final Set<String> inherited = new HashSet<>();
    private final Problems problems;

    Entries(Problems problems) {
        this.problems = problems;
    }

    void add(Text key, Value value) {
        Value.Entry first = byKey.get(key.value());
        if (first == null || inherited.remove(key.value())) {
            byKey.put(key.value(), new Value.Entry(key, value));
        } else {
            problems.error(
                    key.span(),
                    "the key '" + key + "' is repeated",
                    "It is first used on line " + first.key().span().line() + ".");
        }
    }

    /** Adds the entries of a YAML merge, which give way to the map's own. */
    void inherit(Value.Mapping other) {
        for (Value.Entry entry : other.entries()) {
            if (byKey.putIfAbsent(entry.key().value(), entry) == null) {
                inherited.add(entry.key().value());
            }
        }
    }

    Value.Mapping toMapping(Span span) {
        return new Value.Mapping(List.copyOf(byKey.values()), span);
    }
}
