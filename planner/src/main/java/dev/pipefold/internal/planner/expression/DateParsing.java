package dev.pipefold.internal.planner.expression;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.function.DateField;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.commons.lang3.StringUtils;

/**
 * Reads a date or a time by a pattern. Engines' own functions take 31 February, or fail the statement. So the text is cut into its
 * fields, which are put together as ISO text for the usual conversion to check.
 */
final class DateParsing {
    private final Context context;
    private final Formulas formulas;
    private final Literals literals;
    private final List<DateField.Part> parts;
    private final Map<DateField, Term> pieces = new EnumMap<>(DateField.class);
    private final List<RexNode> conditions = new ArrayList<>();

    DateParsing(Context context, Term pattern) {
        this.context = context;
        this.formulas = new Formulas(context);
        this.literals = new Literals(context);
        this.parts = DateFormats.partsOf(context, pattern);
    }

    Term parse(Term given, Type.Simple type) {
        Term text = Term.of(context.column(given.value()), given);
        cut(text);
        if (pieces.containsKey(DateField.OFFSET) && type != Type.Simple.TIMESTAMP) {
            throw context.invalid("reads an offset, which a " + type + " does not have", "Use TO_TIMESTAMP.");
        }
        boolean hasClock = pieces.keySet().stream().anyMatch(DateField::isOfClock);
        if (hasClock
                && type == Type.Simple.DATE
                && Stream.of(DateField.HOUR, DateField.BARE_HOUR, DateField.HALF_OF_DAY)
                        .noneMatch(pieces::containsKey)) {
            throw context.invalid("has minutes or seconds in its pattern, but no hour", "The month is MM.");
        }
        Term whole = new StringFunctions(context)
                .concat(hasClock || type != Type.Simple.DATE ? withClock(day(), type) : day());
        Term iso = new Term(context.sql.when(context.sql.and(conditions), whole.value()), true);
        Coercion coercion = new Coercion(context);
        Term value = coercion.cast(iso, hasClock && type == Type.Simple.DATE ? Type.Simple.DATETIME : type, true);
        for (DateField.Part part : parts) {
            if (part.field() == DateField.WEEKDAY || part.field() == DateField.SHORT_WEEKDAY) {
                Term day = coercion.cast(new StringFunctions(context).concat(day()), Type.Simple.DATE, true);
                value = formulas.of(
                        "CASE WHEN a = b THEN c END",
                        lower(formulas.of(DateFormats.formulaOf(part), day)),
                        lower(piece(part.field())),
                        value);
            }
        }
        return context.faults.checked(
                coercion.cast(value, type, false).value(), "has text that is no " + type + " of that pattern", text);
    }

    /** A field of no fixed width ends at the text after it. */
    private void cut(Term text) {
        Term rest = text;
        int start = 1;
        for (int i = 0; i < parts.size(); i++) {
            DateField.Part part = parts.get(i);
            Term piece;
            if (part.width() > 0) {
                piece = formulas.of(
                        "SUBSTRING(a, b, c)", rest, literals.integer(start), literals.integer(part.width()));
                start += part.width();
            } else {
                Term tail = context.brief(
                        start == 1 ? rest : formulas.of("SUBSTRING(a, b)", rest, literals.integer(start)));
                if (i == parts.size() - 1) {
                    keep(part, tail);
                    return;
                }
                if (parts.get(i + 1).field() != DateField.TEXT) {
                    throw context.invalid(
                            "cannot tell where '" + part.text() + "' ends in its pattern",
                            "Put a separator after it, or use two letters.");
                }
                Term end = formulas.of(
                        "NULLIF(POSITION(b IN a), 0)",
                        tail,
                        literals.string(parts.get(i + 1).text()));
                end = Term.of(context.named(end.value()), end);
                piece = formulas.of("CASE WHEN b > 1 THEN LEFT(a, b - 1) END", tail, end);
                rest = context.brief(formulas.of("SUBSTRING(a, b)", tail, end));
                start = 1;
            }
            keep(part, piece);
        }
        require("LENGTH(a) = b", rest, literals.integer(start - 1L));
    }

    private void keep(DateField.Part part, Term piece) {
        if (part.field() == DateField.TEXT) {
            require("a = b", piece, literals.string(part.text()));
        } else if (pieces.put(part.field(), piece) != null) {
            throw context.invalid("has '" + part.text() + "' twice in its pattern", null);
        }
    }

