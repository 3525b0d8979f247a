package dev.pipefold.internal.dialects.engine.redshift;

import static dev.pipefold.internal.dialects.engine.redshift.RedshiftTypes.TYPES;
import static dev.pipefold.internal.dialects.engine.redshift.RedshiftTypes.simpleType;
import static dev.pipefold.internal.planner.engine.Spelling.inexact;
import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.CastChanges;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.dialects.engine.common.PatternParsing;
import dev.pipefold.internal.dialects.engine.common.Times;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Redshift's templates for conversions, keys and stored unions. */
final class RedshiftFunctions {

    /** Patterns need a collation that minds case. The second one keeps an anchor from matching at a line break. */
    private static final PatternParsing PARSING = new PatternParsing(
            (text, pattern) -> "%1$s ~ '^(%2$s)$' AND %1$s !~ '[[:cntrl:]]'".formatted(text, pattern),
            "COLLATE({0}, 'case_sensitive')",
            "SUBSTRING",
            "Infinity",
            "DOUBLE PRECISION");

    /** The engine's own text has no exponent from 0.0001 up, and TO_CHAR has no format that gives one. */
    private static final String TO_JAVA_TEXT = PARSING.toJavaText(
            "CAST({0} AS VARCHAR) || CASE WHEN {0} = FLOOR({0}) THEN '.0' ELSE '' END",
            """
        CASE WHEN {0} < 0 THEN '-' ELSE '' END || LEFT(<digits>, 1) || '.'
            || COALESCE(NULLIF(SUBSTRING(<digits>, 2), ''), '0') || 'E' || CAST(CASE
              WHEN <text> LIKE '%e%' THEN CAST(SPLIT_PART(<text>, 'e', 2) AS INTEGER)
              WHEN ABS({0}) < 1 THEN -4
              ELSE LENGTH(SPLIT_PART(<text>, '.', 1)) - 1
            END AS VARCHAR)""".replace("<digits>", "BTRIM(REGEXP_REPLACE(<text>, '[.]|e.*', ''), '0')")
                    .replace("<text>", "CAST(ABS({0}) AS VARCHAR)"));

    /** The random part keeps the planner from trying the cast before any row does. */
    static final String FAIL = "CAST('pipefold: [' || {0} || ']' || LEFT(CAST(RANDOM() AS VARCHAR), 0) AS INTEGER)";

    private RedshiftFunctions() {}

