package dev.pipefold.internal.dialects.engine.common;

import static dev.pipefold.internal.dialects.engine.common.Arithmetic.wholeDigits;
import static dev.pipefold.internal.planner.function.Spelling.refused;
import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A sum, a difference or a product of decimals, and the digits that its exact result needs. */
public record DecimalOperation(
        NumberFunction function, Type.Decimal left, Type.Decimal right, Type.Decimal target, Type.Decimal exact) {
    /** What most engines hold. */
    public static final int MOST_DIGITS = 38;

    /** Engines that give up places to make room for a large result keep this many. */
    public static final int SAFE_SCALE = 6;

    public static Spelling spell(NumberFunction function, Signature call, Function<DecimalOperation, Spelling> engine) {
        return Arithmetic.ifExact(function, call, () -> "") instanceof Spelling.Refused refused
                ? refused
                : engine.apply(from(function, call));
    }

    public static DecimalOperation from(NumberFunction function, Signature call) {
        return new DecimalOperation(
                function,
                (Type.Decimal) call.source(),
                (Type.Decimal) call.operands().get(1),
                (Type.Decimal) call.target(),
                Arithmetic.exactType(function, call));
    }

    public static String cast(String number, Type.Decimal type) {
        return "CAST(" + number + " AS " + name(type) + ")";
    }

    public boolean isProduct() {
        return function == NumberFunction.MULTIPLY;
    }

    public int scale() {
        return exact.scale();
    }

    public int precision() {
        return exact.precision();
    }

    public boolean alwaysFits() {
        return wholeDigits(exact) <= wholeDigits(target);
    }

    /** Whether the plain operator is exact, on an engine that would rather round than overflow. */
    public boolean keepsScale() {
        return isProduct() ? precision() < MOST_DIGITS || scale() <= SAFE_SCALE : precision() <= MOST_DIGITS;
    }

    public String of(String first, String second) {
        return Operation.infix(function, first, second);
    }

    /** The least size that the target cannot hold, in scientific notation. */
    public String limit() {
        return "1e" + wholeDigits(target);
    }

    /**
     * The first operand, or null if the result is clearly too large, for an engine that cannot catch an overflow. One
     * that is within a double's rounding error of the limit still raises an error.
     */
    public String guardedLeft(String doubleType) {
        String estimate = of("CAST({0} AS " + doubleType + ")", "CAST({1} AS " + doubleType + ")");
        return "CASE WHEN ABS(" + estimate + ") < 1.00000000000001e" + wholeDigits(target) + "\n  THEN {0}\nEND";
    }

    /** The widest type with the result's scale. */
    public Type.Decimal working() {
        return new Type.Decimal(MOST_DIGITS, scale());
    }

    public static String name(Type.Decimal type) {
        return "DECIMAL(" + type.precision() + ", " + type.scale() + ")";
    }

    /**
     * A sum or a difference of terms of the {@link #working} type. An operand that is too large for it may still give a
     * result that is not, so it goes in as two halves.
     *
     * @param term makes a term of an expression that may be too large
     * @param step adds or subtracts two terms
     * @param half halves an expression, given the narrowest type that it needs
     */
    public String inTerms(
            UnaryOperator<String> term,
            Function<NumberFunction, BinaryOperator<String>> step,
            BinaryOperator<String> half) {
        BinaryOperator<String> operator = step.apply(function);
        if (isWide(left)) {
            String halved = term.apply(half.apply("{0}", name(narrowest(left))));
            return step.apply(NumberFunction.ADD).apply(operator.apply(halved, term.apply("{1}")), halved);
        }
        if (isWide(right)) {
            String halved = term.apply(half.apply("{1}", name(narrowest(right))));
            return operator.apply(operator.apply(term.apply("{0}"), halved), halved);
        }
        return operator.apply(term.apply("{0}"), term.apply("{1}"));
    }

    /** A template made {@link #inTerms}, unless an engine that rounds wide products would round a half. */
    public Spelling ifHalvesAreExact(String template) {
        boolean rounds = Stream.of(left, right)
                .filter(this::isWide)
                .map(this::narrowest)
                .anyMatch(type -> type.scale() >= SAFE_SCALE && type.precision() + 2 > MOST_DIGITS);
        return rounds
                ? refused("it cannot compute " + target + " from " + left + " and " + right
                        + " exactly. Cast both operands to one type")
                : sql(template);
    }

    private boolean isWide(Type.Decimal operand) {
        return wholeDigits(operand) > wholeDigits(working());
    }

    private Type.Decimal narrowest(Type.Decimal operand) {
        return new Type.Decimal(wholeDigits(working()) + 1 + operand.scale(), operand.scale());
    }
}
