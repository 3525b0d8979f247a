package dev.pipefold.internal.dialects.engine.oracle;

import static dev.pipefold.internal.dialects.engine.oracle.OracleTypes.NO_TIME;
import static dev.pipefold.internal.planner.engine.Spelling.inexact;
import static dev.pipefold.internal.planner.engine.Spelling.refused;
import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.CastChanges;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.dialects.engine.common.PatternParsing;
import dev.pipefold.internal.dialects.engine.common.Times;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Oracle's templates for conversions, keys and stored unions. */
final class OracleFunctions {
    private static final PatternParsing PARSING = new PatternParsing(
            (text, pattern) -> "REGEXP_LIKE(" + text + ", '^(" + pattern + ")\\z', 'c')",
            "{0}",
            "SUBSTR",
            "INF",
            "BINARY_DOUBLE");
    /** The random part keeps the optimizer from trying the conversion before any row does. */
    static final String FAIL = "TO_NUMBER('pipefold: [' || {0} || ']' || SUBSTR(RAWTOHEX(SYS_GUID()), 1, 0))";

    private OracleFunctions() {}

    static Spelling of(Fn function, Signature call) {
        if (call.target() == Type.Simple.TIME || call.operands().contains(Type.Simple.TIME)) {
            return NO_TIME;
        }
        return switch (function) {
            case NULLABLE -> Spelling.UNCHANGED;
            case TYPED_NULL -> sql("CAST(NULL AS {type})");
            case PIVOT_PAIRS, PIVOT_CONFLICT, PIVOT_CELLS, PIVOT_SLOT, PIVOT_COLLECT, PIVOT_INDEX, PIVOT_LOOKUP ->
                Spelling.refused("its pivots are not tuned");
            case UNCOLLATED -> Spelling.UNCHANGED;
            case CONCAT -> sql("{* || }");
            case LENGTH -> sql(call.source() == Type.Simple.BYTES ? "UTL_RAW.LENGTH({0})" : "LENGTH({0})");
            case EXCERPT -> sql("SUBSTR({0}, 1, 200)");
            case BYTES_TO_HEX -> sql("LOWER(RAWTOHEX({0}))");
            case CHANGED_BY_CAST -> CastChanges.NONE;
            case FAIL -> sql(FAIL);
            // COLLATE needs extended strings, which most databases lack. Bytes have no collation.
            case EXACT_STRING, EXACT_LITERAL, STRING_TO_BYTES -> sql("UTL_I18N.STRING_TO_RAW({0}, 'AL32UTF8')");
            case FROM_EXACT_STRING, BYTES_TO_STRING -> sql("UTL_I18N.RAW_TO_CHAR({0}, 'AL32UTF8')");
            case POSITIVE_ZERO -> sql("{0} + CAST(0 AS {type})");
            case GREATEST -> sql("MAX({0})");
            case CAST, WIDEN_INTEGER, FLOAT_TO_DOUBLE, STRING_TO_INTEGER, DECIMAL_TO_DOUBLE ->
                sql("CAST({0} AS {type})");
            case INTEGER_TO_STRING, NATIVE_TO_STRING -> sql("TO_CHAR({0})");
            case ROUNDS_IN_RANGE -> sql(Numbers.roundsInRange(call));
            case ROUND -> round(call.target());
            case BOOLEAN_TO_BYTES -> sql("HEXTORAW(CASE {0} WHEN 1 THEN 'FF' WHEN 0 THEN '00' END)");
            case INT_TO_BYTES -> sql("HEXTORAW(" + PatternParsing.twosComplement(Integer.BYTES) + ")");
            case LONG_TO_BYTES -> sql("HEXTORAW(" + PatternParsing.twosComplement(Long.BYTES) + ")");
            case FLOAT_TO_BYTES -> sql("CASE WHEN {0} IS NOT NULL THEN UTL_RAW.CAST_FROM_BINARY_FLOAT({0}) END");
            case DOUBLE_TO_BYTES -> sql("CASE WHEN {0} IS NOT NULL THEN UTL_RAW.CAST_FROM_BINARY_DOUBLE({0}) END");
            case FLOAT_TO_STRING -> toJavaText("BINARY_FLOAT", 7, 9);
            case DOUBLE_TO_STRING -> toJavaText("BINARY_DOUBLE", 15, 17);
            case BYTES_ARE_UTF8 -> sql(PARSING.isUtf8("LOWER(RAWTOHEX({0}))"));
            case STRING_IS_INTEGER -> sql(PARSING.isInteger(call.target()));
            case STRING_IS_FLOATING -> sql(PARSING.isFloating());
            case STRING_TO_FLOATING -> sql(PARSING.toFloating());
            case ASCII_LOWER -> sql("TRANSLATE({0}, " + PatternParsing.ALPHABETS + ")");
            case STRING_IS_TEMPORAL ->
                sql(PARSING.isTemporal(call.target(), "EXTRACT(YEAR FROM " + toTemporal(Type.Simple.TIMESTAMP) + ")"));
            case STRING_TO_TEMPORAL ->
                inexact(
                        toTemporal(call.target()),
                        "a day before 15 October 1582 is taken as one of the Julian calendar");
            case TEMPORAL_HAS_TEXT ->
                sql("EXTRACT(YEAR FROM {0}) BETWEEN 1 AND 9999"
                        + (call.source() == Type.Simple.DATE ? "" : " AND TO_CHAR({0}, 'FF9') LIKE '%000'"));
            case TEMPORAL_TO_STRING -> sql(Times.toChar(call.source(), "FF6"));
            case FITS_DECIMAL ->
                OracleTypes.castType(call.target()) instanceof Spelling.Refused refused
                        ? refused
                        : sql(Numbers.fitsDecimal("{0}", call.target()).replace("TRUNC", "ROUND"));
            case STRING_TO_DECIMAL -> PARSING.toDecimal(call.target());
            case DECIMAL_TO_STRING ->
                OracleTypes.castType(call.source()) instanceof Spelling.Refused refused
                        ? refused
                        : sql(decimalToString((Type.Decimal) call.source()));
            case BASE64_TO_BYTES -> PatternParsing.NO_BASE64;
            case JSON_TEXT, JSON_IF_VALID, JSON_TYPE, JSON_MEMBER, JSON_HAS_ONLY, JSON_UNQUOTE ->
                PatternParsing.NO_JSON;
            case UNION_TAG, MEMBER -> PatternParsing.NO_NATIVE_UNION;
        };
    }

