package dev.pipefold.internal.dialects.engine.oracle;

import static dev.pipefold.internal.planner.function.Spelling.refused;

import dev.pipefold.internal.dialects.engine.common.PatternParsing;
import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Oracle's names for types. */
final class OracleTypes {
    static final Spelling NO_TIME = refused("it has no type for a time of day. A datetime or a string works");
    private static final Spelling NO_CONTAINER =
            refused("it has no column type for an array or a map. A string of JSON works");

    private static final TypeNames TYPES = new TypeNames(
            OracleTypes::simpleType,
            "NUMBER",
            38,
            PatternParsing.NO_BARE_DECIMAL,
            element -> NO_CONTAINER,
            (key, value) -> NO_CONTAINER);

    private OracleTypes() {}

    static Spelling castType(Type.Scalar type) {
        return type == Type.Simple.TIME ? NO_TIME : TYPES.of(type);
    }

    static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "NUMBER(1)";
            case INT -> "NUMBER(10)";
            case LONG -> "NUMBER(19)";
            case FLOAT -> "BINARY_FLOAT";
            case DOUBLE -> "BINARY_DOUBLE";
            case BYTES -> "RAW(2000)";
            case STRING, TIME -> "VARCHAR2(4000)";
            case DATE -> "DATE";
            case TIMESTAMP -> "TIMESTAMP(6) WITH TIME ZONE";
            case DATETIME -> "TIMESTAMP(6)";
        };
    }
}
