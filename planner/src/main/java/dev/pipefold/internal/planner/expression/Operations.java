package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.expression.Faults.Chance;
import dev.pipefold.internal.planner.facts.Range;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;

/** Builds exact arithmetic and the division of doubles, with no more guard than the operands' ranges call for. */
final class Operations {
    private final Context context;
    private final Expressions sql;
    private final Faults faults;
    private final Literals literals;

    Operations(Context context) {
        this.context = context;
        this.sql = context.sql;
        this.faults = context.faults;
        this.literals = new Literals(context);
    }

    /** The operands have the result's type, or are decimals. A message shows them as they were {@code given}. */
    Term calculate(NumberFunction function, Type.Scalar type, Term left, Term right, Term... given) {
        Optional<Term> folded = fold(function, type, left, right);
        if (folded.isPresent()) {
            return folded.get();
        }
        boolean divides = function == NumberFunction.DIVIDE || function == NumberFunction.REMAINDER;
        Chance zero =
                divides ? faults.chance(range -> range.apply(right.value()).holds(0)) : Chance.NONE;
        Chance overflow = type == Type.Simple.DOUBLE || function == NumberFunction.REMAINDER
                ? Chance.NONE
                : faults.chance(range -> !resultOf(function, range.apply(left.value()), range.apply(right.value()))
                        .fits(type));
        String cause = overflow != Chance.REAL
                ? "divides by zero"
                : (zero == Chance.REAL ? "divides by zero or " : "") + "overflows " + type;
        boolean hasOperator = type == Type.Simple.DOUBLE
                || context.promotions.hasOperator(function.plain(), type, left.value(), right.value());
        if (hasOperator && zero == Chance.NONE && overflow == Chance.NONE) {
            return plain(function, type, left, right);
        }
        if (hasOperator && faults.raisesFor(left, right) && (overflow != Chance.REAL || findsOverflow(type))) {
            return raising(function, type, left, right, zero, overflow);
        }
        Term result = hasOperator && overflow == Chance.NONE
                ? plain(function, type, left, nullIfZero(right))
                : context.call(
                        function, type, right.constant() == null ? left : new Coercion(context).explicit(left), right);
        return zero == Chance.REAL || overflow == Chance.REAL ? faults.guarded(result.value(), cause, given) : result;
    }

    /** The size of an int or a long, unless that needs a guard which the engine's own ABS cannot stand for. */
    Optional<Term> abs(Term value) {
        Type.Scalar type = value.type();
        if (!context.promotions.hasOperator(NumberFunction.ABS, type, value.value())) {
            return Optional.empty();
        }
        Chance overflow =
                faults.chance(range -> !range.apply(value.value()).sizes().fits(type));
        if (overflow == Chance.NONE) {
            return Optional.of(context.call(NumberFunction.ABS, type, value));
        }
        return faults.raisesFor(value) && sql.spells(NumberFunction.IN_RANGE, type, value.value())
                ? Optional.of(Term.of(
                        faults.raising(
                                context.call(NumberFunction.ABS, type, value).value()),
                        value))
                : Optional.empty();
    }

    /** The cast of an int, a long or a decimal that loses no fraction, unless it needs a guard of its own. */
    Optional<Term> narrowed(Term value, Type.Scalar type, boolean tries) {
        Chance overflow = faults.chance(range -> !range.apply(value.value()).fits(type));
        if (overflow == Chance.NONE) {
            return Optional.of(value.number()
                    .map(number -> literals.number(number, type))
                    .orElseGet(() -> context.call(Conversion.CAST, type, value)));
        }
        return !tries && faults.raisesFor(value) && sql.spells(Conversion.CAST_OR_FAIL, type, value.value())
                ? Optional.of(Term.of(
                        faults.raising(context.call(Conversion.CAST_OR_FAIL, type, value)
                                .value()),
                        value))
                : Optional.empty();
    }

    private boolean findsOverflow(Type.Scalar type) {
        RexNode result = sql.typedNull(type);
        return sql.spells(NumberFunction.IN_RANGE, type, result)
                || sql.spells(NumberFunction.OUT_OF_RANGE, type, result);
    }

    private Term raising(
            NumberFunction function, Type.Scalar type, Term left, Term right, Chance zero, Chance overflow) {
        boolean testsDivisor = zero == Chance.REAL && !sql.spells(NumberFunction.NONZERO, type, right.value());
        Term one = testsDivisor ? context.brief(left) : left;
        Term other = testsDivisor ? context.brief(right) : right;
        RexNode result = plain(function, type, one, other).value();
        if (overflow == Chance.REAL && sql.spells(NumberFunction.IN_RANGE, type, result)) {
            result = sql.call(NumberFunction.IN_RANGE, type, result);
        } else if (overflow == Chance.REAL) {
            result = plain(function, type, context.brief(one), context.brief(other))
                    .value();
            result = faults.failingIf(sql.test(NumberFunction.OUT_OF_RANGE, type, result), result, "overflows " + type);
        }
        if (testsDivisor) {
            RexNode byZero = sql.and(
                    isZero(unconverted(other)), sql.and(one.nullable() ? faults.present(unconverted(one)) : List.of()));
            result = faults.failingIf(byZero, result, "divides by zero");
        }
        return Term.of(faults.raising(result), left, right);
    }

    private Term plain(NumberFunction function, Type.Scalar type, Term left, Term right) {
        List<RexNode> operands = context.promotions.ofOperands(left.value(), right.value());
        // Bare digits could both be taken for ints.
        Term first = left.constant() != null && right.constant() != null
                ? new Coercion(context).explicit(left)
                : left.with(operands.get(0));
        return context.call(function.plain(), type, first, right.with(operands.get(1)));
    }

    /** The number that a double was made from, which is zero or null when the double is. */
    private static Term unconverted(Term number) {
        return Expressions.isCallOf(number.value(), Conversion.DECIMAL_TO_DOUBLE, Conversion.WIDEN_INTEGER)
                ? number.with(((RexCall) number.value()).getOperands().get(0))
                : number;
    }

    private Term nullIfZero(Term divisor) {
        Term value = context.brief(divisor);
        return Term.of(sql.when(sql.not(isZero(value)), value.value()), value);
    }

    private RexNode isZero(Term number) {
        return sql.equal(number.value(), sql.integer(0));
    }

    private static Range resultOf(NumberFunction function, Range left, Range right) {
        return switch (function) {
            case ADD -> left.plus(right);
            case SUBTRACT -> left.plus(right.negated());
            case MULTIPLY -> left.times(right);
            default -> left.over(right);
        };
    }

    /** Doubles are left to the engine, so that their exact values can still be found. */
    private Optional<Term> fold(NumberFunction function, Type.Scalar type, Term left, Term right) {
        BigDecimal one = left.number().orElse(null);
        BigDecimal other = right.number().orElse(null);
        boolean divides = function == NumberFunction.DIVIDE || function == NumberFunction.REMAINDER;
        if (one == null || other == null || type == Type.Simple.DOUBLE || (divides && other.signum() == 0)) {
            return Optional.empty();
        }
        BigDecimal result = switch (function) {
            case ADD -> one.add(other);
            case SUBTRACT -> one.subtract(other);
            case MULTIPLY -> one.multiply(other);
            case DIVIDE -> one.divideToIntegralValue(other);
            default -> one.remainder(other);
        };
        return Range.only(result).fits(type)
                ? Optional.of(literals.number(result, type).computed())
                : Optional.empty();
    }
}
