package dev.pipefold.internal.dialects.engine.spark;

import static dev.pipefold.internal.planner.function.Spelling.sql;
import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.dialects.engine.common.Json;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.dialects.engine.common.Times;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.JsonFunction;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;

/** Spark's conversions, and what reads its JSON. */
final class SparkConversions {
    /** Patterns follow a column's collation too, or refuse it. */
    static final String TEXT = "{0} COLLATE UTF8_BINARY";

    /** FLOOR gives a BIGINT, which the usual FLOOR(x + x) would overflow. */
    private static final String ROUND = "TRY_CAST(FLOOR({0}) + IF({0} - FLOOR({0}) >= 0.5, 1, 0) AS {type})";

    /** Java 17 writes needless digits for some large numbers, such as 2.0E23. */
    private static final String TO_JAVA_TEXT = """
            CASE WHEN ABS({0}) >= 1e7
              THEN REGEXP_REPLACE(CASE {0}
                <attempts>ELSE CAST({0} AS STRING)
              END, '([.][0-9]+?)0*e[+]0*', '$1E')
              ELSE CAST({0} AS STRING)
            END""";

    /** The mantissa's leading 1 carries into the exponent, so subnormals and zero need no case of their own. */
    private static final String IEEE_BITS = """
            TRANSFORM(ARRAY(CAST({0} AS DOUBLE)), x -> IF(CAST(x AS STRING) LIKE '-%%', SHIFTLEFT(1L, %1$s), 0) + CASE
              WHEN ISNAN(x) THEN SHIFTLEFT(%4$sL, %2$s - 1)
              WHEN ABS(x) = DOUBLE('Infinity') THEN SHIFTLEFT(%5$sL, %2$s)
              ELSE TRANSFORM(
                TRANSFORM(ARRAY(FLOOR(LOG2(ABS(x)) + 0.5)), e -> GREATEST(IF(ABS(x) < POWER(2, e), e - 1, e), -%3$s)),
                e -> SHIFTLEFT(e + %3$s, %2$s) + FLOOR(ABS(x) / POWER(2, e) * POWER(2, %2$s)))[0]
            END)[0]""";

    /** The cast rounds, so the places after the point are counted first: less the last zeros, and less the exponent. */
    private static final String TO_DECIMAL =
            Template.compose("""
            TRANSFORM(ARRAY(<text>), s -> CASE
              WHEN LENGTH(s) > 1000 OR NOT <matches> THEN NULL
              WHEN s RLIKE '^[-+.0]*([eE]|$)' THEN CAST(0 AS {type})
              WHEN LENGTH(REGEXP_EXTRACT(s, '[.]([0-9]*)'))
                - LENGTH(REGEXP_EXTRACT(REPLACE(s, '.'), '[1-9](0*)([eE]|$)'))
                - COALESCE(TRY_CAST(REGEXP_EXTRACT(s, '[eE](.*)') AS INT), 0) <= <scale> THEN TRY_CAST(s AS {type})
            END)[0]""", "text", TEXT, "matches", matches("s", Numbers.DECIMAL));

    /** A cast would take the quotes off a VARIANT's string, and TO_JSON takes no text but inside an array. */
    private static final String JSON_TEXT = """
            IF(TYPEOF({0}) RLIKE '^(variant|struct)' AND {0} IS NOT NULL,
              REGEXP_EXTRACT(TO_JSON(ARRAY({0})), '(?s).(.*).'), CAST({0} AS STRING)) COLLATE UTF8_BINARY""";

    /** The parser ignores whatever follows a value. Only one whole value closes both an array and an object. */
    private static final String JSON_IF_VALID = Template.compose("""
            TRANSFORM(ARRAY(<text>), j -> CASE
              WHEN TRY_PARSE_JSON('[' || j || ']') IS NOT NULL AND TRY_PARSE_JSON('{"":' || j || '}') IS NOT NULL
              THEN BTRIM(j, ' \\t\\r\\n')
            END)[0]""", "text", JSON_TEXT);

