package dev.pipefold.internal.dialects;

import org.jspecify.annotations.Nullable;

/**
 * How a script keeps from losing what it was not told of. A null part is not needed on the engine, or cannot be had.
 * Besides {@code {table}}, a template may use the literals {@code {schema}}, which may be NULL, and {@code {name}}.
 *
 * @param leftRows the clauses that give a row if a DELETE has left any in the table
 * @param viewOptions the clauses that give a row if replacing the view would lose something
 * @param copy creates {@code {spare}} like the table, where {@code replace} swaps a filled copy in
 */
public record Safeguards(
        @Nullable Cascades cascades,
        @Nullable String leftRows,
        @Nullable String viewOptions,
        Views views,
        @Nullable Rounding rounding,
        @Nullable String copy) {
    public static final Safeguards NONE = new Safeguards(null, null, null, Views.EXTENDED_IN_PLACE, null, null);

    /**
     * Finds the foreign keys from other tables that pass on a DELETE from {@code {tables}}.
     *
     * @param reference one of those tables
     * @param message names the key and its table
     */
    public record Cascades(String reference, String message, String from) {}

    /** What replacing a view does to it. */
    public enum Views {
        CHANGED_IN_PLACE,
        /** It can only gain columns. For any other change it is dropped. */
        EXTENDED_IN_PLACE,
        MADE_ANEW
    }

    /** How a script tells that a column would round a value. */
    public sealed interface Rounding {}

    /** A query for each {@code column_name} with the {@code digits} that it keeps after the point: -1 for a double, -2 for a float. */
    public record ByCatalog(String columns) implements Rounding {}

    /** A condition on a value {@code {0}} and the column {@code {1}} that is to hold it. */
    public record ByValue(String rounds) implements Rounding {}
}
