package dev.pipefold.internal.dialects.engine.clickhouse;

import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.CastChanges;
import dev.pipefold.internal.dialects.engine.common.Json;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** ClickHouse's templates for conversions, keys and stored unions. */
final class ClickHouseFunctions {
    /**
     * The message of throwIf must be a constant, whereas this parser quotes its whole input. The empty random string keeps
     * it from being computed early. The MAX of no messages is an empty string here, which is no failure.
     */
    static final String FAIL = "toInt32(parseDateTime('pipefold: ' || NULLIF({0}, '') || randomString(0), '!'))";

    private ClickHouseFunctions() {}

    static Spelling of(Fn function, Signature call) {
        return switch (function) {
            case NULLABLE ->
                call.target() instanceof Type.Container container
                                && !container.storage().jsonText()
                        ? Spelling.refused("an array or a map cannot be null, as an outer join needs")
                        : sql("toNullable({0})");
            case TYPED_NULL ->
                ClickHouseTypes.nullable(call.target()) instanceof Spelling.Sql type
                                && !type.template().startsWith("Nullable(")
                        ? sql("NULL")
                        : withType(call.target(), "CAST(NULL AS {type})");
            case PIVOT_PAIRS, PIVOT_CONFLICT, PIVOT_CELLS, PIVOT_SLOT, PIVOT_COLLECT, PIVOT_INDEX, PIVOT_LOOKUP ->
                Spelling.refused("its pivots are not tuned");
            case UNCOLLATED -> Spelling.UNCHANGED;
            case CONCAT -> sql("{* || }");
            case CAST -> cast(call);
            case WIDEN_INTEGER, FLOAT_TO_DOUBLE, STRING_TO_INTEGER -> sql("CAST({0} AS {type})");
            case LENGTH -> sql("LENGTH({0})");
            case EXCERPT -> sql("leftUTF8({0}, 200)");
            case BYTES_TO_HEX -> sql("LOWER(HEX({0}))");
            case CHANGED_BY_CAST ->
                CastChanges.of(
                        call.target(),
                        "toString(CAST({0} AS {type}))",
                        text -> "replaceRegexpAll(" + text + ", '[^1-9-]', '')",
                        pattern -> "match({0}, '" + pattern + "')");
            case FAIL -> sql(FAIL);
            // A string is its bytes, and has no collation.
            case EXACT_STRING, EXACT_LITERAL, FROM_EXACT_STRING, STRING_TO_BYTES, BYTES_TO_STRING -> Spelling.UNCHANGED;
            // Grouping compares bits, so every NaN must have the same ones.
            case POSITIVE_ZERO -> sql("CAST(IF(isNaN({0}), nan, {0} + 0) AS {type})");
            case GREATEST -> sql(greatest(call.source()));
            case ROUNDS_IN_RANGE -> sql(Numbers.roundsInRange(call));
            case ROUND ->
                ClickHouseTypes.around(
                        ClickHouseTypes.bare(call.target()),
                        type -> sql("accurateCastOrNull(FLOOR({0} + {0}) - FLOOR({0}), '" + type + "')"));
            case BOOLEAN_TO_BYTES -> sql("UNHEX(CASE WHEN {0} THEN 'ff' WHEN NOT {0} THEN '00' END)");
            case INT_TO_BYTES -> bigEndian("toInt32({0})");
            case LONG_TO_BYTES -> bigEndian("toInt64({0})");
            case FLOAT_TO_BYTES -> bigEndian("toFloat32(IF(isNaN({0}), nan, {0}))");
            case DOUBLE_TO_BYTES -> bigEndian("toFloat64(IF(isNaN({0}), nan, {0}))");
            case INTEGER_TO_STRING, NATIVE_TO_STRING -> sql("toString({0})");
            case FLOAT_TO_STRING -> sql(ClickHouseText.toJavaText("1e-45", "1.4E-45"));
            case DOUBLE_TO_STRING -> sql(ClickHouseText.toJavaText("5e-324", "4.9E-324"));
            case BYTES_ARE_UTF8 -> sql("isValidUTF8({0})");
            case STRING_IS_INTEGER -> sql("match({0}, '^[+-]?[0-9]+$') AND CAST({0} AS {type}) IS NOT NULL");
            case STRING_IS_FLOATING ->
                sql("match({0}, '^" + Numbers.FLOATING
                        + "$')\n  AND (isFinite(CAST(TRIM({0}) AS {type})) OR NOT match({0}, '[0-9]'))");
            case STRING_TO_FLOATING -> sql("CAST(TRIM({0}) AS {type})");
            case ASCII_LOWER -> sql("LOWER({0})");
            case STRING_IS_TEMPORAL -> sql(ClickHouseText.isTemporal(call.target()));
            case STRING_TO_TEMPORAL -> sql(ClickHouseText.toTemporal(call.target(), FAIL));
            case TEMPORAL_HAS_TEXT -> sql(ClickHouseText.hasText("{0}", call.source()));
            case TEMPORAL_TO_STRING -> sql(ClickHouseText.temporalToString(call.source()));
            case FITS_DECIMAL ->
                withType(call.target(), "match(toString({0}), '^" + ClickHouseText.digitsOf(call.target()) + "$')");
            case STRING_TO_DECIMAL -> withType(call.target(), ClickHouseText.toDecimal(call.target()));
            case DECIMAL_TO_STRING ->
                withType(call.source(), "toDecimalString({0}, " + ((Type.Decimal) call.source()).scale() + ")");
            // The direct cast divides two doubles, and so rounds twice.
            case DECIMAL_TO_DOUBLE -> sql("toFloat64(toString({0}))");
            case BASE64_TO_BYTES -> sql("CASE WHEN match({0}, '^" + Json.BASE64 + "$') THEN tryBase64Decode({0}) END");
            case JSON_TEXT -> sql(ClickHouseText.JSON_TEXT);
            case JSON_IF_VALID -> sql(ClickHouseText.JSON_IF_VALID);
            case JSON_TYPE ->
                sql(
                        "transform(LEFT({0}, 1), ['{', '[', '\"', 't', 'f', 'n'],\n  ['object', 'array', 'string', 'boolean', 'boolean', 'null'], IF({0} IS NULL, NULL, 'number'))");
            case JSON_MEMBER -> sql(ClickHouseText.JSON_MEMBER);
            case JSON_HAS_ONLY -> sql(ClickHouseText.JSON_HAS_ONLY);
            case JSON_UNQUOTE -> sql("JSONExtractString({0})");
            case UNION_TAG, MEMBER -> Json.NO_NATIVE_UNION;
        };
    }