    /** The parser rounds numbers, so on the way 1.5 is the string "~1.5", and the string "a" is "a~". */
    private static final String JSON_AT = """
            REGEXP_REPLACE(TO_JSON(TRY_ELEMENT_AT(TRY_CAST(TRY_PARSE_JSON(
              REGEXP_REPLACE({0}, '"((?:[^"\\\\\\\\]++|\\\\\\\\.)*+)"|([-0-9][-+.0-9eE]*)', '"$1~$2"')
              ) AS <whole>), <step>)),
              '"~([-+.0-9eE]+)"|("(?:[^"~\\\\\\\\]++|\\\\\\\\.|~(?!"))*+)~(")', '$1$2$3')""";

    /** A timestamp as a datetime. */
    static final String IN_UTC = "TIMESTAMP_NTZ '1970-01-01' + UNIX_MICROS({0}) * INTERVAL 1 MICROSECOND";

    private SparkConversions() {}

    static Spelling conversion(Conversion function, Signature call) {
        return switch (function) {
            case CAST -> cast(call);
            // The optimizer may lift a conversion out of its CASE, so none may raise an error.
            case STRING_TO_INTEGER, STRING_TO_FLOATING -> sql("TRY_CAST({0} AS {type})");
            case ROUND_TO_INTEGER -> sql(ROUND);
            case INT_TO_BYTES -> sql(bytes("{0} & 4294967295", 4));
            case LONG_TO_BYTES -> sql(bytes("{0}", 8));
            case FLOAT_TO_BYTES -> sql(bytes(IEEE_BITS.formatted(31, 23, 126, 511, 255), 4));
            case DOUBLE_TO_BYTES -> sql(bytes(IEEE_BITS.formatted(63, 52, 1022, 4095, 2047), 8));
            case FLOAT_TO_STRING -> sql(toJavaText("FLOAT", List.of(5, 6, 7)));
            case DOUBLE_TO_STRING -> sql(toJavaText("DOUBLE", List.of(14, 15)));
            case BYTES_ARE_UTF8 -> sql("IS_VALID_UTF8(CAST({0} AS STRING))");
            case STRING_IS_INTEGER -> sql(matches(TEXT, "[+-]?[0-9]+") + " AND TRY_CAST({0} AS {type}) IS NOT NULL");
            case STRING_IS_FLOATING ->
                sql(matches(TEXT, Numbers.FLOATING) + "\n  AND (ABS(TRY_CAST({0} AS {type})) <> DOUBLE('Infinity') OR "
                        + TEXT + " LIKE '%Infinity%')");
            case STRING_IS_TEMPORAL -> sql(isTemporal(call.target()));
            case STRING_TO_TEMPORAL -> sql(toTemporal(call.target()));
            case TEMPORAL_HAS_TEXT -> sql(hasText("{0}", call.source()));
            case TEMPORAL_TO_STRING -> sql(temporalToString(call.source()));
            // Two decimal types may have no common one, so the value is compared in its own.
            case FITS_DECIMAL -> sql("(TRY_CAST(TRY_CAST({0} AS {type}) AS {source}) = {0}) IS TRUE");
            case STRING_TO_DECIMAL ->
                sql(Template.compose(TO_DECIMAL, "scale", String.valueOf(((Type.Decimal) call.target()).scale())));
            // Outside ANSI mode, a cast writes 1E-8.
            case DECIMAL_TO_STRING -> sql(decimalToString((Type.Decimal) call.source()));
            case BASE64_TO_BYTES -> sql("UNBASE64(CASE WHEN " + matches(TEXT, Json.BASE64) + " THEN {0} END)");
            default -> call.standard();
        };
    }

    static Spelling json(JsonFunction function, Signature call) {
        return switch (function) {
            case JSON_TEXT -> sql(JSON_TEXT);
            case JSON_IF_VALID -> sql(JSON_IF_VALID);
            case JSON_MEMBER -> sql(Template.compose(JSON_AT, "whole", "MAP<STRING, VARIANT>", "step", "{1} || '~'"));
            case JSON_ELEMENT ->
                sql(Template.compose(JSON_AT, "whole", "ARRAY<VARIANT>", "step", "CAST({1} + 1 AS INT)"));
            case JSON_QUOTE -> sql("TO_JSON(CAST({0} AS VARIANT))");
            case JSON_HAS_ONLY -> sql("JSON_OBJECT_KEYS({0}) = ARRAY({1})");
            case JSON_UNQUOTE -> sql("CAST(TRY_PARSE_JSON({0}) AS STRING)");
            case MEMBER -> sql(call.target() instanceof Type.Native ? "{0}[{1}]" : "CAST({0}[{1}] AS {type})");
            default -> call.standard();
        };
    }

