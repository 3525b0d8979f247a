package dev.pipefold.internal.dialects.engine.snowflake;

import static dev.pipefold.internal.dialects.engine.snowflake.SnowflakeTypes.TYPES;
import static dev.pipefold.internal.planner.engine.Spelling.inexact;
import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.CastChanges;
import dev.pipefold.internal.dialects.engine.common.Json;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.dialects.engine.common.PatternParsing;
import dev.pipefold.internal.dialects.engine.common.Times;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Snowflake's templates for conversions, keys and stored unions. */
final class SnowflakeFunctions {
    /** Without a collation, strings compare by their UTF-8 bytes. Functions for patterns take no other strings. */
    static final String UNCOLLATED = "COLLATE({0}, '')";

    private static final PatternParsing PARSING = new PatternParsing(
            (text, pattern) -> "REGEXP_LIKE(" + text + ", '" + pattern + "')", UNCOLLATED, "SUBSTR", "inf", "DOUBLE");
    private static final String NO_FLOAT =
            "it has no 32-bit float, so the value keeps the digits and the range of a double";

    private static final String TO_JAVA_TEXT = PARSING.toJavaText(
            "TO_CHAR({0}, 'FM9999990.0999999999999999999')",
            "REGEXP_REPLACE(REGEXP_REPLACE(TO_CHAR({0}, 'TME'),\n    '^(-?[0-9])[Ee]', '\\\\1.0E'), '[Ee][+]?(-?)0*', 'E\\\\1')");

    /** A VARIANT's own text for a string has no quotes. */
    private static final String JSON_TEXT =
            "IFF(SYSTEM$TYPEOF({0}) LIKE 'VARCHAR%', CAST({0} AS VARCHAR), TO_JSON(CAST({0} AS VARIANT)))";

    /** The random part keeps the optimizer from trying the cast before any row does. */
    static final String FAIL = "CAST('pipefold: ' || {0} || LEFT(UUID_STRING(), 0) AS INTEGER)";

    private SnowflakeFunctions() {}

