package dev.pipefold.internal.dialects.engine.snowflake;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.PatternParsing;
import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.schema.Type;

/** Snowflake's names for types. */
final class SnowflakeTypes {

    static final TypeNames TYPES = new TypeNames(
            SnowflakeTypes::simpleType,
            "NUMBER",
            38,
            PatternParsing.NO_BARE_DECIMAL,
            element -> sql("ARRAY"),
            (key, value) -> sql("OBJECT"));

    private SnowflakeTypes() {}

    private static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case FLOAT -> "FLOAT";
            case DOUBLE -> "DOUBLE";
            case BYTES -> "BINARY";
            case STRING -> "VARCHAR";
            case DATE -> "DATE";
            case TIME -> "TIME(6)";
            case TIMESTAMP -> "TIMESTAMP_TZ(6)";
            case DATETIME -> "TIMESTAMP_NTZ(6)";
        };
    }
}
