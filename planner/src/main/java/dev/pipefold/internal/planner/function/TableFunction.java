package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.internal;

/**
 * A row for each element. The operands are a string and a literal delimiter, one of the engine's own arrays, or an array as JSON text,
 * whose elements are JSON text too. Each spelling may use {@code {alias}}.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum TableFunction implements Routine {
    /** The join that follows a table in FROM. It keeps a row that has no elements, for which the other two are null. */
    UNNEST(internal().refused("it has no join to the elements of a value")),
    ELEMENT(internal()),
    /** A long, from 1. */
    PLACE(internal());

    private final Entry entry;

    TableFunction(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
