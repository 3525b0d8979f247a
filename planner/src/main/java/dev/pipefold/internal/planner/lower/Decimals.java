package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Fraction;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.jspecify.annotations.Nullable;

/** Exact arithmetic on decimals with a stated precision. A result that would pass 38 digits is null, as is a quotient by zero, unless it is {@link #raising}. */
public final class Decimals {
    private static final int MOST = Type.Decimal.USUAL_LIMIT;

    private final Expressions sql;
    private final UnaryOperator<RexNode> brief;

    private final Promotions promotions;
    private final boolean raises;

    /** {@code brief} gives a value a form that is short enough to repeat. */
    public Decimals(Expressions sql, UnaryOperator<RexNode> brief) {
        this(sql, brief, false);
    }

    private Decimals(Expressions sql, UnaryOperator<RexNode> brief, boolean raises) {
        this.sql = sql;
        this.brief = brief;
        this.promotions = new Promotions(sql);
        this.raises = raises;
    }

    /** Arithmetic that fails the statement in place of giving null, if the engine's own operators do that. */
    public Optional<Decimals> raising() {
        RexNode any = literal(BigDecimal.ONE);
        return promotions.hasOperator(NumberFunction.IN_RANGE, typeOf(any), any)
                        && sql.spells(NumberFunction.NONZERO, typeOf(any), any)
                ? Optional.of(new Decimals(sql, brief, true))
                : Optional.empty();
    }

    /** Whether a result had to be given fewer digits than it may need. */
    public static boolean isFull(@Nullable RexNode result) {
        return result != null && typeOf(result).precision() >= MOST;
    }

    static Type.Decimal typeOf(RexNode decimal) {
        return (Type.Decimal) Expressions.typeOf(decimal);
    }

    RexNode literal(BigDecimal number) {
        BigDecimal plain = number.scale() < 0 ? number.setScale(0) : number;
        return sql.call(
                Logic.LITERAL,
                new Type.Decimal(Math.max(plain.precision(), plain.scale()), plain.scale()),
                sql.string(plain.toPlainString()));
    }

    RexNode ofInteger(RexNode whole) {
        return sql.call(
                Conversion.CAST, new Type.Decimal(Expressions.typeOf(whole) == Type.Simple.INT ? 10 : 19, 0), whole);
    }

    RexNode calculate(NumberFunction function, RexNode left, RexNode right) {
        Type.Decimal one = typeOf(left);
        Type.Decimal other = typeOf(right);
        Type.Decimal exact = function == NumberFunction.MULTIPLY
                ? new Type.Decimal(one.precision() + other.precision(), one.scale() + other.scale())
                : new Type.Decimal(
                        holding(List.of(left, right)).precision() + 1,
                        holding(List.of(left, right)).scale());
        Type.Decimal type = new Type.Decimal(Math.min(exact.precision(), MOST), exact.scale());
        RexNode[] operands = promotions.ofOperands(left, right).toArray(RexNode[]::new);
        if (!promotions.hasOperator(function.plain(), type, operands) || !(type.equals(exact) || raises)) {
            RexNode result = sql.call(function, type, brief.apply(left), brief.apply(right));
            return raises ? orFail(result, left, right) : result;
        }
        RexNode result = sql.call(function.plain(), type, operands);
        return type.equals(exact)
                ? result
                : sql.call(Logic.MAY_RAISE, type, sql.call(NumberFunction.IN_RANGE, type, result));
    }

    private RexNode orFail(RexNode result, RexNode left, RexNode right) {
        RexNode failure = Failure.of(sql, sql.string("rounding overflows " + MOST + " digits"));
        return sql.call(
                Logic.MAY_RAISE,
                typeOf(result),
                sql.coalesce(result, sql.when(sql.and(sql.isNotNull(left), sql.isNotNull(right)), failure)));
    }

    /** An absent factor is one. */
    RexNode times(RexNode value, @Nullable RexNode factor) {
        return factor == null ? value : calculate(NumberFunction.MULTIPLY, value, factor);
    }

    RexNode nullIfZero(RexNode value) {
        RexNode number = brief.apply(value);
        return sql.when(sql.not(sql.equal(number, sql.integer(0))), number);
    }

    RexNode negate(RexNode value) {
        return sql.call(
                NumberFunction.SUBTRACT,
                typeOf(value),
                sql.call(
                        Logic.LITERAL,
                        typeOf(value),
                        sql.string(
                                BigDecimal.ZERO.setScale(typeOf(value).scale()).toPlainString())),
                brief.apply(value));
    }

    RexNode abs(RexNode value) {
        RexNode number = brief.apply(value);
        return sql.choose(typeOf(number), List.of(new Expressions.When(isNegative(number), negate(number))), number);
    }

