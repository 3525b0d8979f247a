package dev.pipefold.internal.dialects.engine.redshift;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.PatternParsing;
import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.schema.Type;

/** Redshift's names for types. */
final class RedshiftTypes {

    static final TypeNames TYPES = new TypeNames(
            RedshiftTypes::simpleType,
            "DECIMAL",
            38,
            PatternParsing.NO_BARE_DECIMAL,
            element -> sql("SUPER"),
            (key, value) -> sql("SUPER"));

    private RedshiftTypes() {}

    static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INTEGER";
            case LONG -> "BIGINT";
            case FLOAT -> "REAL";
            case DOUBLE -> "DOUBLE PRECISION";
            case BYTES -> "VARBYTE";
            case STRING -> "VARCHAR(MAX)";
            case DATE -> "DATE";
            case TIME -> "TIME";
            case TIMESTAMP -> "TIMESTAMPTZ";
            case DATETIME -> "TIMESTAMP";
        };
    }
}
