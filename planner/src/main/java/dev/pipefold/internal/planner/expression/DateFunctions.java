package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.expression.Faults.Chance;
import dev.pipefold.internal.planner.facts.Range;
import dev.pipefold.internal.planner.function.CalendarFunction;
import dev.pipefold.internal.planner.function.Parameter;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.TimeFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/** Moves dates and times. A guard stands around the distance, so that the engine never leaves the years 0001 to 9999. */
final class DateFunctions {
    private static final long DAY_SECONDS = 86_400;
    private static final long MOST_SECONDS = 10_000 * 366 * DAY_SECONDS;
    /** An expression is too short to leave the years by such steps. */
    private static final long SHORT_STEP_SECONDS = 15 * 366 * DAY_SECONDS;

    private static final LocalDateTime FIRST = LocalDate.of(1, 1, 1).atStartOfDay();
    private static final LocalDateTime END = LocalDate.of(10_000, 1, 1).atStartOfDay();
    private static final String CAUSE = "is outside the years 0001 to 9999";

    private final Context context;
    private final Expressions sql;
    private final Calls calls;
    private final Literals literals;

    DateFunctions(Context context) {
        this.context = context;
        this.sql = context.sql;
        this.calls = new Calls(context);
        this.literals = new Literals(context);
    }

    Term date(Term term) {
        Term moment = calls.as(Parameter.DAY, term);
        Term date = moment.is(Type.Simple.DATE) ? moment : new Coercion(context).cast(moment, Type.Simple.DATE, false);
        return context.isNearNow(term) ? context.nearNow(date) : date;
    }

    Term plusInterval(Term term, long seconds) {
        if (Math.abs(seconds) > MOST_SECONDS) {
            throw context.invalid("has an interval of more than 10,000 years", null);
        }
        Term moment = calls.as(Parameter.DAY, term);
        if (!moment.is(Type.Simple.DATE)) {
            Term distance = literals.number(BigDecimal.valueOf(seconds), Type.Simple.LONG);
            return moved(TimeFunction.PLUS_SECONDS, moment, distance, ChronoUnit.SECONDS, Chance.REAL);
        }
        if (seconds % DAY_SECONDS != 0) {
            throw context.invalid("can only move a date by whole days", null);
        }
        return plusDays(moment, literals.integer(seconds / DAY_SECONDS));
    }

    Term plusDays(Term term, Term count) {
        Term date = calls.as(Parameter.DATE, term);
        Term days = calls.as(Parameter.COUNT, count);
        Chance chance = context.faults.chance(range ->
                !range.apply(date.value()).plus(range.apply(days.value())).fits(Type.Simple.DATE));
        return moved(TimeFunction.PLUS_DAYS, date, days, ChronoUnit.DAYS, chance);
    }

    Term plusMonths(Term term, Term count) {
        return moved(
                CalendarFunction.ADD_MONTHS,
                calls.as(Parameter.DAY, term),
                calls.as(Parameter.COUNT, count),
                ChronoUnit.MONTHS,
                Chance.REAL);
    }

    /** Of a datetime or a timestamp, by a long that is far from the ends of its type. */
    Term plusSeconds(Term moment, Term seconds) {
        return moved(TimeFunction.PLUS_SECONDS, moment, seconds, ChronoUnit.SECONDS, Chance.REAL);
    }

    private Term moved(Routine function, Term from, Term by, ChronoUnit unit, Chance chance) {
        Optional<LocalDateTime> folded = Literals.momentOf(from)
                .flatMap(start -> by.number().map(steps -> start.plus(steps.longValue(), unit)))
                .filter(DateFunctions::isInRange);
        if (folded.isPresent()) {
            return literals.moment(folded.get(), from.type());
        }
        if (context.isNearNow(from)
                && by.number()
                        .filter(steps -> Math.abs(steps.doubleValue())
                                        * unit.getDuration().toSeconds()
                                < SHORT_STEP_SECONDS)
                        .isPresent()) {
            return context.nearNow(context.call(function, from.type(), from, by));
        }
        if (chance == Chance.NONE) {
            return context.call(function, from.type(), from, by);
        }
        Term start = context.brief(from);
        Term distance = context.brief(by);
        boolean raises = context.faults.raisesFor(start, distance);
        RexNode leaves = distance.number()
                .map(steps -> leaves(start, steps.longValue(), unit))
                .orElseGet(() -> unit == ChronoUnit.DAYS ? leaves(start, distance) : leaves(start, distance, unit));
        if (raises && chance == Chance.OTHER_ROWS) {
            return Term.of(
                    context.faults.raising(context.call(function, start.type(), start, distance)
                            .value()),
                    start,
                    distance);
        }
        if (!raises && chance == Chance.REAL) {
            context.faults.defer(leaves, CAUSE, start, distance);
        }
        RexNode guarded = raises
                ? context.faults.failingIf(leaves, distance.value(), CAUSE)
                : sql.when(sql.not(leaves), distance.value());
        return context.call(function, start.type(), start, Term.of(guarded, distance));
    }

    private static boolean isInRange(LocalDateTime moment) {
        return !moment.isBefore(FIRST) && moment.isBefore(END);
    }

    /** Whether so many steps lead out of the years. */
    private RexNode leaves(Term start, long steps, ChronoUnit unit) {
        LocalDateTime bound = (steps > 0 ? END : FIRST).minus(steps, unit);
        return isInRange(bound)
                ? sql.compare(
                        start.value(),
                        steps > 0 ? SqlStdOperatorTable.GREATER_THAN_OR_EQUAL : SqlStdOperatorTable.LESS_THAN,
                        literals.moment(bound, start.type()).value())
                : sql.isNotNull(start.value());
    }

    private RexNode leaves(Term start, Term steps, ChronoUnit unit) {
        Formulas formulas = new Formulas(context);
        return (unit == ChronoUnit.MONTHS
                        ? formulas.of(
                                "CAST(b AS long) + YEAR(a) * 12 + MONTH(a) NOT BETWEEN 13 AND 120000", start, steps)
                        : formulas.of(
                                "b + CAST(DATE(a) - DATE '1970-01-01' AS long) * 86400 + HOUR(a) * 3600 + MINUTE(a) * 60 + SECOND(a) NOT BETWEEN -62135596800 AND 253402300799",
                                start,
                                steps))
                .value();
    }

    /** Days are counted from 1970, since not every engine can count from the year 1. */
    private RexNode leaves(Term date, Term days) {
        RexNode day = context.brief(calls.of(
                        TimeFunction.DAYS_BETWEEN,
                        date,
                        literals.moment(LocalDate.EPOCH.atStartOfDay(), Type.Simple.DATE))
                .value());
        Range all = Range.of(Type.Simple.DATE);
        return sql.not(sql.and(
                sql.compare(
                        days.value(),
                        SqlStdOperatorTable.GREATER_THAN_OR_EQUAL,
                        context.plain(SqlStdOperatorTable.MINUS, sql.number(all.least()), day)),
                sql.compare(
                        days.value(),
                        SqlStdOperatorTable.LESS_THAN_OR_EQUAL,
                        context.plain(SqlStdOperatorTable.MINUS, sql.number(all.greatest()), day))));
    }
}
