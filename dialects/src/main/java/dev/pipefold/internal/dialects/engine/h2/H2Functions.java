package dev.pipefold.internal.dialects.engine.h2;

import static dev.pipefold.internal.dialects.engine.h2.H2Types.TYPES;
import static dev.pipefold.internal.planner.engine.Spelling.sql;
import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.dialects.engine.common.CastChanges;
import dev.pipefold.internal.dialects.engine.common.Json;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.dialects.engine.common.Times;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;

/** H2's templates for conversions, keys and stored unions. */
final class H2Functions {
    /** H2 cannot cast a double to bytes, but a point's binary form holds each coordinate as big-endian IEEE bits. */
    private static final String DOUBLE_TO_BYTES = """
            CASE {0}
              WHEN CAST('NaN' AS DOUBLE PRECISION) THEN X'7FF8000000000000'
              WHEN CAST('Infinity' AS DOUBLE PRECISION) THEN X'7FF0000000000000'
              WHEN CAST('-Infinity' AS DOUBLE PRECISION) THEN X'FFF0000000000000'
              ELSE SUBSTRING(CAST(CAST('POINT (' || {0} || ' 0)' AS GEOMETRY) AS VARBINARY) FROM 6 FOR 8)
            END""";

    /** If LOG falls just short at a power of two, the significand comes out twice as large, and the sum is the same. */
    private static final String FLOAT_TO_BYTES =
            """
            CASE {0}
              WHEN 0 THEN X'00000000'
              WHEN CAST('NaN' AS REAL) THEN X'7FC00000'
              WHEN CAST('Infinity' AS REAL) THEN X'7F800000'
              WHEN CAST('-Infinity' AS REAL) THEN X'FF800000'
              ELSE CAST(CAST(
                CASE WHEN {0} < 0 THEN -POWER(2, 31) ELSE 0 END
                + POWER(2, 23) * (<exponent> + 126)
                + ABS({0}) * POWER(2, 23 - <exponent>)
              AS INTEGER) AS VARBINARY)
            END""".replace("<exponent>", "GREATEST(FLOOR(LOG(2, ABS(NULLIF({0}, 0)))), -126)");

    /** Before JDK 19, the cast gives needless digits for some numbers with an exponent: 9.9999998E10 for 1.0E11. */
    private static final String TO_JAVA_TEXT = """
            CASE
              WHEN LOCATE('E', CAST({0} AS VARCHAR)) = 0 THEN CAST({0} AS VARCHAR)
              ELSE REGEXP_REPLACE(TO_CHAR(CASE {0}
                <attempts>
              END, '9.9999999999999999EEEE'), ' |[+]0?|(?<=-)0|(?<![.])0+(?=E)', '')
            END""";

    /** REGEXP compiles its pattern once, where REGEXP_LIKE does so for each row. It ignores case if the column does. */
    private static final String IS_FLOATING = """
            (ABS(CAST(CASE
              WHEN {0} REGEXP '(?-i)^<number>\\z'
                THEN REPLACE({0}, 'Infinity', '0')
            END AS {type})) <> CAST('Infinity' AS {type})) IS TRUE""".replace("<number>", Numbers.FLOATING);

    /** A DECFLOAT's own text may have an exponent. */
    private static final String DECFLOAT_TO_STRING = """
            CASE
              WHEN LOCATE('E', CAST({0} AS VARCHAR)) = 0 THEN CAST({0} AS VARCHAR)
              ELSE REGEXP_REPLACE(CAST(CAST({0} AS NUMERIC(100000, 2000)) AS VARCHAR), '[.]?0*$', '')
            END""";

    private H2Functions() {}

