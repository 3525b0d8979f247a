package dev.pipefold.internal.planner.function;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The units of intervals, truncations and differences, from the longest. */
public enum TimeUnit {
    YEAR(12),
    QUARTER(3),
    MONTH(1),
    WEEK(604_800),
    DAY(86_400),
    HOUR(3_600),
    MINUTE(60),
    SECOND(1);

    private final int size;

    TimeUnit(int size) {
        this.size = size;
    }

    /** In any letter case, and in the plural too. */
    public static Optional<TimeUnit> named(String word) {
        return Stream.of(values())
                .filter(unit -> word.matches("(?i)" + unit.name() + "S?"))
                .findFirst();
    }

    /** The unit that a call's second operand names. */
    public static TimeUnit of(Signature call) {
        return named(call.constant(1).orElseThrow()).orElseThrow();
    }

    public boolean countsMonths() {
        return compareTo(MONTH) <= 0;
    }

    public boolean isBelowDay() {
        return compareTo(DAY) > 0;
    }

    /** In months or in seconds. */
    public int size() {
        return size;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
