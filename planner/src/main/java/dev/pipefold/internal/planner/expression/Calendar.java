package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.function.CalendarFunction;
import dev.pipefold.internal.planner.function.Parameter;
import dev.pipefold.internal.planner.function.TimeFunction;
import dev.pipefold.internal.planner.function.TimeUnit;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;

/** Builds the functions of months, weeks and zones. */
final class Calendar {
    private static final Type.Simple DATETIME = Type.Simple.DATETIME;
    private static final Type.Simple TIMESTAMP = Type.Simple.TIMESTAMP;
    private static final long MICROSECONDS = 1_000_000;

    private final Context context;
    private final Calls calls;
    private final Literals literals;
    private final DateFunctions dates;
    private final Formulas formulas;

    Calendar(Context context) {
        this.context = context;
        this.calls = new Calls(context);
        this.literals = new Literals(context);
        this.dates = new DateFunctions(context);
        this.formulas = new Formulas(context);
    }

    Term call(CalendarFunction function, List<Term> terms) {
        return switch (function) {
            case NOW -> context.now();
            case TODAY -> dates.date(context.now());
            case DATE_TRUNC -> truncated(unitOf(terms.get(0)), calls.as(Parameter.DAY, terms.get(1)));
            case ADD_MONTHS -> dates.plusMonths(terms.get(0), terms.get(1));
            case TIMESTAMP_ADD ->
                plus(
                        unitOf(terms.get(0)),
                        calls.as(Parameter.COUNT, terms.get(1)),
                        calls.as(Parameter.DAY, terms.get(2)));
            case TIMESTAMP_DIFF -> difference(unitOf(terms.get(0)), terms.get(1), terms.get(2));
            case ISO_YEAR ->
                formulas.of(
                        "YEAR(a) + CASE WHEN MONTH(a) = 1 AND b > 50 THEN -1 WHEN MONTH(a) = 12 AND b = 1 THEN 1 ELSE 0 END",
                        terms.get(0),
                        call(CalendarFunction.WEEK, terms));
            case WEEKDAY_FROM_SUNDAY -> formulas.of("EXTRACT(ISODOW FROM a) % 7", terms.get(0));
            case EPOCH -> formulas.of("a * 0.000001", microsecondsSince1970(calls.as(Parameter.DAY, terms.get(0))));
            case AT_TIME_ZONE ->
                inZone(calls.as(Parameter.DAY, terms.get(0)), context.literal(terms.get(1), "the zone"));
            case FORMAT -> new DateFormats(context, terms.get(1)).format(calls.as(Parameter.DAY, terms.get(0)));
            case TO_DATE, TO_DATETIME, TO_TIMESTAMP ->
                new DateParsing(context, terms.get(1))
                        .parse(
                                calls.as(Parameter.TEXT, terms.get(0)),
                                function == CalendarFunction.TO_DATE
                                        ? Type.Simple.DATE
                                        : function == CalendarFunction.TO_DATETIME ? DATETIME : TIMESTAMP);
            default -> calls.of(function, dates.date(terms.get(0)));
        };
    }

    /** A date's midnight, or a timestamp's time in UTC. */
    Term clockOf(Term moment) {
        return moment.is(DATETIME)
                ? moment
                : Literals.momentOf(moment)
                        .map(known -> literals.moment(known, DATETIME))
                        .orElseGet(() -> context.call(
                                moment.is(TIMESTAMP) ? CalendarFunction.UTC_CLOCK : CalendarFunction.MIDNIGHT,
                                DATETIME,
                                moment));
    }

    /** A date or a datetime in UTC. */
    Term instantOf(Term moment) {
        return moment.is(TIMESTAMP)
                ? moment
                : Literals.momentOf(moment)
                        .map(known -> literals.moment(known, TIMESTAMP))
                        .orElseGet(() -> context.call(CalendarFunction.FROM_UTC_CLOCK, TIMESTAMP, clockOf(moment)));
    }

    Term microsecondsSince1970(Term moment) {
        return microseconds(literals.moment(LocalDate.EPOCH.atStartOfDay(), DATETIME), moment);
    }

    private Term microseconds(Term earlier, Term later) {
        return context.call(CalendarFunction.MICROSECONDS_BETWEEN, Type.Simple.LONG, clockOf(later), clockOf(earlier));
    }

    private TimeUnit unitOf(Term term) {
        String word = context.literal(term, "the unit");
        return TimeUnit.named(word)
                .orElseThrow(() -> context.invalid(
                        "has no unit '" + word + "'",
                        Suggestions.hint(
                                word,
                                "units",
                                Stream.of(TimeUnit.values()).map(TimeUnit::word).toList())));
    }

    private Term truncated(TimeUnit unit, Term moment) {
        if (moment.is(Type.Simple.DATE) && unit.compareTo(TimeUnit.DAY) >= 0) {
            return moment;
        }
        Term start = context.call(CalendarFunction.DATE_TRUNC, moment.type(), moment, literals.string(unit.word()));
        return context.isNearNow(moment) ? context.nearNow(start) : start;
    }