    /** A NUMBER takes only 9 digits from a float, and 17 from a double. */
    private static Spelling round(Type.Scalar target) {
        String template = Numbers.ROUND.replace("{0}", "TO_BINARY_DOUBLE({0})");
        return target == Type.Simple.LONG
                ? inexact(template, "a result of more than 17 digits keeps only the first 17")
                : sql(template);
    }

    /** The shorter digits serve if they read back. */
    private static Spelling toJavaText(String type, int usual, int enough) {
        String digits = "CASE\n      WHEN CAST(%1$s AS %2$s) = {0}\n        THEN %1$s\n      ELSE %3$s\n    END"
                .formatted(scientific(usual), type, scientific(enough));
        return inexact(
                PARSING.toJavaText(
                        "TO_CHAR(TO_NUMBER(" + digits + "), 'FM9999990.0999999999999999999')",
                        "REGEXP_REPLACE(" + digits + ", 'E[+]?(-?)0*', 'E\\1')"),
                "the text may have more digits than the number needs");
    }

    private static String scientific(int digits) {
        return "TO_CHAR({0}, 'FM9.0" + "9".repeat(digits - 2) + "EEEE')";
    }

    private static String decimalToString(Type.Decimal type) {
        return "TO_CHAR({0}, 'FM" + "9".repeat(Math.max(0, type.precision() - type.scale() - 1))
                + (type.scale() == 0 ? "0" : "0." + "0".repeat(type.scale())) + "')";
    }

    private static String toTemporal(Type.Scalar target) {
        return switch ((Type.Simple) target) {
            case DATE -> "TO_DATE({0}, 'YYYY-MM-DD')";
            case DATETIME -> "TO_TIMESTAMP(" + PARSING.inFull(target) + ", 'YYYY-MM-DD HH24:MI:SS.FF')";
            default ->
                "TO_TIMESTAMP_TZ(" + PARSING.inFull(target) + ", 'YYYY-MM-DD HH24:MI:SS.FFTZH:TZM') AT TIME ZONE 'UTC'";
        };
    }
}
