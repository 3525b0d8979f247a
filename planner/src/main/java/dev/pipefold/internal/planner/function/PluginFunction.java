package dev.pipefold.internal.planner.function;

import java.util.SortedMap;

/**
 * A function that an operator plugin spells itself. Calcite tells two apart by {@code toString}.
 *
 * @param templates by dialect
 */
public record PluginFunction(String name, SortedMap<String, String> templates) implements Routine {
    @Override
    public Entry entry() {
        return Entry.internal();
    }
}
