package dev.pipefold.internal.dialects.engine.h2;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.schema.Type;

/** H2's names for types. */
final class H2Types {

    static final TypeNames TYPES = new TypeNames(
            H2Types::simpleType,
            "NUMERIC",
            100_000,
            sql("DECFLOAT"),
            element -> sql(element + " ARRAY"),
            (key, value) -> sql("JSON"));

    private H2Types() {}

    private static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case FLOAT -> "REAL";
            case DOUBLE -> "DOUBLE PRECISION";
            case BYTES -> "VARBINARY";
            case STRING -> "VARCHAR";
            case DATE -> "DATE";
            case TIME -> "TIME(6)";
            case TIMESTAMP -> "TIMESTAMP(6) WITH TIME ZONE";
            case DATETIME -> "TIMESTAMP(6)";
        };
    }
}
