package dev.pipefold.internal.planner.expression.syntax;

import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;

/** A part of an expression, as it was written. */
public sealed interface Syntax {
    Place place();

    default List<Syntax> operands() {
        return List.of();
    }

    /** A stretch of the expression's text, in chars from 0, without its end. */
    record Place(int start, int end) {}

    /** A field, perhaps after the names of the records or the input that hold it. */
    record Name(List<String> path, boolean quoted, Place place) implements Syntax {}

    /** A constant. A string's text has no quotes, and an interval's is its seconds. */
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
            INTERVAL
        }
    }

    /** An operator or a function. A negated form, such as {@code NOT LIKE}, is a {@code NOT} around the plain one. */
    record Call(Routine function, List<Syntax> operands, Place place) implements Syntax {}

    /** {@code CAST}, or {@code TRY_CAST} if it {@code tries}. */
    record Cast(Syntax operand, Type.Scalar type, boolean tries, Place place) implements Syntax {
        @Override
        public List<Syntax> operands() {
            return List.of(operand);
        }
    }
}
