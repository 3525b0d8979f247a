package dev.pipefold.internal.dialects.spec;

import static dev.pipefold.internal.planner.function.Spelling.refused;
import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * An engine's names for types.
 *
 * @param maxPrecision the most digits that a decimal can have
 * @param array makes an array's type from its element's
 * @param map makes a map's type from its key's and its value's
 */
public record TypeNames(
        Function<Type.Simple, String> simple,
        String decimal,
        int maxPrecision,
        Spelling bareDecimal,
        Function<String, Spelling> array,
        BiFunction<String, String, Spelling> map) {
    private static final String WORD = "[\\p{L}_][\\p{L}0-9_]*+";
    private static final String NAME = "(?:" + WORD + "|\"\")";
    private static final String ARGUMENT = "(?:-?[0-9]++|" + WORD + ")";

    /** Only the words that go on a standard type's name may follow it: others could be a constraint or a default. */
    private static final String MORE_WORDS =
            "(?: (?i:precision|varying|large|object|with|without|local|time|zone|unsigned|year|month|day|hour|minute|second|to|array)\\b)*+";

    private static final Pattern PLAIN = Pattern.compile(NAME + "(?:\\." + NAME + "){0,2}" + MORE_WORDS + "(?: ?\\( *"
            + ARGUMENT + "(?: *, *" + ARGUMENT + ")? *\\))?" + MORE_WORDS + "(?:\\[[0-9]*+])*+");

    /** Without backslashes and control characters, every engine agrees on where a quoted name or a literal ends. */
    private static final Pattern QUOTED = Pattern.compile("([\"'])(?:(?!\\1)[^\\\\\\p{Cntrl}]|\\1\\1)*+\\1");

    /** A type that lists labels, or members that list none themselves. */
    private static final Pattern MEMBERS = Pattern.compile(
            "(?i)\\b(?:ENUM|SET|STRUCT|MAP|UNION|ROW) ?\\((?:[\\p{L}0-9_ ,\\[\\]]|\"\"|''|\\([0-9, ]*+\\))*+\\)");

    public Spelling of(Type type) {
        if (type instanceof Type.Simple known) {
            return sql(simple.apply(known));
        }
        if (type instanceof Type.Decimal number) {
            return ofDecimal(number);
        }
        if (type instanceof Type.Native other) {
            return isTypeName(other.name())
                    ? sql(other.name())
                    : refused("'" + other.name() + "' is not a plain type name, such as uuid or varchar(20)");
        }
        if (type instanceof Type.Container container) {
            return ofContainer(container);
        }
        return refused("an array or a map of " + type + " has no column type of its own");
    }

    /** Whether text is one type's name and nothing more, so that it can stand in SQL as it is. */
    private static boolean isTypeName(String text) {
        String outline = QUOTED.matcher(text).replaceAll("$1$1");
        while (MEMBERS.matcher(outline).find()) {
            outline = MEMBERS.matcher(outline).replaceAll("listed");
        }
        return PLAIN.matcher(outline).matches();
    }

    private Spelling ofDecimal(Type.Decimal number) {
        if (number.isBare()) {
            return bareDecimal;
        }
        return number.precision() > maxPrecision
                ? refused("a decimal has at most " + maxPrecision + " digits")
                : sql(decimal + "(" + number.precision() + ", " + number.scale() + ")");
    }

    private Spelling ofContainer(Type.Container container) {
        if (container.storage().jsonText()) {
            return of(Type.Simple.STRING);
        }
        String fromCatalog = container.storage().engineType();
        if (fromCatalog != null) {
            return sql(fromCatalog);
        }
        if (container instanceof Type.MapOf entries) {
            return around(entries.key(), key -> around(entries.value(), value -> map.apply(key, value)));
        }
        return around(((Type.ArrayOf) container).element(), array);
    }

    private Spelling around(Type inner, Function<String, Spelling> outer) {
        Spelling name = of(inner);
        return name instanceof Spelling.Sql known ? outer.apply(known.template()) : name;
    }
}
