package dev.pipefold.internal.planner.operator.wrangler;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.schema.Type;
import java.math.RoundingMode;
import java.util.List;
import java.util.OptionalInt;

/** One line of a recipe. */
public sealed interface Directive {
    /** A directive, and the line that it was read from. */
    record Line(Text text, Directive directive) {}

    record Rename(String column, String name) implements Directive {}

    record Drop(List<String> columns) implements Directive {}

    record Keep(List<String> columns) implements Directive {}

    record Copy(String source, String destination, boolean force) implements Directive {}

    record Swap(String left, String right) implements Directive {}

    record Merge(String first, String second, String destination, String separator) implements Directive {}

    record Fill(String column, String value) implements Directive {}

    /**
     * A decimal without a scale is {@link Type.Decimal#BARE}.
     *
     * @param mostDigits the significant digits of a decimal that has a precision and no scale
     */
    record SetType(String column, Type.Scalar type, RoundingMode rounding, OptionalInt mostDigits)
            implements Directive {}

    record Edit(String column, Kind kind) implements Directive {
        /** Named as the directives are. */
        public enum Kind {
            UPPERCASE,
            LOWERCASE,
            TRIM,
            LTRIM,
            RTRIM
        }
    }

    record CleanseNames() implements Directive {}

    record ChangeCase(boolean toUpper) implements Directive {}

    record SetHeaders(List<String> names) implements Directive {}
}
