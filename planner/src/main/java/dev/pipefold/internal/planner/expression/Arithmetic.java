package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Expressions.When;
import dev.pipefold.internal.planner.rel.Fraction;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlOperator;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/** Calculates with numbers. Integers and decimals are exact, and floats calculate as doubles. */
final class Arithmetic {
    private static final int MOST_ROUNDED_DIGITS = 15;

    private final Context context;
    private final Expressions sql;
    private final Coercion coercion;
    private final Literals literals;
    private final Comparisons comparisons;
    private final Magnitudes magnitudes = new Magnitudes();

    Arithmetic(Context context) {
        this.context = context;
        this.sql = context.sql;
        this.coercion = new Coercion(context);
        this.literals = new Literals(context);
        this.comparisons = new Comparisons(context);
    }

    Term call(NumberFunction function, List<Term> terms) {
        Term first = terms.get(0);
        return switch (function) {
            case MULTIPLY, DIVIDE, REMAINDER -> calculate(function, first, terms.get(1));
            case NEGATE -> negate(first);
            case KEEP_SIGN -> number(first);
            case ABS -> abs(first);
            case FLOOR -> floor(first);
            case CEIL -> ceil(first);
            case ROUND -> round(first, terms.size() == 1 ? literals.integer(0) : terms.get(1));
            default -> new Calls(context).of(function, terms.toArray(Term[]::new));
        };
    }

    Term calculate(NumberFunction function, Term left, Term right) {
        Type.Scalar common = coercion.common(List.of(number(left), number(right)), "mix");
        if (function == NumberFunction.REMAINDER && !Types.isInteger(common)) {
            throw context.invalid(
                    "needs ints or longs in " + context.quote() + ", not " + common,
                    "x - FLOOR(x) is a number's fraction, and CAST(x AS long) takes a whole decimal.");
        }
        if (common instanceof Type.Decimal && function != NumberFunction.DIVIDE) {
            return ofDecimals(function, asDecimal(left, common), asDecimal(right, common));
        }
        Type.Scalar type = Types.isInteger(common) ? common : Type.Simple.DOUBLE;
        Term one = coercion.to(left, type);
        Term other = coercion.to(right, type);
        if (type == Type.Simple.DOUBLE && magnitudes.isSafe(function, left, right)) {
            Term safe = plainly(function, context.brief(one), context.brief(other));
            boolean mayBeZero = function == NumberFunction.DIVIDE && !other.isNonZero();
            return magnitudes.remember(
                    mayBeZero ? context.checked(safe.value(), "divides by zero", left, right) : safe,
                    function,
                    left,
                    right);
        }
        Term result = context.call(function, type, other.constant() == null ? one : coercion.explicit(one), other);
        boolean divides = function == NumberFunction.DIVIDE || function == NumberFunction.REMAINDER;
        boolean safeDivisor = other.number()
                .filter(divisor ->
                        divisor.signum() != 0 && (function == NumberFunction.REMAINDER || divisor.longValue() != -1))
                .isPresent();
        if (divides && type != Type.Simple.DOUBLE && safeDivisor) {
            return result;
        }
        String overflows = type == Type.Simple.DOUBLE ? "is no finite double" : "overflows " + type;
        String cause = function == NumberFunction.REMAINDER
                ? "divides by zero"
                : divides ? "divides by zero or " + overflows : overflows;
        return context.checked(result.value(), cause, left.untyped() ? one : left, right.untyped() ? other : right);
    }

    /** Arithmetic of doubles that stays in range. */
    private Term plainly(NumberFunction function, Term left, Term right) {
        SqlOperator operator = switch (function) {
            case ADD -> SqlStdOperatorTable.PLUS;
            case SUBTRACT -> SqlStdOperatorTable.MINUS;
            case MULTIPLY -> SqlStdOperatorTable.MULTIPLY;
            default -> SqlStdOperatorTable.DIVIDE;
        };
        RexNode second = function != NumberFunction.DIVIDE || right.isNonZero()
                ? right.value()
                : sql.when(sql.not(comparisons.equal(right, literals.integer(0)).value()), right.value());
        return Term.of(context.plain(operator, left.value(), second), left, right);
    }

    private Term ofDecimals(NumberFunction function, Term left, Term right) {
        Type.Decimal one = stated(left);
        Type.Decimal other = stated(right);
        boolean product = function == NumberFunction.MULTIPLY;
        int scale = product ? one.scale() + other.scale() : Math.max(one.scale(), other.scale());
        int precision = product
                ? one.precision() + other.precision()
                : scale + 1 + Math.max(Coercion.wholeDigits(one), Coercion.wholeDigits(other));
        if (scale > Coercion.MOST_DIGITS) {
            throw context.invalid(
                    "would need more than " + Coercion.MOST_DIGITS + " digits after the point for " + context.quote(),
                    "ROUND an operand, or cast it to double.");
        }
        Type.Decimal type = new Type.Decimal(Math.min(precision, Coercion.MOST_DIGITS), scale);
        Term result = context.call(function, type, left, right);
        return precision == type.precision()
                ? result
                : context.checked(result.value(), "overflows " + type, left, right);
    }

