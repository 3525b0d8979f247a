package dev.pipefold.internal.dialects.engine.duckdb;

import static dev.pipefold.internal.planner.function.Spelling.refused;
import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.schema.Type;

/** DuckDB's names for types. */
final class DuckDbTypes {

    static final TypeNames TYPES = new TypeNames(
            DuckDbTypes::simpleType,
            "DECIMAL",
            38,
            refused("a decimal needs a precision and a scale, as in decimal(38,9)"),
            element -> sql(element + "[]"),
            (key, value) -> sql("MAP(" + key + ", " + value + ")"));

    private DuckDbTypes() {}

    private static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case FLOAT -> "FLOAT";
            case DOUBLE -> "DOUBLE";
            case BYTES -> "BLOB";
            case STRING -> "VARCHAR";
            case DATE -> "DATE";
            case TIME -> "TIME";
            case TIMESTAMP -> "TIMESTAMPTZ";
            case DATETIME -> "TIMESTAMP";
        };
    }
}
