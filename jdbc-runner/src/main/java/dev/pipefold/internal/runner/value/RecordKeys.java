package dev.pipefold.internal.runner.value;

import com.google.common.base.CharMatcher;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds a record's fields by JSON keys, as by a CSV header's names, and remembers the fields that no object held. */
final class RecordKeys {
    private static final int MOST_REMEMBERED = 1000;

    private final List<Field> fields;
    private final Map<String, Integer> exact = new HashMap<>();
    private final Map<String, List<Integer>> loose = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final BitSet met = new BitSet();
    private final Set<String> otherKeys = new LinkedHashSet<>();

    RecordKeys(List<Field> fields) {
        this.fields = fields;
        for (Field field : fields) {
            loose.computeIfAbsent(trim(field.name()), name -> new ArrayList<>()).add(exact.size());
            exact.put(field.name(), exact.size());
        }
    }

    /** The field with exactly this name, else the one that differs in letter case or outer spaces; or -1. */
    int positionOf(String key) {
        Integer position = exact.get(key);
        if (position == null) {
            List<Integer> alike = loose.getOrDefault(trim(key), List.of());
            if (alike.size() > 1) {
                throw new BadValueException("the key " + BadValueException.quote(key) + " could be field '"
                        + fields.get(alike.get(0)).name() + "' or '"
                        + fields.get(alike.get(1)).name() + "'");
            }
            position = alike.isEmpty() ? null : alike.get(0);
        }
        if (position == null) {
            if (otherKeys.size() < MOST_REMEMBERED) {
                otherKeys.add(key);
            }
            return -1;
        }
        met.set(position);
        return position;
    }

    /** One for each field that no key has named. The owner goes on from the field's name. */
    Stream<String> warnings(String owner) {
        return IntStream.range(0, fields.size())
                .filter(position -> !met.get(position))
                .mapToObj(position -> fields.get(position).name())
                .map(name -> "no row holds field '" + name + "'" + owner + ", so it is always null" + nearest(name));
    }

    private String nearest(String name) {
        return Suggestions.nearest(name, otherKeys)
                .map(key -> "; the nearest key is " + BadValueException.quote(key))
                .orElse("");
    }

    private static String trim(String name) {
        return CharMatcher.whitespace().trimFrom(name);
    }
}