    private static Spelling cast(Signature call) {
        boolean parses = call.source() == Type.Simple.STRING
                && call.target() instanceof Type.Container container
                && !container.storage().jsonText();
        return sql(parses ? "CAST(PARSE_JSON({0}) AS {type})" : "CAST({0} AS {type})");
    }

    /** In Java's patterns, $ also matches before a last line break. */
    private static String matches(String text, String pattern) {
        return "REGEXP_LIKE(" + text + ", '^" + pattern + "\\\\z')";
    }

    private static String bytes(String integer, int count) {
        return "UNHEX(LPAD(HEX(" + integer + "), " + 2 * count + ", '0'))";
    }

    /** The attempts count digits after the point. */
    private static String toJavaText(String type, List<Integer> attempts) {
        return Template.compose(
                TO_JAVA_TEXT,
                "attempts",
                attempts.stream()
                        .map(digits -> "FORMAT_STRING('%." + digits + "e', {0})")
                        .map(text -> "WHEN CAST(" + text + " AS " + type + ") THEN " + text + "\n    ")
                        .collect(joining()));
    }

    private static String isTemporal(Type.Scalar type) {
        String matches = matches(TEXT, "(?!0000)" + Times.pattern(type));
        return type == Type.Simple.TIME
                ? matches(TEXT, Times.pattern(type))
                : matches + "\n  AND (" + hasText(toTemporal(type), type) + ") IS TRUE";
    }

    /** The cast takes an offset only after seconds. */
    private static String toTemporal(Type.Scalar type) {
        return switch ((Type.Simple) type) {
            case DATE -> "TRY_CAST({0} AS DATE)";
            case TIME -> withMicroseconds("LEFT(" + TEXT + ", 15)", "00:00:00");
            case DATETIME -> "TRY_CAST(UPPER(" + TEXT + ") AS TIMESTAMP_NTZ)";
            default -> "TRY_CAST(REGEXP_REPLACE(UPPER(" + TEXT + "), '^.{16}(?!:)', '$0:00') AS TIMESTAMP_LTZ)";
        };
    }

    private static String hasText(String value, Type.Scalar type) {
        return switch ((Type.Simple) type) {
            case DATE -> Times.inRange(value, type);
            case TIME -> matches("CAST(" + value + " AS STRING) COLLATE UTF8_BINARY", Times.pattern(type));
            case DATETIME -> "YEAR(" + value + ") BETWEEN 1 AND 9999";
            default ->
                value
                        + " BETWEEN TIMESTAMP_LTZ '0001-01-01 00:00:00Z'\n  AND TIMESTAMP_LTZ '9999-12-31 23:59:59.999999Z'";
        };
    }

    /** DATE_FORMAT and CONVERT_TIMEZONE go by way of the session's zone, which skips or repeats some hours. */
    private static String temporalToString(Type.Scalar type) {
        return switch ((Type.Simple) type) {
            case DATE -> "CAST({0} AS STRING)";
            case TIME -> withMicroseconds("LEFT(CAST({0} AS STRING), 15)", "00:00:00");
            case DATETIME -> datetimeToString("{0}");
            default -> datetimeToString(IN_UTC) + " || 'Z'";
        };
    }

    private static String datetimeToString(String datetime) {
        return withMicroseconds("REPLACE(CAST(" + datetime + " AS STRING), ' ', 'T')", "0000-00-00T00:00:00");
    }

    private static String withMicroseconds(String text, String zeros) {
        return Times.withoutZeroFraction("OVERLAY('" + zeros + ".000000', " + text + ", 1)");
    }

    static String decimalToString(Type.Decimal type) {
        return "FORMAT_NUMBER({0}, '" + (type.scale() == 0 ? "0" : "0." + "0".repeat(type.scale())) + "')";
    }
}
