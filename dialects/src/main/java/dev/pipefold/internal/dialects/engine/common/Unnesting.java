package dev.pipefold.internal.dialects.engine.common;

import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.TableFunction;
import dev.pipefold.internal.planner.schema.Type;

/** The three spellings of a {@link TableFunction}. */
public record Unnesting(String join, String element, String place) {
    /** What is taken apart. */
    public enum Source {
        STRING,
        JSON,
        ARRAY;

        public static Source of(Signature call) {
            return call.source() instanceof Type.Container array
                    ? (array.storage().jsonText() ? JSON : ARRAY)
                    : STRING;
        }
    }

    public static Unnesting withOrdinality(String rows, String element) {
        return new Unnesting(
                "LEFT JOIN " + rows + "\n  WITH ORDINALITY {alias} (element, place) ON TRUE", element, "{alias}.place");
    }

    /** For a join that only counts, so that each element is looked up by its place. */
    public static Unnesting byPlace(Signature call, String join, String place) {
        return new Unnesting(
                join,
                Source.of(call) == Source.STRING
                        ? "@SPLIT_PART({0}, {1}, " + place + ")"
                        : "@JSON_ELEMENT({0}, " + place + " - 1)",
                place);
    }

    public Spelling spell(TableFunction function) {
        return Spelling.sql(
                switch (function) {
                    case UNNEST -> join;
                    case ELEMENT -> element;
                    case PLACE -> place;
                });
    }
}
