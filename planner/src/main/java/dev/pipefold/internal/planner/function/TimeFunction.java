package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.function;
import static dev.pipefold.internal.planner.function.Entry.internal;
import static dev.pipefold.internal.planner.function.Entry.operator;

import dev.pipefold.internal.planner.schema.Type;

/** The functions of dates and times. A timestamp's parts are those in UTC. */
@SuppressWarnings("ImmutableEnumChecker")
public enum TimeFunction implements Routine {
    YEAR(part("YEAR(x); EXTRACT(YEAR FROM x)", Parameter.DAY, "YEAR")
            .doc("An int, as the other parts are. `EXTRACT` takes each of them")),
    MONTH(part("MONTH(x)", Parameter.DAY, "MONTH").doc("From 1")),
    DAY(part("DAY(x)", Parameter.DAY, "DAY", "DAYOFMONTH").doc("Of the month")),
    DAY_OF_YEAR(part("DAYOFYEAR(x)", Parameter.DAY, "DOY").doc("From 1. It is `DOY` in `EXTRACT`")),
    HOUR(part("HOUR(x)", Parameter.CLOCK, "HOUR").doc("From 0 to 23")),
    MINUTE(part("MINUTE(x)", Parameter.CLOCK, "MINUTE").doc("From 0 to 59")),
    SECOND(part("SECOND(x)", Parameter.CLOCK, "SECOND").doc("Without its fraction")),
    DATE_OF(function("DATE(x); CAST(x AS DATE)")
            .takes(Parameter.DAY)
            .gives(Type.Simple.DATE)
            .spelled("CAST(@IN_UTC({0}) AS DATE)")
            .doc("The day of a datetime or a timestamp")),
    /** Its spelling sees a datetime or a timestamp, and a long. */
    PLUS_SECONDS(operator("x + INTERVAL '3' DAY; x - INTERVAL '1 02:30' DAY TO MINUTE")
            .keepsType()
            .faultIfNull("is outside the years 0001 to 9999")
            .doc("Whole weeks, days, hours, minutes or seconds. A date takes only whole days")),
    PLUS_DAYS(operator("date + n; date - n")
            .takes(Parameter.DATE, Parameter.COUNT)
            .keepsType()
            .faultIfNull("is outside the years 0001 to 9999")
            .spelled("{0} + CASE WHEN {1} BETWEEN DATE '0001-01-01' - {0} AND DATE '9999-12-31' - {0} THEN {1} END")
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
        return function(usage, otherNames)
                .takes(of)
                .gives(Type.Simple.INT)
                .spelled("EXTRACT(" + unit + " FROM @IN_UTC({0}))");
    }
}
