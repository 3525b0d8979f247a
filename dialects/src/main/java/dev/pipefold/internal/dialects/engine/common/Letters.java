package dev.pipefold.internal.dialects.engine.common;

import dev.pipefold.internal.planner.function.TextFunction;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Unicode's case mappings, for the engines that know only some. */
public final class Letters {
    /** No later plane has letters with case. */
    private static final int END = 0x20000;

    /** The letters of living languages whose capital is several characters. */
    private static final String EXPANDING = "ßΐΰ";

    private Letters() {}

    /** What UPPER or LOWER makes of one character. */
    public static String mapped(TextFunction function, int letter) {
        String text = Character.toString(letter);
        return function == TextFunction.UPPER ? text.toUpperCase(Locale.ROOT) : text.toLowerCase(Locale.ROOT);
    }

    /** The characters past ASCII that UPPER or LOWER changes. */
    public static IntStream changedBy(TextFunction function) {
        return IntStream.range(0x80, END)
                .filter(Letters::hasCase)
                .filter(letter -> !mapped(function, letter).equals(Character.toString(letter)));
    }

    public static boolean expands(TextFunction function, int letter) {
        return mapped(function, letter).codePoints().count() > 1;
    }

    /** Text in which the common letters that become several are mapped already, for an engine that maps one to one. */
    public static String expanded(TextFunction function, String text, UnaryOperator<String> literal) {
        String result = text;
        for (char letter : (function == TextFunction.UPPER ? EXPANDING : "İ").toCharArray()) {
            result = "REPLACE(%s, %s, %s)"
                    .formatted(result, literal.apply(String.valueOf(letter)), literal.apply(mapped(function, letter)));
        }
        return result;
    }

    /** Whether a letter becomes several, and is not one of those that {@link #expanded} maps. */
    public static boolean isLeftUnexpanded(TextFunction function, int letter) {
        return function == TextFunction.UPPER && expands(function, letter) && EXPANDING.indexOf(letter) < 0;
    }

    /** A class in brackets, for a regular expression or GLOB, of exactly the changed letters that pass a test. */
    public static String classOf(TextFunction function, IntPredicate test) {
        return classOf(changedBy(function).filter(test), between -> false);
    }

    /** A class of ascending characters. To be shorter, a range may span others that pass a test. */
    public static String classOf(IntStream characters, IntPredicate maySpan) {
        int[] members = characters.toArray();
        StringBuilder ranges = new StringBuilder("[");
        int first = 0;
        for (int last = 0; last < members.length; last++) {
            if (last + 1 < members.length
                    && IntStream.range(members[last] + 1, members[last + 1]).allMatch(maySpan)) {
                continue;
            }
            ranges.appendCodePoint(members[first]);
            if (last > first) {
                ranges.append('-').appendCodePoint(members[last]);
            }
            first = last + 1;
        }
        return ranges.append(']').toString();
    }

    public static boolean hasCase(int character) {
        return Character.isLowerCase(character) || Character.isUpperCase(character) || Character.isTitleCase(character);
    }
}
