package dev.pipefold.internal.dialects.engine.h2;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.planner.function.CalendarFunction;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.TimeUnit;

/** Months, weeks and zones on H2, whose casts between timestamps and datetimes follow the session's zone. Text does not. */
final class H2Calendar {
    private H2Calendar() {}

    static Spelling spell(CalendarFunction function, Signature call) {
        return switch (function) {
            case TRUNCATED ->
                sql("DATE_TRUNC(" + (TimeUnit.of(call) == TimeUnit.WEEK ? "ISO_WEEK" : TimeUnit.of(call)) + ", {0})");
            case WEEK -> sql("ISO_WEEK({0})");
            case ISO_WEEKDAY -> sql("ISO_DAY_OF_WEEK({0})");
            case UTC_CLOCK -> sql("@CLOCK_IN_ZONE({0}, 'UTC')");
            case FROM_UTC_CLOCK -> sql("CAST(CAST({0} AS VARCHAR) || '+00' AS {type})");
            case CLOCK_IN_ZONE ->
                sql("CAST(REGEXP_REPLACE(CAST({0} AT TIME ZONE {1} AS VARCHAR), '[-+][0-9:]+$', '') AS {type})");
            default -> call.standard();
        };
    }
}