    static Spelling of(Fn function, Signature call) {
        return switch (function) {
            case NULLABLE -> Spelling.UNCHANGED;
            case TYPED_NULL -> sql("CAST(NULL AS {type})");
            case PIVOT_PAIRS, PIVOT_CONFLICT, PIVOT_CELLS, PIVOT_SLOT, PIVOT_COLLECT, PIVOT_INDEX, PIVOT_LOOKUP ->
                Spelling.refused("its pivots are not tuned");
            case CHANGED_BY_CAST -> changedByCast((Type.Native) call.target());
            case UNCOLLATED -> Spelling.UNCHANGED;
            case CONCAT -> sql("{* || }");
            // Characters are UTF-16 units here, as they are in a column's declared length.
            case LENGTH -> sql(call.source() == Type.Simple.BYTES ? "OCTET_LENGTH({0})" : "CHAR_LENGTH({0})");
            case EXCERPT -> sql("LEFT({0}, 200)");
            case BYTES_TO_HEX -> sql("RAWTOHEX({0})");
            case FAIL -> sql("CAST(SIGNAL('45000', 'pipefold: ' || {0}) AS INTEGER)");
            // Strings order by UTF-16 unit at best. Their UTF-8 bytes order by code point.
            case EXACT_STRING, EXACT_LITERAL, STRING_TO_BYTES -> sql("STRINGTOUTF8({0})");
            case FROM_EXACT_STRING, BYTES_TO_STRING -> sql("UTF8TOSTRING({0})");
            case GREATEST -> sql("MAX({0})");
            case POSITIVE_ZERO -> Spelling.UNCHANGED;
            // A cast would make a JSON string of the text.
            case CAST ->
                sql(
                        call.source() == Type.Simple.STRING
                                        && call.target() instanceof Type.Native other
                                        && other.name().matches("(?i)json\\b.*")
                                ? "{0} FORMAT JSON"
                                : "CAST({0} AS {type})");
            case WIDEN_INTEGER,
                    FLOAT_TO_DOUBLE,
                    INTEGER_TO_STRING,
                    NATIVE_TO_STRING,
                    STRING_TO_INTEGER,
                    STRING_TO_FLOATING -> sql("CAST({0} AS {type})");
            case ROUNDS_IN_RANGE -> sql(Numbers.roundsInRange(call));
            case ROUND -> sql(Numbers.ROUND);
            case BOOLEAN_TO_BYTES -> sql("CASE {0} WHEN TRUE THEN X'FF' WHEN FALSE THEN X'00' END");
            case INT_TO_BYTES -> sql("CAST(CAST({0} AS INTEGER) AS VARBINARY)");
            case LONG_TO_BYTES -> sql("CAST(CAST({0} AS BIGINT) AS VARBINARY)");
            case FLOAT_TO_BYTES -> sql(FLOAT_TO_BYTES);
            case DOUBLE_TO_BYTES -> sql(DOUBLE_TO_BYTES);
            case FLOAT_TO_STRING -> sql(toJavaText("REAL", List.of(6, 7, 8), 9));
            case DOUBLE_TO_STRING -> sql(toJavaText("DOUBLE PRECISION", List.of(15, 16), 17));
            case BYTES_ARE_UTF8 -> sql("STRINGTOUTF8(UTF8TOSTRING({0})) = {0}");
            case STRING_IS_TEMPORAL -> sql(isTemporal(call.target()));
            case STRING_TO_TEMPORAL ->
                sql(Times.cast(call.target()) + (call.target() == Type.Simple.TIMESTAMP ? " AT TIME ZONE 'UTC'" : ""));
            case TEMPORAL_HAS_TEXT -> sql(hasText(call.source()));
            case TEMPORAL_TO_STRING -> sql(Times.toChar(call.source(), "FF6"));
            case FITS_DECIMAL -> sql(Numbers.fitsDecimal("CAST({0} AS DECFLOAT)", call.target()));
            case STRING_TO_DECIMAL ->
                sql(Numbers.toDecimal(
                        "LENGTH({0}) <= 1000 AND {0} REGEXP '^" + Numbers.DECIMAL + "\\z'", "DECFLOAT", call.target()));
            case DECIMAL_TO_STRING ->
                sql(
                        call.source().equals(Type.Decimal.BARE)
                                ? DECFLOAT_TO_STRING
                                : TYPES.castThen(call.source(), "VARCHAR"));
            case DECIMAL_TO_DOUBLE -> sql("CAST(CAST({0} AS VARCHAR) AS {type})");
            case BASE64_TO_BYTES ->
                Spelling.refused(
                        "it cannot read base64, which is how JSON holds bytes. The encodings 'columns' and 'tagged' work");
            case JSON_TEXT -> sql("CAST({0} AS VARCHAR)");
            case JSON_IF_VALID ->
                sql(
                        "CASE WHEN CAST({0} AS VARCHAR) IS JSON THEN CAST(CAST({0} AS VARCHAR) FORMAT JSON AS VARCHAR) END");
            case JSON_TYPE -> sql(Json.TYPE_BY_FIRST_CHARACTER);
            case JSON_MEMBER -> sql("CAST(({0} FORMAT JSON).{1 as name} AS VARCHAR)");
            case JSON_HAS_ONLY -> sql("({0} FORMAT JSON) = JSON_OBJECT({1}: ({0} FORMAT JSON).{1 as name})");
            case JSON_UNQUOTE -> sql("STRINGDECODE(SUBSTRING({0}, 2, LENGTH({0}) - 2))");
            case UNION_TAG, MEMBER -> Json.NO_NATIVE_UNION;
            case STRING_IS_INTEGER -> sql(isInteger(call.target()));
            case STRING_IS_FLOATING -> sql(IS_FLOATING);
            // LOWER follows the JVM's locale.
            case ASCII_LOWER -> sql("TRANSLATE({0}, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'abcdefghijklmnopqrstuvwxyz')");
        };
    }

