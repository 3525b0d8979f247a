package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.internal;

/**
 * The functions that give rows. Each is spelled as a join that follows a table in FROM. It gives {@code {alias}} the columns
 * {@code element} and {@code place}, from 1, and keeps with nulls a row that has no elements.
 */
@SuppressWarnings("ImmutableEnumChecker")
public enum TableFunction implements Routine {
    /** The elements of one of the engine's own arrays. */
    UNNEST(internal("LEFT JOIN UNNEST({0}) WITH ORDINALITY AS {alias} (element, place) ON TRUE"));

    private final Entry entry;

    TableFunction(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
