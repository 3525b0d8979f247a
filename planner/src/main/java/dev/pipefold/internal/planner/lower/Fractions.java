package dev.pipefold.internal.planner.lower;

import static java.util.Objects.requireNonNullElse;

import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Fraction;
import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.Util;

/**
 * Finds the exact value of a double that was computed from ints, longs, decimals and literals alone. Rounding goes by
 * that value, since the double for 2.01 / 2 is just below 1.005.
 */
public final class Fractions {
    /** With more digits after the point there would be no room to round. */
    private static final int MOST_PLACES = 18;

    private final Expressions sql;
    private final Decimals decimals;
    private final Function<RexInputRef, Optional<Fraction>> columns;
    private final Map<RexNode, Optional<Fraction>> known = new HashMap<>();

    public Fractions(Expressions sql, Decimals decimals, Function<RexInputRef, Optional<Fraction>> columns) {
        this.sql = sql;
        this.decimals = decimals;
        this.columns = columns;
    }

    public Optional<Fraction> of(RexNode value) {
        Optional<Fraction> found = known.get(value);
        if (found == null) {
            found = find(value)
                    .filter(fraction -> isShort(fraction.dividend())
                            && (fraction.divisor() == null || isShort(fraction.divisor())));
            known.put(value, found);
        }
        return found;
    }

    private static boolean isShort(RexNode decimal) {
        Type.Decimal type = Decimals.typeOf(decimal);
        return !type.isBare() && type.scale() <= MOST_PLACES && type.precision() <= Type.Decimal.USUAL_LIMIT;
    }

    private Optional<Fraction> find(RexNode value) {
        if (value instanceof RexInputRef column) {
            return Expressions.typeOf(column) == Type.Simple.DOUBLE ? columns.apply(column) : Optional.empty();
        }
        if (!(value instanceof RexCall call) || call instanceof RexOver) {
            return Optional.empty();
        }
        List<RexNode> operands = call.getOperands();
        if (call.getOperator() instanceof Opaque opaque) {
            return ofFunction(opaque.signature().function(), operands);
        }
        return switch (call.getKind()) {
            case MINUS_PREFIX ->
                of(operands.get(0))
                        .map(fraction -> new Fraction(
                                decimals.negate(fraction.dividend()),
                                fraction.divisor(),
                                fraction.isDecimal(),
                                fraction.mayBeLost()));
            case CASE -> Expressions.isCallOf(operands.get(1), Logic.FAIL) ? of(operands.get(2)) : choice(call);
            case COALESCE -> coalesce(operands);
            default ->
                call.getOperator().equals(SqlStdOperatorTable.ABS)
                        ? of(operands.get(0)).map(fraction -> fraction.map(decimals::abs))
                        : Optional.empty();
        };
    }

    private Optional<Fraction> ofFunction(Routine function, List<RexNode> operands) {
        if (function == Conversion.DECIMAL_TO_DOUBLE) {
            return Optional.of(new Fraction(operands.get(0), true));
        }
        if (function == Conversion.WIDEN_INTEGER || function == Conversion.IMPLICIT) {
            return Optional.of(new Fraction(decimals.ofInteger(operands.get(0)), false));
        }
        if (function == Logic.TYPED_NULL) {
            return Optional.of(new Fraction(sql.typedNull(new Type.Decimal(1, 0)), false));
        }
        if (function == Logic.LITERAL || function == Logic.NUMERAL) {
            return Expressions.textOf(operands.get(0))
                    .map(text -> new BigDecimal(text).stripTrailingZeros())
                    .filter(number ->
                            number.scale() <= MOST_PLACES && number.precision() - number.scale() <= MOST_PLACES)
                    .map(number -> new Fraction(decimals.literal(number), false));
        }
        if (function == Logic.NULLABLE || function == NumberFunction.POSITIVE_ZERO) {
            return of(operands.get(0))
                    .map(fraction -> fraction.map(part -> sql.call(Logic.NULLABLE, Expressions.typeOf(part), part)));
        }
        if (function == Logic.MAY_RAISE) {
            return of(operands.get(0));
        }
        return function instanceof NumberFunction plain && operands.size() == 2
                ? plain.tolerant().flatMap(calculation -> combine(calculation, operands))
                : Optional.empty();
    }

