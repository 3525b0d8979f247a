package dev.pipefold.internal.planner.expression;

import static java.util.Objects.requireNonNullElse;

import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoField;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.Strings;

/** Types and checks constants. */
final class Literals {
    private static final String CLOCK = "\\d\\d:\\d\\d(?::\\d\\d(?:\\.\\d{1,6})?)?";
    private static final Pattern MOMENT =
            Pattern.compile("(?i)(\\d{4}-\\d\\d-\\d\\d)(?:[T ](" + CLOCK + ") ?(Z|[+-]\\d\\d(?::\\d\\d)?)?)?");
    private static final int LONGEST_NUMBER = 1000;
    private static final int LAST_YEAR = 9999;

    private final Context context;

    Literals(Context context) {
        this.context = context;
    }

    Term of(Syntax.Literal literal) {
        String text = literal.text();
        return switch (literal.kind()) {
            case NULL -> new Term(context.sql.string(""), true, null, Term.Typing.NONE);
            case BOOLEAN -> Term.literal(context.sql.bool(Boolean.parseBoolean(text)), text);
            case NUMBER -> number(text);
            case STRING -> string(text);
            case DATE -> temporal(text, Type.Simple.DATE);
            case TIME -> temporal(text, Type.Simple.TIME);
            case DATETIME -> temporal(text, Type.Simple.DATETIME);
            case TIMESTAMP -> {
                Matcher moment = MOMENT.matcher(text);
                yield temporal(
                        text,
                        moment.matches() && moment.group(3) != null ? Type.Simple.TIMESTAMP : Type.Simple.DATETIME);
            }
            case INTERVAL, MONTHS ->
                throw context.invalid("can only add an interval to a date or a timestamp, or subtract it", null);
        };
    }

    Term string(String text) {
        return Term.literal(context.sql.string(text), text);
    }

    Term integer(long value) {
        return Term.literal(context.sql.integer(value), Long.toString(value));
    }

    /** A number as a long, a decimal that holds it, or a double. */
    Term number(BigDecimal value, Type.Scalar type) {
        if (Types.isInteger(type)) {
            return type == Type.Simple.INT
                    ? integer(value.longValue())
                    : Term.literal(
                            context.digitsAsLong(value.setScale(0)),
                            value.setScale(0).toPlainString());
        }
        return typed(
                type instanceof Type.Decimal decimal
                        ? value.setScale(decimal.scale()).toPlainString()
                        : Double.toString(value.doubleValue()),
                type);
    }

    private Term number(String text) {
        if (text.length() > LONGEST_NUMBER || Double.isInfinite(Double.parseDouble(text))) {
            throw context.invalid("has a number that is too large for a double", null);
        }
        if (text.contains("e") || text.contains("E")) {
            return typed(Double.toString(Double.parseDouble(text) + 0.0), Type.Simple.DOUBLE);
        }
        BigDecimal value = new BigDecimal(text);
        if (!text.contains(".") && value.toBigInteger().bitLength() < Long.SIZE) {
            return integer(value.longValue());
        }
        if (digitsOf(value).precision() > Coercion.MOST_DIGITS) {
            throw context.invalid(
                    "has a number of more than " + Coercion.MOST_DIGITS + " digits",
                    "Write it with an exponent, as a double: 1.5e40.");
        }
        return number(value, digitsOf(value));
    }

    static Type.Decimal digitsOf(BigDecimal value) {
        return new Type.Decimal(Math.max(value.precision(), value.scale()), value.scale());
    }

    /** Text without a time is midnight, and text without a zone is in UTC. */
    Term temporal(String text, Type.Simple type) {
        try {
            if (type == Type.Simple.TIME && text.matches(CLOCK)) {
                return typed(clock(LocalTime.parse(text)), type);
            }
            Matcher parts = MOMENT.matcher(text.replaceFirst("^(\\d{4})-(\\d)-", "$1-0$2-")
                    .replaceFirst("^(\\d{4}-\\d\\d)-(\\d)\\b", "$1-0$2"));
            if (type == Type.Simple.TIME
                    || !parts.matches()
                    || (type == Type.Simple.DATE && parts.group(2) != null)
                    || (type == Type.Simple.DATETIME && parts.group(3) != null)) {
                throw new DateTimeException(text);
            }
            LocalDateTime moment = LocalDate.parse(parts.group(1))
                    .atTime(LocalTime.parse(requireNonNullElse(parts.group(2), "00:00")))
                    .minusSeconds(ZoneOffset.of(
                                    requireNonNullElse(parts.group(3), "Z").toUpperCase(Locale.ROOT))
                            .getTotalSeconds());
            if (moment.getYear() < 1 || moment.getYear() > LAST_YEAR) {
                throw new DateTimeException(text);
            }
            return moment(moment, type);
        } catch (DateTimeException e) {
            String example = switch (type) {
                case DATE -> "2024-01-31";
                case TIME -> "13:45:00";
                case TIMESTAMP -> "2024-01-31 13:45:00+01:00";
                default -> "2024-01-31 13:45:00";
            };
            throw context.invalid("cannot read '" + text + "' as a " + type, "Write it like '" + example + "'.");
        }
    }

    /** A date, a datetime, or a timestamp in UTC. */
    Term moment(LocalDateTime moment, Type.Scalar type) {
        String time = type == Type.Simple.DATE ? "" : "T" + clock(moment.toLocalTime());
        return typed(moment.toLocalDate() + time + (type == Type.Simple.TIMESTAMP ? "Z" : ""), type);
    }

    /** The value of a constant date, datetime or timestamp. */
    static Optional<LocalDateTime> momentOf(Term term) {
        return Optional.ofNullable(term.constant())
                .map(text -> term.is(Type.Simple.DATE)
                        ? LocalDate.parse(text).atStartOfDay()
                        : LocalDateTime.parse(Strings.CS.removeEnd(text, "Z")));
    }

    private static String clock(LocalTime time) {
        return DateTimeFormatter.ofPattern(
                        time.get(ChronoField.MICRO_OF_SECOND) == 0 ? "HH:mm:ss" : "HH:mm:ss.SSSSSS", Locale.ROOT)
                .format(time);
    }

    private Term typed(String text, Type.Scalar type) {
        return Term.literal(context.sql.call(Logic.LITERAL, type, context.sql.string(text)), text);
    }
}
