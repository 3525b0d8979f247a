package dev.pipefold.internal.dialects.engine.trino;

import static dev.pipefold.internal.dialects.engine.trino.TrinoTypes.simpleType;
import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.CastChanges;
import dev.pipefold.internal.dialects.engine.common.Json;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.dialects.engine.common.Times;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.JsonFunction;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;

/** Trino's conversions, and what reads its JSON. */
final class TrinoConversions {

    private static final String IS_FLOATING =
            matches(Numbers.FLOATING) + "\n  AND (IS_FINITE(TRY_CAST({0} AS {type})) OR NOT REGEXP_LIKE({0}, '[0-9]'))";

    /** A cast that rounds changes the significant digits. */
    private static final String KEEPS_DIGITS = """
            TRIM('0' FROM REGEXP_REPLACE(CAST(TRY_CAST({0} AS {type}) AS VARCHAR), '[^0-9]'))
              = TRIM('0' FROM REGEXP_REPLACE(<text>, '[eE].*|[^0-9]'))""";

    private static final String TO_DECIMAL =
            """
            CASE WHEN LENGTH({0}) <= 1000 AND %s THEN
              CASE WHEN %s
                THEN TRY_CAST({0} AS {type})
              END
            END""".formatted(matches(Numbers.DECIMAL), Template.compose(KEEPS_DIGITS, "text", "{0}"));

    private static final String LOCAL_TIME =
            "TRY_CAST(REGEXP_REPLACE({0}, '[Tt ]([0-9:.]+).*', ' $1') AS TIMESTAMP(6))";

    /** The engine's own offsets have no seconds and end at 14 hours, so the offset is subtracted as an interval. */
    private static final String UTC_TIME = LOCAL_TIME + """

              - IF(REGEXP_LIKE({0}, '-[0-9:]+\\z'), -1, 1)
              * (TRY_CAST(RPAD(COALESCE(REGEXP_EXTRACT({0}, '[+-]([0-9:]+)\\z', 1), '00'), 8, ':00') AS TIME) - TIME '00:00')""";

    private static final String IN_UTC = "CAST(AT_TIMEZONE({0}, 'UTC') AS TIMESTAMP(6))";

    /** Text and the JSON type have no cast to VARCHAR in common: that of a JSON value takes only scalars, and unquotes them. */
    private static final String JSON_TEXT =
            "IF(TYPEOF({0}) LIKE 'varchar%', CAST(CAST({0} AS JSON) AS VARCHAR), JSON_FORMAT(CAST({0} AS JSON)))";

    /**
     * Every way to take a member reads a fraction as a double. So numbers travel as strings, 1.5 as "1.5:", and are told
     * from the real ones, where a is ":a".
     */
    private static final String JSON_AT = Template.compose("""
            REGEXP_REPLACE(JSON_FORMAT(ELEMENT_AT(TRY_CAST(
              JSON_PARSE(REGEXP_REPLACE({0}, '"(<characters>)"|([-0-9][-+.0-9E]*)', '"$2:$1"'))
              AS <whole>), <step>)), '"([-+.0-9E]+):"|("):(<characters>")', '$1$2$3')""", "characters", "(?:[^\"\\\\]+|\\\\.)*+");

    private TrinoConversions() {}

    static Spelling conversion(Conversion function, Signature call) {
        return switch (function) {
            // The least BIGINT passes a direct cast to a narrower decimal.
            case CAST_OR_FAIL ->
                sql(
                        call.source() == Type.Simple.LONG && call.target() instanceof Type.Decimal
                                ? "CAST(CAST({0} AS DECIMAL(19, 0)) AS {type})"
                                : "CAST({0} AS {type})");
            case BYTES_TO_HEX -> sql("LOWER(TO_HEX({0}))");
            case CHANGED_BY_CAST ->
                CastChanges.of(
                        call.target(),
                        "CAST(CAST({0} AS {type}) AS VARCHAR)",
                        text -> "REGEXP_REPLACE(" + text + ", '[^1-9]')",
                        pattern -> "REGEXP_LIKE({0}, '" + pattern + "')");
            // A cast would make a JSON string of the text.
            case CAST ->
                sql(
                        call.source() == Type.Simple.STRING && isJson(call.target())
                                ? "JSON_PARSE({0})"
                                : "CAST({0} AS {type})");
            case NATIVE_TO_STRING -> sql(isJson(call.source()) ? "JSON_FORMAT({0})" : "CAST({0} AS {type})");
            case INT_TO_BYTES -> sql("TO_BIG_ENDIAN_32({0})");
            case LONG_TO_BYTES -> sql("TO_BIG_ENDIAN_64({0})");
            // A stored NaN may have other bits than Java's.
            case FLOAT_TO_BYTES -> sql("TO_IEEE754_32(IF(IS_NAN({0}), REAL 'NaN', {0}))");
            case DOUBLE_TO_BYTES -> sql("TO_IEEE754_64(IF(IS_NAN({0}), NAN(), {0}))");
            case STRING_TO_BYTES -> sql("TO_UTF8({0})");
            // The cast gives 1.0E0. FORMAT is Java's own, and so prints null as a word.
            case FLOAT_TO_STRING, DOUBLE_TO_STRING -> sql("NULLIF(FORMAT('%s', {0}), 'null')");
            case BYTES_ARE_UTF8 -> sql("TO_UTF8(FROM_UTF8({0})) = {0}");
            case BYTES_TO_STRING -> sql("FROM_UTF8({0})");
            case STRING_IS_INTEGER -> sql(matches("[+-]?[0-9]+") + " AND TRY_CAST({0} AS {type}) IS NOT NULL");
            case STRING_IS_FLOATING -> sql(IS_FLOATING);
            case STRING_IS_TEMPORAL -> sql(isTemporal(call.target()));
            case STRING_TO_TEMPORAL -> sql(toTemporal(call.target()));
            case TEMPORAL_HAS_TEXT -> sql(hasText(call.source()));
            case TEMPORAL_TO_STRING -> sql(temporalToString(call.source()));
            case FITS_DECIMAL ->
                sql("COALESCE(" + Template.compose(KEEPS_DIGITS, "text", "CAST({0} AS VARCHAR)") + ", FALSE)");
            case STRING_TO_DECIMAL -> sql(TO_DECIMAL);
            case BASE64_TO_BYTES -> sql("FROM_BASE64(CASE WHEN " + matches(Json.BASE64) + " THEN {0} END)");
            default -> call.standard();
        };
    }

