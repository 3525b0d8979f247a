package dev.pipefold.internal.dialects.engine.postgres;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.schema.Type;

/** PostgreSQL's names for types. */
final class PostgresTypes {

    static final TypeNames TYPES = new TypeNames(
            PostgresTypes::simpleType,
            "NUMERIC",
            1000,
            sql("NUMERIC"),
            element -> sql(element + "[]"),
            (key, value) -> sql("JSONB"));

    private PostgresTypes() {}

    private static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case FLOAT -> "REAL";
            case DOUBLE -> "DOUBLE PRECISION";
            case BYTES -> "BYTEA";
            case STRING -> "TEXT";
            case DATE -> "DATE";
            case TIME -> "TIME";
            case TIMESTAMP -> "TIMESTAMPTZ";
            case DATETIME -> "TIMESTAMP";
        };
    }
}
