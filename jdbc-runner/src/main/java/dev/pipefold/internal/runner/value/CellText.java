package dev.pipefold.internal.runner.value;

import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.planner.endpoint.DatePattern;
import dev.pipefold.internal.planner.schema.Type;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scalar as a CSV cell, and back. An array or a map stays the JSON text that it is. */
public final class CellText {
    private static final Set<String> TRUE = Set.of("true", "t", "yes", "y", "1");
    private static final Set<String> FALSE = Set.of("false", "f", "no", "n", "0");

    private final boolean decimalComma;
    private final @Nullable PatternText dates;

    public CellText(DataFile.Csv format) {
        decimalComma = format.decimalSeparator() == ',';
        DatePattern pattern = format.dateFormat();
        dates = pattern == null ? null : new PatternText(pattern);
    }

    public String format(Type.Scalar type, Object value) {
        if (type instanceof Type.Container) {
            return (String) value;
        }
        if (dates != null && dates.spells(type)) {
            return dates.format(value);
        }
        String text = ValueText.format(type, value);
        return decimalComma && value instanceof Number ? text.replace('.', ',') : text;
    }

    /** Strings are exact. Other values may stand between spaces, and are null if there is nothing else. */
    public @Nullable Object parse(Type.Scalar type, String cell) {
        if (type == Type.Simple.STRING || type instanceof Type.Native) {
            return cell;
        }
        String text = cell.strip();
        if (text.isEmpty() && type != Type.Simple.BYTES) {
            return null;
        }
        if (!(type instanceof Type.Simple simple)) {
            return type instanceof Type.Decimal ? fractional(type, text) : text;
        }
        return switch (simple) {
            case BOOLEAN -> truth(text);
            case INT, LONG -> whole(simple, text);
            case FLOAT, DOUBLE -> fractional(type, text);
            case DATE, DATETIME, TIMESTAMP -> dates == null ? isoDate(simple, text) : dates.parse(simple, text);
            case BYTES, STRING, TIME -> ValueText.parse(type, text);
        };
    }

    private static Boolean truth(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        boolean truth = TRUE.contains(word);
        if (!truth && !FALSE.contains(word)) {
            throw invalid(Type.Simple.BOOLEAN, text);
        }
        return truth;
    }

    /** Takes {@code 12.0} and {@code 12.00}. Three zeros may be thousands, and an exponent is how spreadsheets lose a long number's digits. */
    private Object whole(Type.Simple type, String text) {
        int start = text.charAt(0) == '-' || text.charAt(0) == '+' ? 1 : 0;
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        if (end < text.length() && !text.substring(end).matches(decimalComma ? ",00?" : "\\.00?")) {
            throw invalid(type, text);
        }
        try {
            if (type == Type.Simple.INT) {
                return Integer.parseInt(text, 0, end, 10);
            }
            return Long.parseLong(text, 0, end, 10);
        } catch (NumberFormatException outOfRange) {
            throw invalid(type, text);
        }
    }

    private Object fractional(Type type, String text) {
        if (text.indexOf(decimalComma ? '.' : ',') >= 0) {
            throw invalid(type, text)
                    .advising(
                            decimalComma
                                    ? "'decimalSeparator' is a comma, and separators of thousands are not read"
                                    : "for a decimal comma set decimalSeparator: \",\"; separators of thousands are not read");
        }
        try {
            return ValueText.parse(type, decimalComma ? text.replace(',', '.') : text);
        } catch (BadValueException bad) {
            throw invalid(type, text);
        }
    }

    private static Object isoDate(Type.Simple type, String text) {
        try {
            return ValueText.parse(type, text);
        } catch (BadValueException bad) {
            throw text.matches("\\d{4}-\\d\\d-\\d\\d")
                    ? bad
                    : bad.advising("name any other form in 'dateFormat', such as dd/MM/yyyy");
        }
    }

    private static BadValueException invalid(Type type, String text) {
        return new BadValueException(BadValueException.quote(text) + " is not " + ValueText.expected(type));
    }
}
