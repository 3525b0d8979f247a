package dev.pipefold.internal.dialects.spec;

import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * How an engine names tables and columns.
 *
 * @param quote puts any name in quotes
 * @param forbidden matches what no name may hold
 * @param keywords in lower case, the words that are a name only in quotes
 * @param reservedColumns the names that no column of a table may have, even in quotes
 */
public record Naming(
        UnaryOperator<String> quote,
        Letters letters,
        Longest longest,
        Pattern forbidden,
        Set<String> keywords,
        Set<String> reservedColumns) {
    /** What the engine makes of a name's letter case. */
    public enum Letters {
        /** A bare name is in lower case, and a quoted one is exact. */
        LOWER_UNLESS_QUOTED,
        UPPER_UNLESS_QUOTED,
        ALWAYS_LOWER,
        /** Names keep their case, and two that differ only in it are one. */
        IGNORED,
        EXACT
    }

    /** The longest name, in characters or else in bytes of UTF-8. */
    public record Longest(int most, boolean inCharacters) {
        public static Longest bytes(int most) {
            return new Longest(most, false);
        }

        public static Longest characters(int most) {
            return new Longest(most, true);
        }
    }

    /** In double quotes, with the keywords that the resource {@code NAME.keywords} lists. */
    public static Naming of(Dialect dialect, Letters letters, Longest longest) {
        return new Naming(
                Quoting::doubleQuoted, letters, longest, Quoting.UNSENDABLE, Keywords.of(dialect.name()), Set.of());
    }

    public Naming quoting(UnaryOperator<String> other) {
        return new Naming(other, letters, longest, forbidden, keywords, reservedColumns);
    }

    public Naming forbidding(String pattern) {
        return new Naming(quote, letters, longest, Pattern.compile(pattern), keywords, reservedColumns);
    }

    public Naming reserving(String... columns) {
        return new Naming(quote, letters, longest, forbidden, keywords, Set.of(columns));
    }

    /** Whether two quoted names that differ only in case are different names. */
    public boolean caseSensitive() {
        return letters != Letters.ALWAYS_LOWER && letters != Letters.IGNORED;
    }
}
