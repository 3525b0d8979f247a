package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Optional;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * A typed value within an expression.
 *
 * @param nullable whether it can be null in a row that is not rejected
 * @param constant its text, as a file would hold it, if that is known while compiling
 */
record Term(RexNode value, boolean nullable, @Nullable String constant, Typing typing) {
    /** How much say its place has in its type. */
    enum Typing {
        OWN,
        /** A literal as it was written. A whole number has just its own digits. */
        LITERAL,
        /** A bare NULL, which takes the type that its place needs. */
        NONE
    }

    Term(RexNode value, boolean nullable) {
        this(value, nullable, null, Typing.OWN);
    }

    static Term literal(RexNode value, String text) {
        return new Term(value, false, text, Typing.LITERAL);
    }

    /** A value that is null when any of its operands is. */
    static Term of(RexNode value, Term... operands) {
        return new Term(value, Arrays.stream(operands).anyMatch(Term::nullable));
    }

    /** The same value, in other SQL. */
    Term with(RexNode other) {
        return new Term(other, nullable, constant, typing);
    }

    /** The same value, as the result of an operation. */
    Term computed() {
        return new Term(
                value,
                nullable,
                untyped() || is(Type.Simple.STRING) || is(Type.Simple.BOOLEAN) ? null : constant,
                Typing.OWN);
    }

    boolean untyped() {
        return typing == Typing.NONE;
    }

    Type.Scalar type() {
        return Expressions.typeOf(value);
    }

    boolean is(Type.Simple simple) {
        return !untyped() && type() == simple;
    }

    boolean isInteger() {
        return is(Type.Simple.INT) || is(Type.Simple.LONG);
    }

    boolean isFloating() {
        return is(Type.Simple.FLOAT) || is(Type.Simple.DOUBLE);
    }

    boolean isNumber() {
        return isInteger() || isFloating() || type() instanceof Type.Decimal;
    }

    boolean hasDay() {
        return is(Type.Simple.DATE) || is(Type.Simple.DATETIME) || is(Type.Simple.TIMESTAMP);
    }

    Optional<BigDecimal> number() {
        return constant != null && isNumber() ? Optional.of(new BigDecimal(constant)) : Optional.empty();
    }
}