    private Optional<Fraction> combine(NumberFunction function, List<RexNode> operands) {
        return of(operands.get(0))
                .flatMap(left -> of(operands.get(1))
                        .map(right -> function == NumberFunction.DIVIDE
                                ? quotient(left, right)
                                : combine(function, left, right)));
    }

    /** The divisor's own divisor goes into the dividend, where a zero would no longer show. */
    private Fraction quotient(Fraction left, Fraction right) {
        RexNode hidden = right.divisor();
        RexNode divisor = decimals.times(right.dividend(), left.divisor());
        return new Fraction(
                decimals.times(left.dividend(), hidden == null ? null : decimals.nullIfZero(hidden)),
                divisor,
                true,
                left.mayBeLost()
                        || right.mayBeLost()
                        || hidden != null
                        || (left.divisor() != null && Decimals.isFull(divisor)));
    }

    private Fraction combine(NumberFunction function, Fraction left, Fraction right) {
        RexNode below = left.divisor();
        RexNode divisor = below == null ? right.divisor() : decimals.times(below, right.divisor());
        RexNode dividend = function == NumberFunction.MULTIPLY
                ? decimals.times(left.dividend(), right.dividend())
                : decimals.calculate(
                        function,
                        decimals.times(left.dividend(), right.divisor()),
                        decimals.times(right.dividend(), below));
        return new Fraction(
                dividend,
                divisor,
                left.isDecimal() || right.isDecimal(),
                left.mayBeLost()
                        || right.mayBeLost()
                        || Decimals.isFull(dividend)
                        || (below != null && right.divisor() != null && Decimals.isFull(divisor)));
    }

    private Optional<Fraction> choice(RexCall choice) {
        List<RexNode> conditions = new ArrayList<>();
        List<RexNode> values = new ArrayList<>();
        for (int i = 0; i < choice.getOperands().size(); i++) {
            (RexUtil.isCasePredicate(choice, i) ? conditions : values)
                    .add(choice.getOperands().get(i));
        }
        return chosen(conditions, RexUtil.isNull(Util.last(values)) ? Util.skipLast(values) : values);
    }

    private Optional<Fraction> coalesce(List<RexNode> values) {
        return chosen(Util.skipLast(values).stream().map(sql::isNotNull).toList(), values);
    }

    /** A value past the conditions is the ELSE. */
    private Optional<Fraction> chosen(List<RexNode> conditions, List<RexNode> values) {
        List<Fraction> arms =
                values.stream().flatMap(value -> of(value).stream()).toList();
        if (arms.size() < values.size()) {
            return Optional.empty();
        }
        Function<List<RexNode>, RexNode> choose = parts -> {
            Type.Decimal type = Decimals.holding(parts);
            return sql.choose(
                    type,
                    IntStream.range(0, conditions.size())
                            .mapToObj(
                                    arm -> new Expressions.When(conditions.get(arm), decimals.as(parts.get(arm), type)))
                            .toList(),
                    parts.size() > conditions.size() ? decimals.as(Util.last(parts), type) : null);
        };
        return Optional.of(new Fraction(
                choose.apply(arms.stream().map(Fraction::dividend).toList()),
                arms.stream().allMatch(arm -> arm.divisor() == null)
                        ? null
                        : choose.apply(arms.stream().map(this::divisorOf).toList()),
                arms.stream().anyMatch(Fraction::isDecimal),
                mayBeLost(arms)));
    }

    /** Whether one type for all of some fractions can fail to hold one. */
    static boolean mayBeLost(List<Fraction> arms) {
        return arms.stream().anyMatch(Fraction::mayBeLost)
                || isCut(arms.stream().map(Fraction::dividend).toList())
                || isCut(arms.stream()
                        .map(Fraction::divisor)
                        .filter(Objects::nonNull)
                        .toList());
    }

    private static boolean isCut(List<RexNode> parts) {
        return parts.stream()
                .map(Decimals::typeOf)
                .anyMatch(type -> type.precision()
                                - type.scale()
                                + Decimals.holding(parts).scale()
                        > Type.Decimal.USUAL_LIMIT);
    }

    private RexNode divisorOf(Fraction fraction) {
        return requireNonNullElse(fraction.divisor(), decimals.literal(BigDecimal.ONE));
    }
}