    static Spelling of(Fn function, Signature call) {
        return switch (function) {
            case NULLABLE -> Spelling.UNCHANGED;
            case TYPED_NULL -> sql("CAST(NULL AS {type})");
            case PIVOT_PAIRS, PIVOT_CONFLICT, PIVOT_CELLS, PIVOT_SLOT, PIVOT_COLLECT, PIVOT_INDEX, PIVOT_LOOKUP ->
                Spelling.refused("its pivots are not tuned");
            case UNCOLLATED -> sql(UNCOLLATED);
            case CONCAT -> sql("{* || }");
            case LENGTH -> sql("LENGTH({0})");
            case EXCERPT -> sql("LEFT({0}, 200)");
            case BYTES_TO_HEX -> sql("HEX_ENCODE({0}, 0)");
            case CHANGED_BY_CAST -> CastChanges.NONE;
            case FAIL -> sql(FAIL);
            case EXACT_STRING -> sql(UNCOLLATED);
            case EXACT_LITERAL, FROM_EXACT_STRING -> Spelling.UNCHANGED;
            case POSITIVE_ZERO -> sql("{0} + CAST(0 AS {type})");
            case GREATEST -> sql(call.source() == Type.Simple.BOOLEAN ? "BOOLOR_AGG({0})" : "MAX({0})");
            case CAST ->
                sql(
                        call.source() == Type.Simple.STRING
                                        && call.target() instanceof Type.Container container
                                        && !container.storage().jsonText()
                                ? "CAST(PARSE_JSON({0}) AS {type})"
                                : "CAST({0} AS {type})");
            case FLOAT_TO_DOUBLE, INTEGER_TO_STRING, NATIVE_TO_STRING, STRING_TO_INTEGER -> sql("CAST({0} AS {type})");
            case WIDEN_INTEGER -> toNumber("CAST({0} AS {type})", call.target());
            case ROUNDS_IN_RANGE -> sql(Numbers.roundsInRange(call));
            case ROUND -> sql(Numbers.ROUND);
            case BOOLEAN_TO_BYTES -> sql("TO_BINARY(CASE {0} WHEN TRUE THEN 'FF' WHEN FALSE THEN '00' END, 'HEX')");
            case INT_TO_BYTES -> sql("TO_BINARY(" + PatternParsing.twosComplement(Integer.BYTES) + ", 'HEX')");
            case LONG_TO_BYTES -> sql("TO_BINARY(" + PatternParsing.twosComplement(Long.BYTES) + ", 'HEX')");
            case FLOAT_TO_BYTES, DOUBLE_TO_BYTES -> PatternParsing.NO_FLOAT_BITS;
            case STRING_TO_BYTES -> sql("TO_BINARY({0}, 'UTF-8')");
            case FLOAT_TO_STRING -> inexact(TO_JAVA_TEXT, NO_FLOAT);
            case DOUBLE_TO_STRING ->
                inexact(
                        TO_JAVA_TEXT,
                        "the text has the engine's own digits, which may not read back as the same number");
            case BYTES_ARE_UTF8 -> sql(PARSING.isUtf8("HEX_ENCODE({0}, 0)"));
            case BYTES_TO_STRING -> sql("TO_CHAR({0}, 'UTF-8')");
            case STRING_IS_INTEGER -> sql(PARSING.isInteger(call.target()));
            case STRING_IS_FLOATING -> sql(PARSING.isFloating());
            case STRING_TO_FLOATING -> toNumber(PARSING.toFloating(), call.target());
            case ASCII_LOWER -> sql("TRANSLATE(" + UNCOLLATED + ", " + PatternParsing.ALPHABETS + ")");
            case STRING_IS_TEMPORAL ->
                sql(PARSING.isTemporal(call.target(), "YEAR(" + toTemporal(Type.Simple.TIMESTAMP) + ")"));
            case STRING_TO_TEMPORAL -> sql(toTemporal(call.target()));
            case TEMPORAL_HAS_TEXT -> sql(hasText(call.source()));
            case TEMPORAL_TO_STRING ->
                sql(
                        call.source() == Type.Simple.DATE
                                ? "TO_CHAR({0}, 'YYYY-MM-DD')"
                                : Times.toChar(call.source(), "FF6")
                                        .replace("{0} AT TIME ZONE 'UTC'", "CONVERT_TIMEZONE('UTC', {0})"));
            case FITS_DECIMAL -> sql(PARSING.holds("CAST({0} AS VARCHAR)", call.target()));
            case STRING_TO_DECIMAL -> PARSING.toDecimal(call.target());
            case DECIMAL_TO_STRING ->
                TYPES.of(call.source()) instanceof Spelling.Refused refused
                        ? refused
                        : sql(TYPES.castThen(call.source(), "VARCHAR"));
            case DECIMAL_TO_DOUBLE -> sql("CAST(CAST({0} AS VARCHAR) AS {type})");
            case BASE64_TO_BYTES ->
                sql("BASE64_DECODE_BINARY(CASE WHEN " + PARSING.fits(Json.BASE64) + " THEN {0} END)");
            case JSON_TEXT -> sql(JSON_TEXT);
            case JSON_IF_VALID ->
                inexact(
                        "TO_JSON(TRY_PARSE_JSON(" + JSON_TEXT + "))",
                        "it reads some malformed JSON, such as keys without quotes, and may round a number with an exponent");
            case JSON_TYPE -> sql(Json.TYPE_BY_FIRST_CHARACTER);
            case JSON_MEMBER -> sql("TO_JSON(GET(AS_OBJECT(PARSE_JSON({0})), {1}))");
            case JSON_HAS_ONLY -> sql("OBJECT_KEYS(AS_OBJECT(PARSE_JSON({0}))) = ARRAY_CONSTRUCT({1})");
            case JSON_UNQUOTE -> sql("CAST(PARSE_JSON({0}) AS VARCHAR)");
            case UNION_TAG, MEMBER -> Json.NO_NATIVE_UNION;
        };
    }

    private static Spelling toNumber(String template, Type.Scalar target) {
        return target == Type.Simple.FLOAT ? inexact(template, NO_FLOAT) : sql(template);
    }

    private static String toTemporal(Type.Scalar target) {
        return switch ((Type.Simple) target) {
            case DATE -> "TO_DATE({0}, 'YYYY-MM-DD')";
            case TIME -> "TO_TIME(" + PARSING.inFull(target) + ", 'HH24:MI:SS.FF')";
            case DATETIME -> "TO_TIMESTAMP_NTZ(" + PARSING.inFull(target) + ", 'YYYY-MM-DD HH24:MI:SS.FF')";
            default ->
                "CONVERT_TIMEZONE('UTC', TO_TIMESTAMP_TZ(" + PARSING.inFull(target)
                        + ", 'YYYY-MM-DD HH24:MI:SS.FFTZH:TZM'))";
        };
    }

    /** A column can hold nanoseconds. */
    private static String hasText(Type.Scalar type) {
        String years = (type == Type.Simple.TIMESTAMP ? "YEAR(CONVERT_TIMEZONE('UTC', {0}))" : "YEAR({0})")
                + " BETWEEN 1 AND 9999";
        String microseconds = "RIGHT(TO_CHAR({0}, 'FF9'), 3) = '000'";
        return switch ((Type.Simple) type) {
            case DATE -> years;
            case TIME -> microseconds;
            default -> years + " AND " + microseconds;
        };
    }
}
