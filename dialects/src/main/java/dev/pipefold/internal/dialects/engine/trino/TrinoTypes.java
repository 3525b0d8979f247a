package dev.pipefold.internal.dialects.engine.trino;

import static dev.pipefold.internal.planner.function.Spelling.refused;
import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.schema.Type;

/** Trino's names for types. */
final class TrinoTypes {

    static final TypeNames TYPES = new TypeNames(
            TrinoTypes::simpleType,
            "DECIMAL",
            38,
            refused("a decimal needs a precision and a scale, as in decimal(38,9)"),
            element -> sql("ARRAY(" + element + ")"),
            (key, value) -> sql("MAP(" + key + ", " + value + ")"));

    private TrinoTypes() {}

    static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case FLOAT -> "REAL";
            case DOUBLE -> "DOUBLE";
            case BYTES -> "VARBINARY";
            case STRING -> "VARCHAR";
            case DATE -> "DATE";
            case TIME -> "TIME(6)";
            case TIMESTAMP -> "TIMESTAMP(6) WITH TIME ZONE";
            case DATETIME -> "TIMESTAMP(6)";
        };
    }
}
