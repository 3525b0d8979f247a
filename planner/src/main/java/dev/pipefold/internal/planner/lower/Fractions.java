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
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
            case PLUS -> combine(NumberFunction.ADD, operands);
            case MINUS -> combine(NumberFunction.SUBTRACT, operands);
            case TIMES -> combine(NumberFunction.MULTIPLY, operands);
            case DIVIDE -> combine(NumberFunction.DIVIDE, operands);
            case MINUS_PREFIX ->
                of(operands.get(0))
                        .map(fraction -> new Fraction(
                                decimals.negate(fraction.dividend()), fraction.divisor(), fraction.isDecimal()));
            case CASE -> choice(call);
            case COALESCE -> coalesce(operands);
            default ->
                call.getOperator().equals(SqlStdOperatorTable.ABS)
                        ? of(operands.get(0)).map(fraction -> fraction.map(decimals::abs))
                        : Optional.empty();
        };
    }

    private Optional<Fraction> ofFunction(Routine function, List<RexNode> operands) {
        if (function == Conversion.DECIMAL_TO_DOUBLE) {
            return Optional.of(new Fraction(operands.get(0), null, true));
        }
        if (function == Conversion.WIDEN_INTEGER) {
            return Optional.of(new Fraction(decimals.ofInteger(operands.get(0)), null, false));
        }
        if (function == Logic.TYPED_NULL) {
            return Optional.of(new Fraction(sql.typedNull(new Type.Decimal(1, 0)), null, false));
        }
        if (function == Logic.LITERAL) {
            return Expressions.textOf(operands.get(0))
                    .map(text -> new BigDecimal(text).stripTrailingZeros())
                    .filter(number ->
                            number.scale() <= MOST_PLACES && number.precision() - number.scale() <= MOST_PLACES)
                    .map(number -> new Fraction(decimals.literal(number), null, false));
        }
        if (function == Logic.NULLABLE || function == NumberFunction.POSITIVE_ZERO) {
            return of(operands.get(0))
                    .map(fraction -> fraction.map(part -> sql.call(Logic.NULLABLE, Expressions.typeOf(part), part)));
        }
        return function instanceof NumberFunction calculation
                        && EnumSet.range(NumberFunction.ADD, NumberFunction.DIVIDE)
                                .contains(calculation)
                ? combine(calculation, operands)
                : Optional.empty();
    }

    private Optional<Fraction> combine(NumberFunction function, List<RexNode> operands) {
        return of(operands.get(0))
                .flatMap(left -> of(operands.get(1)).map(right -> {
                    RexNode below = left.divisor();
                    boolean isDecimal = left.isDecimal() || right.isDecimal();
                    if (function == NumberFunction.DIVIDE) {
                        return new Fraction(
                                decimals.times(left.dividend(), right.divisor()),
                                decimals.times(right.dividend(), below),
                                true);
                    }
                    RexNode divisor = below == null ? right.divisor() : decimals.times(below, right.divisor());
                    return new Fraction(
                            function == NumberFunction.MULTIPLY
                                    ? decimals.times(left.dividend(), right.dividend())
                                    : decimals.calculate(
                                            function,
                                            decimals.times(left.dividend(), right.divisor()),
                                            decimals.times(right.dividend(), below)),
                            divisor,
                            isDecimal);
                }));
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
                arms.stream().anyMatch(Fraction::isDecimal)));
    }

    private RexNode divisorOf(Fraction fraction) {
        return requireNonNullElse(fraction.divisor(), decimals.literal(BigDecimal.ONE));
    }
}
