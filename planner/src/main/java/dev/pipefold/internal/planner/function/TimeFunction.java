package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.function;
import static dev.pipefold.internal.planner.function.Entry.internal;
import static dev.pipefold.internal.planner.function.Entry.operator;

import dev.pipefold.internal.planner.schema.Type;

/** The functions of dates and times. A timestamp's parts are those in UTC. */
@SuppressWarnings("ImmutableEnumChecker")
public enum TimeFunction implements Routine {
    YEAR(part("YEAR(x); EXTRACT(YEAR FROM x)", Parameter.DAY, "YEAR")
            .between(-10_000_000, 10_000_000)
            .doc("An int, as the other parts are. `EXTRACT` takes each of them")),
    MONTH(part("MONTH(x)", Parameter.DAY, "MONTH").between(0, 12).doc("From 1")),
    DAY(part("DAY(x)", Parameter.DAY, "DAY", "DAYOFMONTH").between(0, 31).doc("Of the month")),
    DAY_OF_YEAR(part("DAYOFYEAR(x)", Parameter.DAY, "DOY").between(0, 366).doc("From 1. It is `DOY` in `EXTRACT`")),
    HOUR(part("HOUR(x)", Parameter.CLOCK, "HOUR").between(-999, 999).doc("From 0 to 23")),
    MINUTE(part("MINUTE(x)", Parameter.CLOCK, "MINUTE").between(-59, 59).doc("From 0 to 59")),
    SECOND(part("SECOND(x)", Parameter.CLOCK, "SECOND").between(-60, 60).doc("Without its fraction")),
    DATE_OF(function("DATE(x); CAST(x AS DATE)")
            .takes(Parameter.DAY)
            .gives(Type.Simple.DATE)
            .spelled("CAST(@IN_UTC({0}) AS DATE)")
            .doc("The day of a datetime or a timestamp")),
    /** Its spelling sees a datetime or a timestamp, and a long that keeps it within the years 0001 to 9999. */
    PLUS_SECONDS(operator("x + INTERVAL '3' DAY; x - INTERVAL '1 02:30' DAY TO MINUTE")
            .keepsType()
            .doc("Whole weeks, days, hours, minutes or seconds. A date takes only whole days")),
    /** Its spelling sees only days that keep the date within those years. */
    PLUS_DAYS(operator("date + n; date - n")
            .takes(Parameter.DATE, Parameter.COUNT)
            .keepsType()
            .spelled("{0} + {1}")
            .doc("The date `n` days later or earlier")),

    DAYS_BETWEEN(function("DATEDIFF(later, earlier); later - earlier")
            .takes(Parameter.DATE, Parameter.DATE)
            .gives(Type.Simple.INT)
            .spelled("{0} - {1}")
            .doc("The days between two dates")),

    /** A value whose parts the engine gives as those of a timestamp in UTC. Any other type stays as it is. */
    IN_UTC(internal()
            .keepsType()
            .spelled(call -> call.source() == Type.Simple.TIMESTAMP ? "{0} AT TIME ZONE 'UTC'" : "{0}"));

    private final Entry entry;

    TimeFunction(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }

    private static Entry part(String usage, Parameter of, String unit, String... otherNames) {
        return function(usage, otherNames).takes(of).spelled("EXTRACT(" + unit + " FROM @IN_UTC({0}))");
    }
}