    /** MAX passes over NaN, and orders UUIDs by their second halves. */
    private static String greatest(Type.Scalar type) {
        if (type == Type.Simple.FLOAT || type == Type.Simple.DOUBLE) {
            return "argMax({0}, (isNaN({0}), {0}))";
        }
        return type instanceof Type.Native other && other.name().equalsIgnoreCase("uuid")
                ? "argMax({0}, toString({0}))"
                : "MAX({0})";
    }

    /** A cast would drop a FixedString's last zero bytes, which its hexadecimal digits keep. */
    private static Spelling bigEndian(String number) {
        return sql("UNHEX(HEX(REVERSE(reinterpretAsFixedString(" + number + "))))");
    }

    private static Spelling cast(Signature call) {
        if (call.source() == Type.Simple.STRING && call.target() instanceof Type.Native) {
            // A cast to a Nullable type gives null for text that it cannot read.
            return ClickHouseTypes.around(
                    ClickHouseTypes.bare(call.target()),
                    type -> sql("CASE WHEN {0} IS NOT NULL THEN CAST(assumeNotNull({0}) AS " + type + ") END"));
        }
        if (call.source() == Type.Simple.BYTES) {
            return sql("UNHEX(HEX({0}))");
        }
        // By way of text, a number that is too large raises no error in a row that a CASE passes over.
        return withType(
                call.target(),
                call.target() instanceof Type.Decimal ? "CAST(toString({0}) AS {type})" : "CAST({0} AS {type})");
    }

    /** A template, unless the engine lacks the type that it is for. */
    private static Spelling withType(Type.Scalar type, String template) {
        return ClickHouseTypes.around(ClickHouseTypes.nullable(type), name -> sql(template));
    }
}
