package dev.pipefold.internal.planner.expression;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.function.CalendarFunction;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.DateField;
import dev.pipefold.internal.planner.schema.Type;
import java.time.DayOfWeek;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a date or a time by a pattern: with the engine's own function where that is exact, and otherwise from the ISO text. */
final class DateFormats {
    static final List<String> MONTHS = Stream.of(Month.values())
            .map(month -> month.getDisplayName(TextStyle.FULL, Locale.ENGLISH))
            .toList();
    private static final List<String> WEEKDAYS = Stream.of(DayOfWeek.values())
            .map(day -> day.getDisplayName(TextStyle.FULL, Locale.ENGLISH))
            .toList();

    private final Context context;
    private final Term pattern;
    private final List<DateField.Part> parts;

    DateFormats(Context context, Term pattern) {
        this.context = context;
        this.pattern = pattern;
        this.parts = partsOf(context, pattern);
    }

    static List<DateField.Part> partsOf(Context context, Term pattern) {
        return DateField.parse(
                context.literal(pattern, "the pattern"),
                letters -> context.invalid(
                        "cannot use '" + letters + "' in a pattern of dates",
                        "Patterns are java.time's, such as 'yyyy-MM-dd HH:mm:ss'. They take yyyy, yy, M to MMMM, d, dd, EEE, EEEE, H, HH, h, hh, a, mm, ss, S and X."));
    }

    Term format(Term given) {
        for (DateField.Part part : parts) {
            if ((given.is(Type.Simple.DATE) && part.field().isOfClock())
                    || (part.field() == DateField.OFFSET && !given.is(Type.Simple.TIMESTAMP))) {
                throw context.invalid(
                        "cannot write '" + part.text() + "' of a " + given.type(),
                        part.field() == DateField.MINUTE ? "The month is MM." : null);
            }
        }
        Term moment = given.is(Type.Simple.DATE) ? given : new Calendar(context).clockOf(given);
        if (context.sql.spells(CalendarFunction.FORMAT, Type.Simple.STRING, moment.value(), pattern.value())) {
            return context.call(CalendarFunction.FORMAT, Type.Simple.STRING, moment, pattern);
        }
        Term value = context.brief(moment);
        Term text = context.brief(context.call(Conversion.TEMPORAL_TO_STRING, Type.Simple.STRING, value));
        Term all = new StringFunctions(context)
                .concat(parts.stream()
                        .map(part -> part.field() == DateField.TEXT
                                ? new Literals(context).string(part.text())
                                : new Formulas(context).of(formulaOf(part), value, text))
                        .toList());
        return parts.stream().allMatch(part -> part.field() == DateField.TEXT || part.field() == DateField.OFFSET)
                ? new Formulas(context).of("CASE WHEN a IS NOT NULL THEN b END", value, all)
                : Term.of(all.value(), value);
    }

    /** Of a value {@code a}, and its ISO text {@code b}. */
    static String formulaOf(DateField.Part part) {
        return switch (part.field()) {
            case YEAR -> "SUBSTRING(b, 1, 4)";
            case SHORT_YEAR -> "SUBSTRING(b, 3, 2)";
            case MONTH -> "SUBSTRING(b, 6, 2)";
            case BARE_MONTH -> "CAST(MONTH(a) AS string)";
            case SHORT_MONTH_NAME, MONTH_NAME -> nameBy("MONTH(a)", MONTHS, part);
            case DAY -> "SUBSTRING(b, 9, 2)";
            case BARE_DAY -> "CAST(DAY(a) AS string)";
            case SHORT_WEEKDAY, WEEKDAY -> nameBy("EXTRACT(ISODOW FROM a)", WEEKDAYS, part);
            case HOUR -> "SUBSTRING(b, 12, 2)";
            case BARE_HOUR -> "CAST(HOUR(a) AS string)";
            case CLOCK_HOUR -> "SUBSTRING(CAST((HOUR(a) + 11) % 12 + 101 AS string), 2)";
            case BARE_CLOCK_HOUR -> "CAST((HOUR(a) + 11) % 12 + 1 AS string)";
            case HALF_OF_DAY -> "CASE WHEN HOUR(a) < 12 THEN 'AM' WHEN HOUR(a) >= 12 THEN 'PM' END";
            case MINUTE -> "SUBSTRING(b, 15, 2)";
            case SECOND -> "SUBSTRING(b, 18, 2)";
            case FRACTION -> "SUBSTRING(b || '.000000', 21, " + part.width() + ")";
            case OFFSET, TEXT -> "'Z'";
        };
    }

    private static String nameBy(String number, List<String> names, DateField.Part part) {
        return IntStream.range(0, names.size())
                .mapToObj(i -> "WHEN " + (i + 1) + " THEN '"
                        + (part.width() > 0 ? names.get(i).substring(0, part.width()) : names.get(i)) + "'")
                .collect(joining(" ", "CASE " + number + " ", " END"));
    }
}
