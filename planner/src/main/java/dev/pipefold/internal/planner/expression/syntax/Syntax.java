package dev.pipefold.internal.planner.expression.syntax;

import com.google.common.collect.Streams;
import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A part of an expression, as it was written. */
public sealed interface Syntax {
    Place place();

    /** The values that it is made of. Those inside a subquery are not among them. */
    default List<Syntax> operands() {
        return List.of();
    }

    /** The same part, with others in the places of its {@link #operands}. */
    default Syntax map(UnaryOperator<Syntax> change) {
        return this;
    }

    /** A stretch of the expression's text, in chars from 0, without its end. */
    record Place(int start, int end) {}

    /** A field, perhaps after the names of the records or the input that hold it. */
    record Name(List<String> path, boolean quoted, Place place) implements Syntax {
        public String written() {
            return String.join(".", path);
        }
    }

    /** {@code *}, or {@code table.*}. */
    record Star(List<String> table, Place place) implements Syntax {}

    /** A constant. A string's text has no quotes, and an interval's is its seconds or its months. */
    record Literal(Kind kind, String text, Place place) implements Syntax {
        /** How it was written. */
        public enum Kind {
            NULL,
            BOOLEAN,
            NUMBER,
            STRING,
            DATE,
            TIME,
            TIMESTAMP,
            DATETIME,
            INTERVAL,
            MONTHS
        }
    }

    /** An operator or a function. A negated form, such as {@code NOT LIKE}, is a {@code NOT} around the plain one. */
    record Call(Routine function, List<Syntax> operands, Place place) implements Syntax {
        @Override
        public Syntax map(UnaryOperator<Syntax> change) {
            return new Call(function, operands.stream().map(change).toList(), place);
        }
    }

    /** {@code CAST}, or {@code TRY_CAST} if it {@code tries}. */
    record Cast(Syntax operand, Type.Scalar type, boolean tries, Place place) implements Syntax {
        @Override
        public List<Syntax> operands() {
            return List.of(operand);
        }

        @Override
        public Syntax map(UnaryOperator<Syntax> change) {
            return new Cast(change.apply(operand), type, tries, place);
        }
    }

    /** A function of a group. {@code COUNT(*)} has no arguments, and a FILTER is a CASE around the first. */
    record Aggregate(Aggregation function, List<Syntax> arguments, boolean distinct, List<SortKey> order, Place place)
            implements Syntax {
        @Override
        public List<Syntax> operands() {
            return Stream.concat(arguments.stream(), order.stream().map(SortKey::value))
                    .toList();
        }

        @Override
        public Syntax map(UnaryOperator<Syntax> change) {
            return new Aggregate(
                    function, arguments.stream().map(change).toList(), distinct, SortKey.map(order, change), place);
        }
    }

    /** An aggregate or a window function, over a window. */
    record Over(Routine function, List<Syntax> arguments, boolean distinct, Window window, Place place)
            implements Syntax {
        @Override
        public List<Syntax> operands() {
            return Streams.concat(
                            arguments.stream(),
                            window.partition().stream(),
                            window.order().stream().map(SortKey::value))
                    .toList();
        }

        @Override
        public Syntax map(UnaryOperator<Syntax> change) {
            return new Over(
                    function,
                    arguments.stream().map(change).toList(),
                    distinct,
                    new Window(
                            window.partition().stream().map(change).toList(),
                            SortKey.map(window.order(), change),
                            window.frame()),
                    place);
        }
    }

    /**
     * A query as a value. {@code IN} is {@code = ANY}, and {@code ALL} is the negation of the opposite {@code ANY}.
     *
     * @param operands what {@code ANY} compares with each row, by the {@code comparison}
     */
    record Subquery(Use use, Query query, List<Syntax> operands, Comparison comparison, Place place) implements Syntax {
        /** How its rows become a value. */
        public enum Use {
            SCALAR,
            EXISTS,
            ANY
        }

        @Override
        public Syntax map(UnaryOperator<Syntax> change) {
            return new Subquery(use, query, operands.stream().map(change).toList(), comparison, place);
        }
    }

    /** One key of an ORDER BY. */
    record SortKey(Syntax value, boolean descending, boolean nullsFirst) {
        public static List<SortKey> map(List<SortKey> keys, UnaryOperator<Syntax> change) {
            return keys.stream()
                    .map(key -> new SortKey(change.apply(key.value), key.descending, key.nullsFirst))
                    .toList();
        }
    }
}