    Term negate(Term term) {
        Term value = typedNumber(term);
        if (value.isFloating()) {
            return Term.of(
                    context.plain(
                            SqlStdOperatorTable.UNARY_MINUS,
                            context.brief(value).value()),
                    value);
        }
        return value.isInteger()
                ? calculate(NumberFunction.SUBTRACT, literals.integer(0), value)
                : context.call(
                        NumberFunction.SUBTRACT, value.type(), literals.number(BigDecimal.ZERO, stated(value)), value);
    }

    Term abs(Term term) {
        Term value = context.brief(typedNumber(term));
        if (value.isFloating()) {
            return Term.of(context.plain(SqlStdOperatorTable.ABS, value.value()), value);
        }
        // Only a negative number's negation can overflow, so that fault always matters.
        return Term.of(
                sql.choose(
                        value.type(),
                        List.of(new When(isNegative(value), negate(value).value())),
                        value.value()),
                value);
    }

    Term floor(Term term) {
        Term value = typedNumber(term);
        if (isWhole(value, 0)) {
            return value;
        }
        Optional<Fraction> exact = context.exact(value);
        if (exact.isPresent()) {
            return asDouble(context.decimals.floor(exact.get()), value);
        }
        return context.call(
                NumberFunction.FLOOR,
                value.isFloating()
                        ? value.type()
                        : new Type.Decimal(stated(value).precision(), 0),
                value);
    }

    Term ceil(Term term) {
        Term value = typedNumber(term);
        return isWhole(value, 0) ? value : negate(floor(negate(value)));
    }

    Term round(Term term, Term places) {
        Term value = typedNumber(term);
        int most = value.isFloating() ? MOST_ROUNDED_DIGITS : Coercion.MOST_DIGITS;
        int digits = places.number()
                .filter(number -> places.is(Type.Simple.INT))
                .map(BigDecimal::intValue)
                .filter(number -> number >= 0 && number <= most)
                .orElseThrow(
                        () -> context.invalid("needs a literal from 0 to " + most + " for the digits of ROUND", null));
        if (isWhole(value, digits)) {
            return value;
        }
        if (!value.isFloating()) {
            return context.call(
                    NumberFunction.ROUND_DECIMAL,
                    new Type.Decimal(Coercion.wholeDigits(stated(value)) + 1 + digits, digits),
                    value);
        }
        Optional<Fraction> exact = context.exact(value);
        if (exact.isPresent()) {
            return asDouble(context.decimals.round(exact.get(), digits), value);
        }
        if (digits == 0) {
            return roundDouble(context.brief(value));
        }
        Term factor = literals.number(BigDecimal.TEN.pow(digits), Type.Simple.DOUBLE);
        return plainly(
                NumberFunction.DIVIDE,
                roundDouble(context.brief(calculate(NumberFunction.MULTIPLY, value, factor))),
                factor);
    }

    private Term asDouble(RexNode rounded, Term given) {
        return coercion.to(
                context.checked(rounded, "needs more digits than it can round exactly", given), Type.Simple.DOUBLE);
    }

    /** Adding a half first would round 0.49999999999999994 up. */
    private Term roundDouble(Term value) {
        Term size = context.brief(abs(value));
        RexNode whole = context.brief(floor(size).value());
        Term fraction = Term.of(context.plain(SqlStdOperatorTable.MINUS, size.value(), whole), value);
        RexNode goesUp = comparisons
                .compare(
                        fraction,
                        SqlStdOperatorTable.GREATER_THAN_OR_EQUAL,
                        literals.number(new BigDecimal("0.5"), Type.Simple.DOUBLE))
                .value();
        RexNode rounded = context.brief(sql.choose(
                Type.Simple.DOUBLE,
                List.of(new When(goesUp, context.plain(SqlStdOperatorTable.PLUS, whole, sql.integer(1)))),
                whole));
        return Term.of(
                sql.choose(
                        Type.Simple.DOUBLE,
                        List.of(new When(isNegative(value), context.plain(SqlStdOperatorTable.UNARY_MINUS, rounded))),
                        rounded),
                value);
    }

    private RexNode isNegative(Term value) {
        return comparisons
                .compare(value, SqlStdOperatorTable.LESS_THAN, literals.integer(0))
                .value();
    }

    private boolean isWhole(Term number, int digits) {
        return number.isInteger() || (!number.isFloating() && stated(number).scale() <= digits);
    }

    private Term asDecimal(Term term, Type.Scalar ifNull) {
        return coercion.to(term, term.untyped() ? ifNull : Coercion.digits(term));
    }

    private Type.Decimal stated(Term decimal) {
        Type.Decimal type = Coercion.digits(decimal);
        if (type.isBare()) {
            throw context.invalid(
                    "cannot calculate " + context.quote() + " with a decimal that has no precision",
                    "Give it one: CAST(x AS decimal(18,2)).");
        }
        return type;
    }

    private Term typedNumber(Term term) {
        if (term.untyped()) {
            throw coercion.untypedNull();
        }
        return number(term).isFloating() ? coercion.to(term, Type.Simple.DOUBLE) : term;
    }

    /** The term itself, which must be a number or a bare null. */
    Term number(Term term) {
        if (!term.untyped() && !term.isNumber()) {
            throw context.invalid(
                    "needs a number in " + context.quote() + ", not " + term.type(),
                    term.is(Type.Simple.STRING) ? "Convert it with CAST, or join strings with ||." : null);
        }
        return term;
    }
}
