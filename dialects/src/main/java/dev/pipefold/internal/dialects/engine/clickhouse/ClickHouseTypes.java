package dev.pipefold.internal.dialects.engine.clickhouse;

import static dev.pipefold.internal.planner.function.Spelling.refused;
import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.util.function.Function;
import java.util.regex.Pattern;

/** ClickHouse's names for types. A type holds null only inside {@code Nullable}, which arrays and maps cannot be. */
final class ClickHouseTypes {
    static final int MOST_DIGITS = 76;
    private static final Pattern LABEL = Pattern.compile("'[^'\\\\\\p{Cntrl}]*+'");
    private static final Pattern WITH_ARGUMENTS = Pattern.compile("\\w++\\([\\w ,=.-]*+\\)");
    private static final Pattern NEVER_WRAPPED = Pattern.compile(
            "(Array|Map|Tuple|Nested|Variant|Dynamic|Nullable|LowCardinality|\\w*AggregateFunction|Point|Ring|\\w*LineString|\\w*Polygon)\\b.*");

    private ClickHouseTypes() {}

    /** The engine has one type for strings and bytes, and one for timestamps and datetimes. A comment tells them apart. */
    static Spelling column(Type.Scalar type) {
        boolean marked = type == Type.Simple.BYTES || type == Type.Simple.DATETIME;
        return around(nullable(type), name -> sql(marked ? name + " COMMENT '" + type + "'" : name));
    }

    static Spelling nullable(Type type) {
        return around(bare(type), name -> sql(NEVER_WRAPPED.matcher(name).matches() ? name : "Nullable(" + name + ")"));
    }

    static Spelling bare(Type type) {
        if (type instanceof Type.Simple simple) {
            return sql(simple(simple));
        }
        if (type instanceof Type.Decimal number) {
            return number.isBare() || number.precision() > MOST_DIGITS
                    ? refused("a decimal needs a precision of at most 76 digits and a scale, as in decimal(38,9)")
                    : sql("Decimal(" + number.precision() + ", " + number.scale() + ")");
        }
        if (type instanceof Type.Native other) {
            return isTypeName(other.name())
                    ? sql(other.name().equalsIgnoreCase("uuid") ? "UUID" : other.name())
                    : refused("'" + other.name() + "' is not a plain type name, such as UUID or FixedString(20)");
        }
        return type instanceof Type.Container container
                ? container(container)
                : refused("an array or a map of " + type + " has no column type of its own");
    }

    /** A spelling made from a type's name, unless the engine lacks the type. */
    static Spelling around(Spelling type, Function<String, Spelling> outer) {
        return type instanceof Spelling.Sql name ? outer.apply(name.template()) : type;
    }

    private static String simple(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "Bool";
            case INT -> "Int32";
            case LONG -> "Int64";
            case FLOAT -> "Float32";
            case DOUBLE -> "Float64";
            case BYTES, STRING -> "String";
            case DATE -> "Date32";
            case TIME -> "Time64(6)";
            case TIMESTAMP, DATETIME -> "DateTime64(6, 'UTC')";
        };
    }

    private static Spelling container(Type.Container container) {
        String fromCatalog = container.storage().engineType();
        if (container.storage().jsonText()) {
            return bare(Type.Simple.STRING);
        }
        if (fromCatalog != null) {
            return sql(fromCatalog);
        }
        if (container instanceof Type.MapOf map) {
            return around(
                    bare(map.key()),
                    key -> around(nullable(map.value()), value -> sql("Map(" + key + ", " + value + ")")));
        }
        return around(nullable(((Type.ArrayOf) container).element()), element -> sql("Array(" + element + ")"));
    }

    /** Whether text is one type's name and nothing more, so that it can stand in SQL as it is. */
    private static boolean isTypeName(String text) {
        String outline = LABEL.matcher(text).replaceAll(" label ");
        while (!outline.contains("--") && WITH_ARGUMENTS.matcher(outline).find()) {
            outline = WITH_ARGUMENTS.matcher(outline).replaceAll(" type ").strip();
        }
        return outline.matches("\\w+");
    }
}