    /** A time with a zone keeps no fraction unless its type says so. */
    private static Spelling changedByCast(Type.Native type) {
        return CastChanges.of(
                type.name().equalsIgnoreCase("time with time zone") ? new Type.Native("time(0) with time zone") : type,
                "CAST(CAST({0} AS {type}) AS VARCHAR)",
                text -> "REGEXP_REPLACE(" + text + ", '[^1-9]', '')",
                pattern -> "{0} REGEXP '" + pattern + "'");
    }

    private static String toJavaText(String type, List<Integer> attempts, int enough) {
        String arms = attempts.stream()
                .map(H2Functions::rounded)
                .map(number -> "WHEN CAST(" + number + " AS " + type + ") THEN " + number + "\n    ")
                .collect(joining());
        return TO_JAVA_TEXT.replace("<attempts>", arms + "ELSE " + rounded(enough));
    }

    private static String rounded(int digits) {
        return "CAST({0} AS DECFLOAT(" + digits + "))";
    }

    private static String isInteger(Type.Scalar target) {
        return """
                (CAST(CASE WHEN {0} REGEXP '^[+-]?0*[0-9]{1,%s}\\z' THEN {0} END AS %s)
                  %s) IS TRUE""".formatted(
                Numbers.digits(target), target == Type.Simple.INT ? "BIGINT" : "NUMERIC", Numbers.inRange(target));
    }

    private static String isTemporal(Type.Scalar target) {
        return Times.isTemporal(
                target,
                "{0} REGEXP '^" + Times.pattern(target) + "\\z'",
                "LAST_DAY(CAST(LEFT({0}, 8) || '01' AS DATE))");
    }

    /** A column can hold nanoseconds. */
    private static String hasText(Type.Scalar type) {
        String microseconds = "MOD(EXTRACT(NANOSECOND FROM {0}), 1000) = 0";
        if (type == Type.Simple.TIME) {
            return microseconds;
        }
        return Times.inRange("{0}", type) + (type == Type.Simple.DATE ? "" : "\n  AND " + microseconds);
    }
}
