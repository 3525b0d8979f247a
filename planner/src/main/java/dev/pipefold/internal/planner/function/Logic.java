package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.function;
import static dev.pipefold.internal.planner.function.Entry.internal;
import static dev.pipefold.internal.planner.function.Entry.operator;

import dev.pipefold.internal.planner.schema.Type;

/** Conditions, choices, and what any type needs. The conditions and choices are built from SQL's own. */
@SuppressWarnings("ImmutableEnumChecker")
public enum Logic implements Routine {
    EQUAL(operator("a = b; <>; !=; <; <=; >; >=")
            .doc("Strings compare exactly, by code point. NaN equals NaN and is the greatest number; -0.0 equals 0.0")),
    LESS(internal()),
    LESS_OR_EQUAL(internal()),
    GREATER(internal()),
    GREATER_OR_EQUAL(internal()),
    BETWEEN(operator("x [NOT] BETWEEN a AND b").doc("Both ends count")),
    IN(operator("x [NOT] IN (a, ...)").doc("As `=` with each")),
    IS_NULL(operator("x IS [NOT] NULL").doc("Takes a field of any type")),
    IS_TRUE(operator("x IS [NOT] TRUE; FALSE").doc("Never null")),
    IS_FALSE(internal()),
    NOT_DISTINCT(operator("a IS [NOT] DISTINCT FROM b").doc("Never null")),
    AND(operator("AND; OR; NOT").doc("Three-valued")),
    OR(internal()),
    NOT(internal()),
    /** Each condition and its value, and then the value of ELSE. */
    CASE(operator("CASE").doc("In both forms. The result has the common type of the values")),
    COALESCE(function("COALESCE(a, ...)", "IFNULL", "NVL")
            .takes(Parameter.ANY)
            .andMore()
            .doc("The first that is not null, in their common type")),
    NULLIF(function("NULLIF(a, b)")
            .takes(Parameter.ANY, Parameter.ANY)
            .spelled("NULLIF({0}, {1})")
            .doc("Has the type of `a`")),

    IF(function("IF(condition, a, b)", "IIF", "IFF")
            .takes(Parameter.ANY, Parameter.ANY, Parameter.ANY)
            .doc("A short `CASE`")),
    /** Its spelling, which an engine may refuse, sees order keys of one type. */
    GREATEST(function("GREATEST(a, ...)").takes(Parameter.ANY).andMore().doc("Skips nulls")),
    LEAST(function("LEAST(a, ...)").takes(Parameter.ANY).andMore().doc("Likewise")),

    /** A subquery's value, given it and the number of its rows. More than one is a fault. */
    ONLY_VALUE(internal()),
    /** A column of a recursive query, in the one type that each arm must give it. */
    RECURRING(internal("CAST({0} AS {type})").keepsType()),

    /** A double, a decimal, a date, a time, a timestamp or a datetime, from a string literal that holds its text in a file. */
    LITERAL(internal().spelled(call -> literal(call.target()))),
    /** A short {@link #LITERAL} of a double or a decimal, beside an operand that makes the engine take it for one. */
    NUMERAL(internal("{0 as number}")),
    /** Marks a value whose SQL raises an error at a fault, and so must not be computed for a row that was removed. */
    MAY_RAISE(internal("{0}").keepsType()),
    /** A null of the target type. No operands. */
    TYPED_NULL(internal("CAST(NULL AS {type})")),
    /** The value, in a type that an outer join pads with null, and not with a default such as 0. */
    NULLABLE(internal("{0}").keepsType()),
    /** Fails the statement with a message. It must not fail until a row reaches it, even if the message is a constant. */
    FAIL(internal().takes(Parameter.TEXT).gives(Type.Simple.INT));

    /** No engine takes a numeral this short for a double. */
    private static final int LONGEST_PLAIN = 18;

    private final Entry entry;

    Logic(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }

    private static String literal(Type.Scalar type) {
        if (type instanceof Type.Decimal decimal) {
            // Without a point, it would be an integer.
            return decimal.scale() > 0 && decimal.precision() <= LONGEST_PLAIN
                    ? "{0 as number}"
                    : "CAST({0} AS {type})";
        }
        return switch ((Type.Simple) type) {
            case DATE -> "DATE {0}";
            case TIME -> "TIME {0}";
            case DATETIME -> "TIMESTAMP {0}";
            case TIMESTAMP -> "TIMESTAMP WITH TIME ZONE {0}";
            default -> "CAST({0} AS {type})";
        };
    }
}
