package dev.pipefold.internal.dialects.engine.sqlite;

import static dev.pipefold.internal.dialects.engine.sqlite.SqliteDialect.FAIL;
import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Json;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.lower.Conversions;
import dev.pipefold.internal.planner.schema.Type;
import java.util.stream.Collectors;

/** SQLite's templates for conversions, keys and stored unions. */
final class SqliteFunctions {

    private static final String JSON_PATH = "'$.' || json_quote({1})";

    private SqliteFunctions() {}

    static Spelling of(Fn function, Signature call) {
        Type.Scalar target = call.target();
        return switch (function) {
            case NULLABLE -> Spelling.UNCHANGED;
            case TYPED_NULL -> sql("CAST(NULL AS {type})");
            case PIVOT_PAIRS, PIVOT_CONFLICT, PIVOT_CELLS, PIVOT_SLOT, PIVOT_COLLECT, PIVOT_INDEX, PIVOT_LOOKUP ->
                Spelling.refused("its pivots are not tuned");
            case UNCOLLATED -> Spelling.UNCHANGED;
            case CONCAT -> sql("{* || }");
            // A column of numeric affinity makes a number of text that looks like one.
            case CHANGED_BY_CAST -> sql("CAST({0} AS NUMERIC) = {0} AND CAST(CAST({0} AS NUMERIC) AS TEXT) <> {0}");
            case CAST -> sql(SqliteTypes.cast(call.source(), target));
            case LENGTH ->
                sql(
                        call.source() instanceof Type.Decimal
                                ? SqliteDecimals.DIGITS
                                : Conversions.isInteger(call.source()) ? "length(ltrim({0}, '-'))" : "length({0})");
            case EXCERPT -> sql("substr({0}, 1, 200)");
            case BYTES_TO_HEX -> sql(unlessNull("lower(hex({0}))"));
            case FAIL -> sql(FAIL);
            case EXACT_STRING -> sql("{0} COLLATE BINARY");
            case EXACT_LITERAL, FROM_EXACT_STRING -> Spelling.UNCHANGED;
            case POSITIVE_ZERO -> sql("{0} + 0.0");
            case GREATEST -> sql("MAX({0})");
            case WIDEN_INTEGER -> sql(SqliteFloats.widen(call.source(), target));
            case FLOAT_TO_DOUBLE,
                    STRING_TO_BYTES,
                    INTEGER_TO_STRING,
                    NATIVE_TO_STRING,
                    BYTES_TO_STRING,
                    STRING_TO_INTEGER,
                    DECIMAL_TO_STRING,
                    JSON_TEXT -> sql("CAST({0} AS {type})");
            case ROUNDS_IN_RANGE -> sql(Numbers.roundsInRange(call));
            case ROUND -> sql(Numbers.ROUND);
            case BOOLEAN_TO_BYTES -> sql("CASE {0} WHEN 1 THEN X'FF' WHEN 0 THEN X'00' END");
            case INT_TO_BYTES -> sql(unlessNull("unhex(printf('%08X', {0} & 0xFFFFFFFF))"));
            case LONG_TO_BYTES -> sql(unlessNull("unhex(printf('%016X', {0}))"));
            case FLOAT_TO_BYTES, DOUBLE_TO_BYTES -> sql(SqliteFloats.toBytes(call.source()));
            case FLOAT_TO_STRING, DOUBLE_TO_STRING -> sql(SqliteFloats.toText(call.source()));
            case BYTES_ARE_UTF8 -> sql(SqliteBytes.ARE_UTF8);
            // Compared with a number, text becomes one only if all of it is well-formed. The digits then show that
            // nothing was lost.
            case STRING_IS_INTEGER ->
                sql("{0} = CAST({0} AS INTEGER)\n  AND ltrim({0}, '+-0') = ltrim(CAST({0} AS INTEGER), '-0')"
                        + (target == Type.Simple.INT ? "\n  AND CAST({0} AS INTEGER) " + Numbers.inRange(target) : ""));
            case STRING_IS_FLOATING -> sql(SqliteNumerals.isFloating(target));
            case STRING_TO_FLOATING -> sql(SqliteNumerals.toFloating(target));
            case ASCII_LOWER -> sql("lower({0})");
            case STRING_IS_TEMPORAL -> sql(SqliteTimes.isTemporal(target));
            case STRING_TO_TEMPORAL -> sql(SqliteTimes.fromValid(target));
            case TEMPORAL_HAS_TEXT -> sql("{0} IS NOT NULL");
            case TEMPORAL_TO_STRING -> sql(SqliteTimes.toText(call.source()));
            case FITS_DECIMAL -> sql(SqliteDecimals.fits((Type.Decimal) target));
            case STRING_TO_DECIMAL -> sql(SqliteDecimals.parse((Type.Decimal) target));
            case DECIMAL_TO_DOUBLE -> sql(SqliteNumerals.fromDecimal((Type.Decimal) call.source()));
            case BASE64_TO_BYTES -> sql(SqliteBytes.FROM_BASE64);
            case JSON_IF_VALID -> sql("CASE WHEN json_valid(CAST({0} AS TEXT)) THEN json(CAST({0} AS TEXT)) END");
            case JSON_TYPE -> sql(Json.TYPE_BY_FIRST_CHARACTER.replace("ASCII", "unicode"));
            case JSON_MEMBER -> sql("{0} -> (" + JSON_PATH + ")");
            case JSON_HAS_ONLY -> sql("{0} <> '{}' AND json_remove({0}, " + JSON_PATH + ") = '{}'");
            case JSON_UNQUOTE -> sql("{0} ->> '$'");
            case UNION_TAG, MEMBER -> Json.NO_NATIVE_UNION;
        };
    }

    private static String unlessNull(String template) {
        return "CASE WHEN {0} IS NOT NULL THEN " + template + " END";
    }

    /** Puts a template in place of a mark in another, indented like the line of the mark. */
    static String nest(String outer, String mark, String inner) {
        return outer.lines()
                .map(line -> line.replace(
                        mark,
                        inner.replace(
                                "\n",
                                "\n"
                                        + " "
                                                .repeat(line.length()
                                                        - line.stripLeading().length()))))
                .collect(Collectors.joining("\n"));
    }
}
