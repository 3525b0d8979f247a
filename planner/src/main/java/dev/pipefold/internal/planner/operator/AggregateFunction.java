package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.lower.Measures;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.Optional;
import java.util.stream.Stream;

/** The functions of a {@link GroupByAggregate}, under CDAP's names. */
public enum AggregateFunction {
    COUNT("count", Takes.ANYTHING),
    COUNT_NULLS("countNulls", Takes.ANYTHING),
    COUNT_DISTINCT("countDistinct", Takes.COMPARABLE),
    SUM("sum", Takes.NUMBER),
    AVG("avg", Takes.NUMBER),
    MIN("min", Takes.SIMPLE),
    MAX("max", Takes.SIMPLE),
    FIRST("first", Takes.COMPARABLE),
    LAST("last", Takes.COMPARABLE),
    ANY("any", Takes.COMPARABLE),
    STDDEV("stddev", Takes.NUMBER),
    VARIANCE("variance", Takes.NUMBER),
    SUM_OF_SQUARES("sumOfSquares", Takes.NUMBER),
    CORRECTED_SUM_OF_SQUARES("correctedSumOfSquares", Takes.NUMBER),
    LOGICAL_AND("logicalAnd", Takes.BOOLEAN),
    LOGICAL_OR("logicalOr", Takes.BOOLEAN),
    CONCAT("concat", Takes.STRING),
    CONCAT_DISTINCT("concatDistinct", Takes.STRING),
    LONGEST_STRING("longestString", Takes.STRING),
    SHORTEST_STRING("shortestString", Takes.STRING);

    private final String written;
    private final Takes takes;

    AggregateFunction(String written, Takes takes) {
        this.written = written;
        this.takes = takes;
    }

    private enum Takes {
        ANYTHING,
        COMPARABLE,
        SIMPLE,
        NUMBER,
        BOOLEAN,
        STRING
    }

    /** The function of this name, in any letter case. */
    static Optional<AggregateFunction> named(String name) {
        return Stream.of(values())
                .filter(function -> function.written.equalsIgnoreCase(name))
                .findFirst();
    }

    /** Whether CDAP's result depends on the order in which rows arrive, in a way that ties it to other aggregates. */
    boolean followsRowOrder() {
        return this == FIRST || this == LAST || this == CONCAT || this == CONCAT_DISTINCT;
    }

    /** What the function needs, if the field is not that. */
    Optional<String> unmetNeed(Field field) {
        Type type = field.type();
        return switch (takes) {
            case ANYTHING -> Optional.empty();
            case COMPARABLE -> unless(!Types.holdsContainer(field), "a field without arrays and maps");
            case SIMPLE -> unless(hasOwnOrder(type), "a simple type");
            case NUMBER -> unless(Types.isNumber(type), "a number");
            case BOOLEAN -> unless(type == Type.Simple.BOOLEAN, "a boolean");
            case STRING -> unless(type == Type.Simple.STRING, "a string");
        };
    }

    static boolean hasOwnOrder(Type type) {
        return type instanceof Type.Simple || type instanceof Type.Decimal;
    }

    /** The result, under the field's name. */
    Field resultFor(Field given, boolean groupMayBeEmpty) {
        Field field = given.withNullable(given.nullable() || groupMayBeEmpty);
        return switch (this) {
            case COUNT, COUNT_NULLS -> new Field(field.name(), Type.Simple.LONG, false);
            case COUNT_DISTINCT -> new Field(field.name(), Type.Simple.INT, false);
            case LOGICAL_AND, LOGICAL_OR -> field.withNullable(false);
            case AVG, STDDEV, VARIANCE, SUM_OF_SQUARES, CORRECTED_SUM_OF_SQUARES ->
                new Field(field.name(), Type.Simple.DOUBLE, field.nullable());
            case CONCAT, CONCAT_DISTINCT -> new Field(field.name(), Type.Simple.STRING, field.nullable());
            case SUM ->
                field.withType(Measures.sumType(field.type()))
                        .withWidened(field.widened()
                                || !Measures.sumType(field.type()).equals(field.type()));
            case MIN, MAX, FIRST, LAST, ANY, LONGEST_STRING, SHORTEST_STRING -> field;
        };
    }

    private static Optional<String> unless(boolean met, String need) {
        return met ? Optional.empty() : Optional.of(need);
    }

    @Override
    public String toString() {
        return written;
    }
}
