package dev.pipefold.internal.dialects.engine.spark;

import static dev.pipefold.internal.planner.function.Spelling.refused;
import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.schema.Type;

/** Spark's names for types. */
final class SparkTypes {

    static final TypeNames TYPES = new TypeNames(
            SparkTypes::simpleType,
            "DECIMAL",
            38,
            refused("a decimal needs a precision and a scale, as in decimal(38,9)"),
            element -> sql("ARRAY<" + element + ">"),
            (key, value) -> sql("MAP<" + key + ", " + value + ">"));

    private SparkTypes() {}

    /** TIME is switched off by default, and a bare TIMESTAMP means what the session says. */
    private static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INT";
            case LONG -> "BIGINT";
            case FLOAT -> "FLOAT";
            case DOUBLE -> "DOUBLE";
            case BYTES -> "BINARY";
            case STRING, TIME -> "STRING";
            case DATE -> "DATE";
            case TIMESTAMP -> "TIMESTAMP_LTZ";
            case DATETIME -> "TIMESTAMP_NTZ";
        };
    }
}
