package dev.pipefold.internal.dialects.engine.common;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells whether a cast to an engine's own type would cut or round a string. Another spelling of the same value is no change. */
public final class CastChanges {
    public static final Spelling NONE = Spelling.refused("the type keeps whatever it takes");

    private static final Pattern KEEPS_ALL = Pattern.compile(
            "(?is)(uuid|uniqueidentifier|jsonb?|variant|xml|inet[46]?|cidr|macaddr8?|ipaddress|ipv[46]|tsvector|tsquery|ltree|hstore"
                    + "|geometry|geography|citext|varchar|character|text|string|(int[48]|num|date)(multi)?range)\\b.*");
    private static final Pattern LABELS = Pattern.compile("(?is)enum(8|16)?\\b.*");
    private static final Pattern CLOCKS = Pattern.compile("(?is)(interval|time|datetime|ts(tz)?(multi)?range).*");
    private static final Pattern DIGITS = Pattern.compile("\\((\\d)[^()]*\\)[^()]*\\z");

    private CastChanges() {}

    /** The test of whether a cast to a native type changes a string.
     *
     * @param back the string {@code {0}} after the cast, as text again
     * @param digitsOf leaves the digits 1 to 9 of a text. Any rounding changes them, and no padding does
     * @param finds tests whether {@code {0}} holds a match of a pattern
     */
    public static Spelling of(
            Type.Scalar target, String back, UnaryOperator<String> digitsOf, UnaryOperator<String> finds) {
        String name = ((Type.Native) target).name();
        if (KEEPS_ALL.matcher(name).matches()) {
            return NONE;
        }
        if (LABELS.matcher(name).matches()) {
            return sql(back + " <> {0}");
        }
        if (!CLOCKS.matcher(name).matches()) {
            return sql(digitsOf.apply(back) + "\n  <> " + digitsOf.apply("{0}"));
        }
        String finer = finds.apply("[.][0-9]{" + fractionOf(name) + "}0*[1-9]");
        boolean dropsZone = name.matches("(?i)time(stamp)?(_ns|\\(\\d+\\))?");
        return sql(dropsZone ? finer + " OR " + finds.apply(":[0-9.]+ ?[+-][0-9:]*[1-9]") : finer);
    }

    private static String fractionOf(String name) {
        Matcher digits = DIGITS.matcher(name);
        return digits.find() ? digits.group(1) : name.matches("(?i).*_ns") ? "9" : "6";
    }
}
