package dev.pipefold.internal.planner.expression.syntax;

import static java.util.Objects.requireNonNullElse;

import dev.pipefold.internal.planner.function.TimeUnit;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code INTERVAL '3' DAY}, {@code INTERVAL 3 DAYS}, {@code INTERVAL '3 days'} and {@code INTERVAL '1 02:30' DAY TO MINUTE}. */
final class Intervals {
    private static final String UNIT = "(YEAR|QUARTER|MONTH|WEEK|DAY|HOUR|MINUTE|SECOND)S?\\b";
    static final Pattern LITERAL = Pattern.compile("(?i)INTERVAL\\b\\s*+(?:'([^']*+)'|([+-]?[\\d.]++)(?=\\s++" + UNIT
            + "))(?:\\s*+" + UNIT + "(?:\\s++TO\\s++" + UNIT + ")?(?:\\s*+\\(\\d\\))?)?");
    private static final Pattern AMOUNT =
            Pattern.compile("(?i)([+-]?)(\\d{1,12}(?:[ :-]\\d{1,2}){0,3})(?:\\s*" + UNIT + ")?");

    private Intervals() {}

    static Syntax.Literal of(MatchResult literal, Syntax.Place place) {
        InvalidExpressionException invalid = new InvalidExpressionException(
                place,
                "cannot use this interval",
                "An interval is a whole number of years, quarters, months, weeks, days, hours, minutes or seconds: INTERVAL '3' DAY.");
        Matcher amount = AMOUNT.matcher(
                requireNonNullElse(literal.group(1), literal.group(2)).strip());
        if (!amount.matches() || (amount.group(3) == null) == (literal.group(4) == null)) {
            throw invalid;
        }
        TimeUnit first = unitOf(requireNonNullElse(amount.group(3), literal.group(4)));
        TimeUnit last = literal.group(5) == null ? first : unitOf(literal.group(5));
        List<TimeUnit> units = Stream.of(TimeUnit.values())
                .filter(unit -> unit.compareTo(first) >= 0
                        && unit.compareTo(last) <= 0
                        && (unit != TimeUnit.QUARTER || first == last))
                .toList();
        String[] parts = amount.group(2).split("[ :-]", -1);
        if (parts.length != units.size() || first.countsMonths() != last.countsMonths()) {
            throw invalid;
        }
        long size = 0;
        for (int i = 0; i < parts.length; i++) {
            size += Long.parseLong(parts[i]) * units.get(i).size();
        }
        return new Syntax.Literal(
                first.countsMonths() ? Syntax.Literal.Kind.MONTHS : Syntax.Literal.Kind.INTERVAL,
                Long.toString(amount.group(1).equals("-") ? -size : size),
                place);
    }

    private static TimeUnit unitOf(String word) {
        return TimeUnit.named(word).orElseThrow();
    }
}
