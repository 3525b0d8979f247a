package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.function.Parameter;
import dev.pipefold.internal.planner.function.TimeFunction;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;

/** Moves dates and times. */
final class DateFunctions {
    private static final long DAY_SECONDS = 86_400;
    private static final long MOST_SECONDS = 10_000 * 366 * DAY_SECONDS;

    private final Context context;
    private final Calls calls;
    private final Literals literals;

    DateFunctions(Context context) {
        this.context = context;
        this.calls = new Calls(context);
        this.literals = new Literals(context);
    }

    Term date(Term term) {
        return new Coercion(context).cast(calls.as(Parameter.DAY, term), Type.Simple.DATE, false);
    }

    Term plusInterval(Term term, long seconds) {
        if (Math.abs(seconds) > MOST_SECONDS) {
            throw context.invalid("has an interval of more than 10,000 years", null);
        }
        Term moment = calls.as(Parameter.DAY, term);
        if (!moment.is(Type.Simple.DATE)) {
            return calls.of(
                    TimeFunction.PLUS_SECONDS, moment, literals.number(BigDecimal.valueOf(seconds), Type.Simple.LONG));
        }
        if (seconds % DAY_SECONDS != 0) {
            throw context.invalid("can only move a date by whole days", null);
        }
        return calls.of(TimeFunction.PLUS_DAYS, moment, literals.integer(seconds / DAY_SECONDS));
    }
}