    private Term plus(TimeUnit unit, Term count, Term moment) {
        if (unit.countsMonths()) {
            return dates.plusMonths(moment, times(count, unit.size()));
        }
        if (!moment.is(Type.Simple.DATE)) {
            return dates.plusSeconds(moment, times(formulas.of("CAST(a AS long)", count), unit.size()));
        }
        if (unit.isBelowDay()) {
            throw context.invalid("can only move a date by whole days", null);
        }
        return dates.plusDays(moment, times(count, unit.size() / TimeUnit.DAY.size()));
    }

    private Term times(Term count, long factor) {
        return factor == 1 ? count : formulas.of("a * b", count, literals.integer(factor));
    }

    /** A month counts as 32 days, so that one division tells whether the last is whole. */
    private Term difference(TimeUnit unit, Term first, Term second) {
        Term earlier = context.brief(calls.as(Parameter.DAY, first));
        Term later = context.brief(calls.as(Parameter.DAY, second));
        boolean ofDates = earlier.is(Type.Simple.DATE) && later.is(Type.Simple.DATE) && !unit.isBelowDay();
        long day = ofDates ? 1 : TimeUnit.DAY.size() * MICROSECONDS;
        if (!unit.countsMonths()) {
            return over(
                    ofDates ? formulas.of("CAST(b - a AS long)", earlier, later) : microseconds(earlier, later),
                    ofDates ? unit.size() / TimeUnit.DAY.size() : unit.size() * MICROSECONDS);
        }
        Term months = formulas.of("CAST((YEAR(b) - YEAR(a)) * 12 + MONTH(b) - MONTH(a) AS long)", earlier, later);
        Term rest = ofDates
                ? formulas.of("DAY(b) - DAY(a)", earlier, later)
                : formulas.of("b - a", intoMonth(earlier), intoMonth(later));
        return over(formulas.of("a + b", times(months, 32 * day), rest), 32 * day * unit.size());
    }

    private Term intoMonth(Term moment) {
        return microseconds(truncated(TimeUnit.MONTH, dates.date(moment)), moment);
    }

    private Term over(Term whole, long divisor) {
        return divisor == 1 ? whole : formulas.of("a / b", whole, literals.integer(divisor));
    }

    private Term inZone(Term moment, String zone) {
        if (zone.matches("(?i)UTC|GMT|Z|[+-](0\\d|1[0-5])(:[0-5]\\d)?")) {
            int seconds =
                    Character.isLetter(zone.charAt(0)) ? 0 : ZoneOffset.of(zone).getTotalSeconds();
            Term clock = clockOf(moment);
            Term moved = seconds == 0 ? clock : dates.plusInterval(clock, moment.is(TIMESTAMP) ? seconds : -seconds);
            return moment.is(TIMESTAMP) ? moved : instantOf(moved);
        }
        List<String> zones = ZoneId.getAvailableZoneIds().stream()
                .filter(name -> name.contains("/") && !name.startsWith("SystemV"))
                .sorted()
                .toList();
        if (!zones.contains(zone)) {
            throw context.invalid(
                    "has no time zone '" + zone + "'",
                    "Write one such as '" + Suggestions.nearest(zone, zones).orElseThrow() + "', 'UTC' or '+01:00'.");
        }
        Term name = literals.string(zone);
        Term inYears = withinYears(context.brief(moment));
        if (moment.is(TIMESTAMP)) {
            return context.call(CalendarFunction.CLOCK_IN_ZONE, DATETIME, inYears, name);
        }
        Term clock = context.brief(clockOf(inYears));
        if (context.sql.spells(CalendarFunction.FROM_CLOCK_IN_ZONE, TIMESTAMP, clock.value(), name.value())) {
            return context.call(CalendarFunction.FROM_CLOCK_IN_ZONE, TIMESTAMP, clock, name);
        }
        Term byLater = context.brief(byOffsetAt(clock, name, TimeUnit.DAY.size()));
        return formulas.of(
                "CASE WHEN a = b THEN c ELSE d END",
                context.call(CalendarFunction.CLOCK_IN_ZONE, DATETIME, byLater, name),
                clock,
                byLater,
                byOffsetAt(clock, name, -TimeUnit.DAY.size()));
    }

    /** Two days at each end are room for any offset. */
    private Term withinYears(Term moment) {
        return context.isNearNow(moment)
                ? moment
                : context.faults.checked(
                        formulas.of(
                                        "CASE WHEN DATE(a) BETWEEN DATE '0001-01-03' AND DATE '9999-12-29' THEN a END",
                                        moment)
                                .value(),
                        "is too near the ends of the years 0001 to 9999",
                        moment);
    }

    /** The instant of a clock's time, by the offset that the zone has so many seconds away. */
    private Term byOffsetAt(Term clock, Term zone, int seconds) {
        Term instant = instantOf(clock);
        Term away = context.brief(context.call(
                TimeFunction.PLUS_SECONDS,
                TIMESTAMP,
                instant,
                literals.number(BigDecimal.valueOf(seconds), Type.Simple.LONG)));
        Term behind = over(
                microseconds(context.call(CalendarFunction.CLOCK_IN_ZONE, DATETIME, away, zone), away), MICROSECONDS);
        return context.call(TimeFunction.PLUS_SECONDS, TIMESTAMP, instant, behind);
    }
}