    static Spelling json(JsonFunction function, Signature call) {
        return switch (function) {
            case JSON_TEXT -> sql(JSON_TEXT);
            case JSON_IF_VALID -> sql("JSON_FORMAT(TRY(JSON_PARSE(" + JSON_TEXT + ")))");
            case JSON_TYPE ->
                sql(JsonFunction.typeByFirstCharacter(
                        text -> text.startsWith("'") ? text : "SUBSTR(" + text + ", 1, 1)"));
            case JSON_MEMBER -> sql(Template.compose(JSON_AT, "whole", "MAP(VARCHAR, JSON)", "step", "':' || {1}"));
            case JSON_ELEMENT -> sql(Template.compose(JSON_AT, "whole", "ARRAY(JSON)", "step", "{1} + 1"));
            // The engine would escape every character outside the BMP too.
            case JSON_QUOTE ->
                sql(
                        "'\"' || REGEXP_REPLACE({0}, '([\"\\\\\\x00-\\x1f])',\n  found -> REGEXP_REPLACE(JSON_FORMAT(CAST(found[1] AS JSON)), '^.|.$')) || '\"'");
            case JSON_HAS_ONLY -> sql("MAP_KEYS(TRY_CAST(JSON_PARSE({0}) AS MAP(VARCHAR, JSON))) = ARRAY[{1}]");
            case JSON_UNQUOTE -> sql("JSON_EXTRACT_SCALAR({0}, '$')");
            case MEMBER ->
                sql(call.target() instanceof Type.Native ? "({0}).{1 as name}" : "CAST(({0}).{1 as name} AS {type})");
            default -> call.standard();
        };
    }

    private static String matches(String pattern) {
        return "REGEXP_LIKE({0}, '^" + pattern + "\\z')";
    }

    private static boolean isJson(Type.Scalar type) {
        return type instanceof Type.Native other && other.name().equalsIgnoreCase("json");
    }

    private static String isTemporal(Type.Scalar type) {
        String wellFormed = matches(Times.pattern(type));
        if (type == Type.Simple.TIME) {
            return wellFormed;
        }
        String exists = switch ((Type.Simple) type) {
            case DATE -> "TRY_CAST({0} AS DATE) IS NOT NULL";
            case DATETIME -> LOCAL_TIME + " IS NOT NULL";
            default -> "COALESCE(YEAR(" + UTC_TIME + ") BETWEEN 1 AND 9999, FALSE)";
        };
        return "CASE WHEN " + wellFormed + " AND {0} NOT LIKE '0000%'\n  THEN " + exists + "\n  ELSE FALSE\nEND";
    }

    private static String toTemporal(Type.Scalar type) {
        return switch ((Type.Simple) type) {
            case DATETIME -> LOCAL_TIME;
            case TIMESTAMP -> "WITH_TIMEZONE(" + UTC_TIME + ", 'UTC')";
            default -> "CAST({0} AS {type})";
        };
    }

    /** A column can hold picoseconds. */
    private static String hasText(Type.Scalar type) {
        String microseconds = "{0} = CAST({0} AS " + simpleType((Type.Simple) type) + ")";
        return switch ((Type.Simple) type) {
            case DATE -> Times.inRange("{0}", type);
            case TIME -> microseconds;
            default ->
                "YEAR(" + (type == Type.Simple.TIMESTAMP ? IN_UTC : "{0}") + ") BETWEEN 1 AND 9999\n  AND "
                        + microseconds;
        };
    }

    private static String temporalToString(Type.Scalar type) {
        return switch ((Type.Simple) type) {
            case DATE -> "CAST({0} AS VARCHAR)";
            case TIME -> Times.withoutZeroFraction("CAST(CAST({0} AS {source}) AS VARCHAR)");
            case DATETIME ->
                Times.withoutZeroFraction("REPLACE(" + "CAST(CAST({0} AS {source}) AS VARCHAR)" + ", ' ', 'T')");
            default -> Times.withoutZeroFraction("REPLACE(CAST(" + IN_UTC + " AS VARCHAR), ' ', 'T') || 'Z'");
        };
    }
}