    private List<Term> day() {
        Term year = first(DateField.YEAR, DateField.SHORT_YEAR)
                .orElseThrow(() -> context.invalid("needs a year in its pattern", "Write yyyy."));
        Term month = first(DateField.MONTH, DateField.BARE_MONTH, DateField.SHORT_MONTH_NAME, DateField.MONTH_NAME)
                .orElseThrow(
                        () -> context.invalid("needs a month in its pattern", "The month is MM, and mm the minute."));
        return List.of(
                year,
                literals.string("-"),
                month,
                literals.string("-"),
                first(DateField.DAY, DateField.BARE_DAY).orElse(literals.string("01")));
    }

    private List<Term> withClock(List<Term> day, Type.Simple type) {
        if ((pieces.containsKey(DateField.CLOCK_HOUR) || pieces.containsKey(DateField.BARE_CLOCK_HOUR))
                != pieces.containsKey(DateField.HALF_OF_DAY)) {
            throw context.invalid("needs both hh and a in its pattern, or neither", "The hour from 0 to 23 is HH.");
        }
        Term zero = literals.string("00");
        Term colon = literals.string(":");
        List<Term> all = new ArrayList<>(day);
        all.addAll(List.of(
                literals.string("T"),
                first(DateField.HOUR, DateField.BARE_HOUR, DateField.CLOCK_HOUR, DateField.BARE_CLOCK_HOUR)
                        .orElse(zero),
                colon,
                first(DateField.MINUTE).orElse(zero),
                colon,
                first(DateField.SECOND).orElse(zero)));
        first(DateField.FRACTION).ifPresent(digits -> all.addAll(List.of(literals.string("."), digits)));
        if (type == Type.Simple.TIMESTAMP) {
            all.add(first(DateField.OFFSET).orElse(literals.string("Z")));
        }
        return all;
    }

    /** The one of some fields that the pattern has, as ISO writes it. */
    private Optional<Term> first(DateField... fields) {
        List<DateField> present = Stream.of(fields).filter(pieces::containsKey).toList();
        if (present.size() > 1) {
            throw context.invalid("has one field twice in its pattern", null);
        }
        return present.stream().findFirst().map(this::iso);
    }

    private Term iso(DateField field) {
        Term piece = piece(field);
        String twoDigits = "CASE LENGTH(a) WHEN 1 THEN '0' || a WHEN 2 THEN a END";
        return switch (field) {
            case SHORT_YEAR -> formulas.of("CASE WHEN a >= '69' THEN '19' ELSE '20' END || a", piece);
            case BARE_MONTH, BARE_DAY, BARE_HOUR -> formulas.of(twoDigits, piece);
            case SHORT_MONTH_NAME, MONTH_NAME ->
                lookUp(
                        lower(piece),
                        DateFormats.MONTHS.stream()
                                .map(name -> (field == DateField.MONTH_NAME ? name : name.substring(0, 3))
                                        .toLowerCase(Locale.ROOT))
                                .toList(),
                        1);
            case CLOCK_HOUR, BARE_CLOCK_HOUR ->
                lookUp(
                        formulas.of("a || b", formulas.of(twoDigits, piece), lower(piece(DateField.HALF_OF_DAY))),
                        IntStream.range(0, 24)
                                .mapToObj(hour -> twoDigits((hour + 11) % 12 + 1) + (hour < 12 ? "am" : "pm"))
                                .toList(),
                        0);
            case OFFSET ->
                formulas.of(
                        "CASE WHEN a = 'Z' OR a LIKE '+__' OR a LIKE '-__' OR a LIKE '+__:__' OR a LIKE '-__:__' THEN a"
                                + " WHEN a LIKE '+____' OR a LIKE '-____' THEN LEFT(a, 3) || ':' || SUBSTRING(a, 4) END",
                        piece);
            default -> piece;
        };
    }

    /** Two digits for a word's place among some, counted from the first. */
    private Term lookUp(Term word, List<String> words, int first) {
        return formulas.of(
                IntStream.range(0, words.size())
                        .mapToObj(i -> "WHEN '" + words.get(i) + "' THEN '" + twoDigits(first + i) + "'")
                        .collect(joining(" ", "CASE a ", " END")),
                Term.of(context.named(word.value()), word));
    }

    private static String twoDigits(int number) {
        return StringUtils.leftPad(Integer.toString(number), 2, '0');
    }

    private Term piece(DateField field) {
        return requireNonNull(pieces.get(field));
    }

    private Term lower(Term word) {
        return context.call(TextFunction.ASCII_LOWER, Type.Simple.STRING, word);
    }

    private void require(String formula, Term... operands) {
        conditions.add(formulas.of(formula, operands).value());
    }
}