    static Spelling of(Fn function, Signature call) {
        return switch (function) {
            case NULLABLE -> Spelling.UNCHANGED;
            case TYPED_NULL -> sql("CAST(NULL AS {type})");
            case PIVOT_PAIRS, PIVOT_CONFLICT, PIVOT_CELLS, PIVOT_SLOT, PIVOT_COLLECT, PIVOT_INDEX, PIVOT_LOOKUP ->
                Spelling.refused("its pivots are not tuned");
            case UNCOLLATED -> sql("COLLATE({0}, 'case_sensitive')");
            case CONCAT -> sql("{* || }");
            // A column's declared length counts bytes.
            case LENGTH -> sql("OCTET_LENGTH({0})");
            case EXCERPT -> sql("LEFT({0}, 200)");
            case BYTES_TO_HEX -> sql("TO_HEX({0})");
            case CHANGED_BY_CAST -> CastChanges.NONE;
            case FAIL -> sql(FAIL);
            // Strings compare without their trailing spaces under either collation.
            case EXACT_STRING, EXACT_LITERAL, STRING_TO_BYTES -> sql("TO_VARBYTE({0}, 'utf8')");
            case FROM_EXACT_STRING, BYTES_TO_STRING -> sql("FROM_VARBYTE({0}, 'utf8')");
            case POSITIVE_ZERO -> sql("{0} + CAST(0 AS {type})");
            case GREATEST -> sql(call.source() == Type.Simple.BOOLEAN ? "BOOL_OR({0})" : "MAX({0})");
            case CAST, WIDEN_INTEGER, FLOAT_TO_DOUBLE, INTEGER_TO_STRING, STRING_TO_INTEGER ->
                sql("CAST({0} AS {type})");
            case NATIVE_TO_STRING ->
                sql(
                        call.source() == Type.Simple.BOOLEAN
                                ? "CASE {0} WHEN TRUE THEN 'true' WHEN FALSE THEN 'false' END"
                                : "CAST({0} AS {type})");
            case ROUNDS_IN_RANGE -> sql(Numbers.roundsInRange(call));
            case ROUND -> sql(Numbers.ROUND);
            case BOOLEAN_TO_BYTES -> sql("FROM_HEX(CASE {0} WHEN TRUE THEN 'ff' WHEN FALSE THEN '00' END)");
            case INT_TO_BYTES -> sql("CAST(CAST({0} AS INTEGER) AS VARBYTE)");
            case LONG_TO_BYTES -> sql("CAST(CAST({0} AS BIGINT) AS VARBYTE)");
            case FLOAT_TO_BYTES, DOUBLE_TO_BYTES -> PatternParsing.NO_FLOAT_BITS;
            case FLOAT_TO_STRING, DOUBLE_TO_STRING ->
                inexact(
                        TO_JAVA_TEXT,
                        "the text has the engine's own digits, which may not read back as the same number");
            case BYTES_ARE_UTF8 -> sql(PARSING.isUtf8("TO_HEX({0})"));
            case STRING_IS_INTEGER -> sql(PARSING.isInteger(call.target()));
            case STRING_IS_FLOATING -> sql(PARSING.isFloating());
            case STRING_TO_FLOATING -> sql(PARSING.toFloating());
            case ASCII_LOWER -> sql("TRANSLATE(" + PARSING.text() + ", " + PatternParsing.ALPHABETS + ")");
            case STRING_IS_TEMPORAL ->
                sql(PARSING.isTemporal(
                        call.target(),
                        "EXTRACT(YEAR FROM " + toTemporal(Type.Simple.TIMESTAMP) + " AT TIME ZONE 'UTC')"));
            case STRING_TO_TEMPORAL -> sql(toTemporal(call.target()));
            case TEMPORAL_HAS_TEXT -> sql(Times.inRange("{0}", call.source()));
            // TO_CHAR takes no time without a date.
            case TEMPORAL_TO_STRING ->
                sql(Times.toChar(call.source(), "US")
                        .replace("{0}", call.source() == Type.Simple.TIME ? "DATE '1970-01-01' + {0}" : "{0}"));
            case FITS_DECIMAL -> sql(PARSING.holds("CAST({0} AS VARCHAR)", call.target()));
            case STRING_TO_DECIMAL -> PARSING.toDecimal(call.target());
            // The replacements add the zero before the point, if the cast leaves it out.
            case DECIMAL_TO_STRING ->
                TYPES.of(call.source()) instanceof Spelling.Refused refused
                        ? refused
                        : sql("LTRIM(REPLACE(REPLACE(' ' || " + TYPES.castThen(call.source(), "VARCHAR")
                                + ", ' .', '0.'), '-.', '-0.'))");
            case DECIMAL_TO_DOUBLE -> sql("CAST(CAST({0} AS VARCHAR) AS {type})");
            case BASE64_TO_BYTES -> PatternParsing.NO_BASE64;
            case JSON_TEXT, JSON_IF_VALID, JSON_TYPE, JSON_MEMBER, JSON_HAS_ONLY, JSON_UNQUOTE ->
                PatternParsing.NO_JSON;
            case UNION_TAG, MEMBER -> PatternParsing.NO_NATIVE_UNION;
        };
    }

    private static String toTemporal(Type.Scalar target) {
        return "CAST(" + PARSING.inFull(target) + " AS " + simpleType((Type.Simple) target) + ")";
    }
}
