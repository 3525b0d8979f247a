package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Fraction;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.jspecify.annotations.Nullable;

/** Exact arithmetic on decimals with a stated precision. A result that would pass 38 digits is null. */
public final class Decimals {
    private static final int MOST = Type.Decimal.USUAL_LIMIT;

    private final Expressions sql;
    private final UnaryOperator<RexNode> brief;

    /** {@code brief} gives a value a form that is short enough to repeat. */
    public Decimals(Expressions sql, UnaryOperator<RexNode> brief) {
        this.sql = sql;
        this.brief = brief;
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
        return sql.call(
                function,
                new Type.Decimal(Math.min(exact.precision(), MOST), exact.scale()),
                brief.apply(left),
                brief.apply(right));
    }

    /** An absent factor is one. */
    RexNode times(RexNode value, @Nullable RexNode factor) {
        return factor == null ? value : calculate(NumberFunction.MULTIPLY, value, factor);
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
        return floor(new Fraction(calculate(NumberFunction.ADD, fraction.dividend(), half), fraction.divisor(), true));
    }

    private RexNode truncated(RexNode dividend, RexNode divisor) {
        int places = Math.max(typeOf(dividend).scale(), typeOf(divisor).scale());
        RexNode whole = brief.apply(shifted(dividend, places));
        return sql.call(NumberFunction.WHOLE_QUOTIENT, typeOf(whole), whole, brief.apply(shifted(divisor, places)));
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