    static Type.Decimal holding(List<RexNode> values) {
        int scale =
                values.stream().mapToInt(value -> typeOf(value).scale()).max().orElseThrow();
        int whole = values.stream()
                .mapToInt(value -> typeOf(value).precision() - typeOf(value).scale())
                .max()
                .orElseThrow();
        return new Type.Decimal(Math.min(MOST, whole + scale), scale);
    }

    RexNode as(RexNode value, Type.Decimal type) {
        return typeOf(value).equals(type)
                ? value
                : new Conversions(sql, false)
                        .convert(brief.apply(value), type)
                        .orElseThrow()
                        .value();
    }

    /** With so many digits after the point, and halves away from zero. */
    public RexNode round(Fraction fraction, int digits) {
        RexNode divisor = fraction.divisor();
        RexNode longer = divisor == null
                ? fraction.dividend()
                : times(
                        truncated(shifted(fraction.dividend(), digits + 1), divisor),
                        literal(BigDecimal.ONE.movePointLeft(digits + 1)));
        Type.Decimal type = typeOf(longer);
        return type.scale() <= digits
                ? longer
                : sql.call(
                        NumberFunction.ROUND_DECIMAL,
                        new Type.Decimal(type.precision() - type.scale() + 1 + digits, digits),
                        brief.apply(longer));
    }

    public RexNode floor(Fraction fraction) {
        RexNode dividend = brief.apply(fraction.dividend());
        if (fraction.divisor() == null) {
            return typeOf(dividend).scale() == 0
                    ? dividend
                    : sql.call(
                            NumberFunction.FLOOR,
                            new Type.Decimal(typeOf(dividend).precision(), 0),
                            dividend);
        }
        RexNode divisor = brief.apply(fraction.divisor());
        RexNode whole = brief.apply(truncated(dividend, divisor));
        RexNode rest = brief.apply(calculate(NumberFunction.SUBTRACT, dividend, times(whole, divisor)));
        RexNode wentUp =
                sql.or(sql.and(isNegative(rest), isPositive(divisor)), sql.and(isPositive(rest), isNegative(divisor)));
        RexNode below = calculate(NumberFunction.SUBTRACT, whole, literal(BigDecimal.ONE));
        return sql.choose(
                typeOf(below),
                List.of(
                        new Expressions.When(wentUp, below),
                        new Expressions.When(sql.isNotNull(rest), as(whole, typeOf(below)))),
                null);
    }

    /** As {@code Math.round}. */
    public RexNode roundHalfUp(Fraction fraction) {
        if (fraction.divisor() == null && typeOf(fraction.dividend()).scale() == 0) {
            return fraction.dividend();
        }
        RexNode half = times(literal(new BigDecimal("0.5")), fraction.divisor());
        return floor(
                new Fraction(calculate(NumberFunction.ADD, fraction.dividend(), half), fraction.divisor(), true, true));
    }

    private RexNode truncated(RexNode dividend, RexNode divisor) {
        int places = Math.max(typeOf(dividend).scale(), typeOf(divisor).scale());
        Type.Decimal type = new Type.Decimal(
                Math.min(MOST, typeOf(dividend).precision() - typeOf(dividend).scale() + places), 0);
        if (raises && sql.spells(NumberFunction.TRUNCATED_QUOTIENT, type, dividend, divisor)) {
            RexNode quotient = sql.call(
                    NumberFunction.TRUNCATED_QUOTIENT,
                    type,
                    promotions.ofOperands(dividend, divisor).toArray(RexNode[]::new));
            return sql.call(Logic.MAY_RAISE, type, quotient);
        }
        RexNode whole = brief.apply(shifted(dividend, places));
        RexNode by = brief.apply(shifted(divisor, places));
        return raises
                ? sql.call(Logic.MAY_RAISE, typeOf(whole), sql.call(NumberFunction.QUOTIENT, typeOf(whole), whole, by))
                : sql.call(NumberFunction.WHOLE_QUOTIENT, typeOf(whole), whole, by);
    }

    /** Moves the point to the right. The zeros that this leaves at the end are dropped. */
    private RexNode shifted(RexNode value, int places) {
        if (places == 0) {
            return value;
        }
        RexNode product = times(value, literal(BigDecimal.TEN.pow(places)));
        Type.Decimal type = typeOf(product);
        int dropped = Math.min(places, type.scale());
        return dropped == 0
                ? product
                : sql.call(
                        Conversion.CAST,
                        new Type.Decimal(type.precision() - dropped, type.scale() - dropped),
                        brief.apply(product));
    }

    private RexNode isNegative(RexNode value) {
        return sql.compare(value, SqlStdOperatorTable.LESS_THAN, sql.integer(0));
    }

    private RexNode isPositive(RexNode value) {
        return sql.compare(value, SqlStdOperatorTable.GREATER_THAN, sql.integer(0));
    }
}
