package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.lower.Decimals;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Expressions.When;
import dev.pipefold.internal.planner.rel.Fraction;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/** Calculates with numbers. Integers and decimals are exact, and floats calculate as doubles. */
final class Arithmetic {
    private static final int MOST_ROUNDED_DIGITS = 15;

    private final Context context;
    private final Expressions sql;
    private final Coercion coercion;
    private final Literals literals;
    private final Comparisons comparisons;
    private final Operations operations;

    Arithmetic(Context context) {
        this.context = context;
        this.sql = context.sql;
        this.coercion = new Coercion(context);
        this.literals = new Literals(context);
        this.comparisons = new Comparisons(context);
        this.operations = new Operations(context);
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
            case TRUNC, SIGN, SQRT, POWER, EXP, LN, LOG10 ->
                new Mathematics(context)
                        .call(function, terms.stream().map(this::number).toList());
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
        return operations.calculate(
                function, type, one, other, left.untyped() ? one : left, right.untyped() ? other : right);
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
        return operations.calculate(function, type, left, right, left, right);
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
        Term zero = literals.number(BigDecimal.ZERO, value.isInteger() ? value.type() : stated(value));
        return operations.calculate(NumberFunction.SUBTRACT, value.type(), zero, value, zero, value);
    }

    Term abs(Term term) {
        Term number = typedNumber(term);
        if (number.isFloating()) {
            return Term.of(context.plain(SqlStdOperatorTable.ABS, number.value()), number);
        }
        return operations.abs(number).orElseGet(() -> absByChoice(context.brief(number)));
    }

    /** Only a negative number's negation can overflow, so that fault always matters. */
    private Term absByChoice(Term value) {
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
            return exactly(exact.get(), value, decimals -> decimals.floor(exact.get()));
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
            return exactly(exact.get(), value, decimals -> decimals.round(exact.get(), digits));
        }
        if (digits == 0) {
            return roundDouble(value);
        }
        Term factor = literals.number(BigDecimal.TEN.pow(digits), Type.Simple.DOUBLE);
        return calculate(NumberFunction.DIVIDE, roundDouble(calculate(NumberFunction.MULTIPLY, value, factor)), factor);
    }

    /** A double, rounded by its exact value. */
    private Term exactly(Fraction exact, Term given, Function<Decimals, RexNode> rounding) {
        Optional<Decimals> raising =
                context.decimals.raising().filter(unused -> !exact.mayBeLost() && context.faults.raisesFor(given));
        Term rounded;
        if (exact.divisor() == null && !exact.mayBeLost()) {
            rounded = Term.of(rounding.apply(context.decimals), given);
        } else if (raising.isPresent()) {
            rounded = Term.of(context.faults.raising(rounding.apply(raising.get())), given);
        } else {
            rounded = context.faults.guarded(
                    rounding.apply(context.decimals), "needs more digits than it can round exactly", given);
        }
        return coercion.to(rounded, Type.Simple.DOUBLE);
    }

    /** Adding a whole half would round 0.49999999999999994 up. */
    private Term roundDouble(Term term) {
        if (sql.spells(NumberFunction.ROUND, Type.Simple.DOUBLE, term.value())) {
            return context.call(NumberFunction.ROUND, Type.Simple.DOUBLE, term);
        }
        Term value = context.brief(term);
        RexNode almostHalf = literals.number(BigDecimal.valueOf(Math.nextDown(0.5)), Type.Simple.DOUBLE)
                .value();
        RexNode above = context.plain(SqlStdOperatorTable.PLUS, almostHalf, value.value());
        RexNode below = context.plain(SqlStdOperatorTable.MINUS, almostHalf, value.value());
        return Term.of(
                sql.choose(
                        Type.Simple.DOUBLE,
                        List.of(new When(
                                isNegative(value),
                                context.plain(
                                        SqlStdOperatorTable.UNARY_MINUS,
                                        sql.call(NumberFunction.FLOOR, Type.Simple.DOUBLE, below)))),
                        sql.call(NumberFunction.FLOOR, Type.Simple.DOUBLE, above)),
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
