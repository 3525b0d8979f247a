package dev.pipefold.internal.dialects.engine.sqlserver;

import static dev.pipefold.internal.planner.function.Spelling.refused;

import dev.pipefold.internal.dialects.engine.common.PatternParsing;
import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** SQL Server's names for types. */
final class SqlServerTypes {
    private static final Spelling NO_CONTAINER =
            refused("it has no column type for an array or a map. A string of JSON works");

    static final TypeNames TYPES = new TypeNames(
            SqlServerTypes::simpleType,
            "DECIMAL",
            38,
            PatternParsing.NO_BARE_DECIMAL,
            element -> NO_CONTAINER,
            (key, value) -> NO_CONTAINER);

    private SqlServerTypes() {}

    private static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BIT";
            case INT -> "INT";
            case LONG -> "BIGINT";
            case FLOAT -> "REAL";
            case DOUBLE -> "FLOAT";
            case BYTES -> "VARBINARY(MAX)";
            case STRING -> "NVARCHAR(MAX)";
            case DATE -> "DATE";
            case TIME -> "TIME(6)";
            case TIMESTAMP -> "DATETIMEOFFSET(6)";
            case DATETIME -> "DATETIME2(6)";
        };
    }
}
