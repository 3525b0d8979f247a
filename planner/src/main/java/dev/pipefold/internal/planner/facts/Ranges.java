package dev.pipefold.internal.planner.facts;

import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.WindowFunction;
import dev.pipefold.internal.planner.rel.Constants;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.rel.RelTypes;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** The {@link Range} of each number and date. */
public final class Ranges extends Analysis<Range> {
    /** No table has more rows. */
    public static final Range ROWS = Range.of(0, 1_000_000_000_000_000L);

    /** They give their operand's value, if they give one. */
    private static final Set<Routine> KEEP_THE_VALUE = Set.of(
            Conversion.WIDEN_INTEGER,
            Conversion.IMPLICIT,
            Conversion.TYPED_DIGITS,
            Conversion.DECIMAL_TO_DOUBLE,
            Conversion.FLOAT_TO_DOUBLE,
            Conversion.CAST_OR_FAIL,
            Logic.NULLABLE,
            Logic.MAY_RAISE,
            NumberFunction.POSITIVE_ZERO,
            NumberFunction.IN_RANGE);

    private final boolean trustsFilters;

    /** An engine may compute a value for a row before the filter that removes it. Without {@code trustsFilters}, such rows count. */
    public Ranges(boolean trustsFilters) {
        this.trustsFilters = trustsFilters;
    }

    @Override
    protected Range ofType(Type.Scalar type) {
        return Range.of(type);
    }

    @Override
    protected Range either(Range one, Range other) {
        return one.or(other);
    }

    @Override
    protected List<Range> kept(RelNode remover, List<Range> row) {
        if (!trustsFilters || !(remover instanceof Filter filter)) {
            return row;
        }
        Assumptions shown = Assumptions.NONE.with(filter.getCondition(), true);
        return IntStream.range(0, row.size())
                .mapToObj(column -> shown.narrow(RexInputRef.of(column, filter.getRowType()), row.get(column)))
                .toList();
    }

    @Override
    protected Range ofAggregate(AggregateCall call, List<Range> arguments) {
        return ofAggregate(
                call.getAggregation() instanceof Opaque opaque
                        ? opaque.signature().function()
                        : call.getAggregation().getKind() == SqlKind.MAX ? Aggregation.MAX : null,
                RelTypes.scalarOf(call.getType()),
                arguments);
    }

    private static Range ofAggregate(@Nullable Routine function, Type.Scalar type, List<Range> arguments) {
        if (function == Aggregation.MIN || function == Aggregation.MAX) {
            return arguments.get(0);
        }
        if ((function == Aggregation.SUM || function == Aggregation.SUM_OR_FAIL) && !Types.isFloating(type)) {
            return Range.of(type).and(arguments.get(0).times(ROWS));
        }
        return function == Aggregation.COUNT || function == Aggregation.COUNT_DISTINCT
                ? Range.of(type).and(ROWS)
                : Range.of(type);
    }

    @Override
    protected Range of(RexNode value, IntFunction<Range> row) {
        return of(value, row, Assumptions.NONE);
    }

    Range of(RexNode value, IntFunction<Range> row, Assumptions assumed) {
        if (value instanceof RexInputRef column) {
            return assumed.narrow(value, row.apply(column.getIndex()));
        }
        Type.Scalar type = Expressions.typeOf(value);
        if (!Types.isNumber(type) && type != Type.Simple.DATE) {
            return Range.ANY;
        }
        Range found = Constants.numberOf(value)
                .map(Range::only)
                .orElseGet(() -> value instanceof RexOver over
                        ? ofWindow(over, row)
                        : value instanceof RexCall call ? ofCall(call, row, assumed) : Range.ANY);
        return assumed.narrow(value, Range.of(type).and(Types.isFloating(type) ? found.signs() : found));
    }

    /** What is assumed of this row says nothing of the others. */
    private Range ofWindow(RexOver over, IntFunction<Range> row) {
        Routine function = Expressions.functionOf(over).orElse(null);
        if (function instanceof WindowFunction window) {
            return window.numbersRows()
                    ? ROWS.and(Range.from(BigDecimal.ONE))
                    : window == WindowFunction.CENTER
                            ? Range.ANY
                            : over.getOperands().size() > 2
                                    ? of(over.getOperands().get(0), row)
                                            .or(of(over.getOperands().get(2), row))
                                    : of(over.getOperands().get(0), row);
        }
        return ofAggregate(
                function,
                Expressions.typeOf(over),
                over.getOperands().stream().map(operand -> of(operand, row)).toList());
    }

    private Range ofCall(RexCall call, IntFunction<Range> row, Assumptions assumed) {
        IntFunction<Range> operand = i -> of(call.getOperands().get(i), row, assumed);
        if (call.isA(SqlKind.CASE)) {
            return ofChoice(call.getOperands(), row, assumed);
        }
        if (call.isA(SqlKind.COALESCE)) {
            return IntStream.range(0, call.getOperands().size())
                    .mapToObj(operand)
                    .reduce(Range::or)
                    .orElseThrow();
        }
        Routine function = Expressions.functionOf(call).orElse(null);
        if (function == null) {
            return Range.ANY;
        }
        if (KEEP_THE_VALUE.contains(function)
                || (function == Conversion.CAST
                        && Types.isInteger(Expressions.typeOf(call.getOperands().get(0))))) {
            return operand.apply(0);
        }
        if (!(function instanceof NumberFunction number) || Types.isFloating(Expressions.typeOf(call))) {
            return function.entry()
                    .bounds()
                    .map(bounds -> Range.of(bounds.least(), bounds.greatest()))
                    .orElse(Range.ANY);
        }
        return switch (number) {
            case ADD, PLUS -> operand.apply(0).plus(operand.apply(1));
            case SUBTRACT, MINUS -> operand.apply(0).plus(operand.apply(1).negated());
            case MULTIPLY, TIMES -> operand.apply(0).times(operand.apply(1));
            case DIVIDE, QUOTIENT -> operand.apply(0).over(operand.apply(1));
            case REMAINDER, MODULO -> operand.apply(0).modulo(operand.apply(1));
            case ABS -> operand.apply(0).sizes();
            case FLOOR, ROUND_DECIMAL -> operand.apply(0).plus(Range.of(-1, 1));
            default -> Range.ANY;
        };
    }

    private Range ofChoice(List<RexNode> operands, IntFunction<Range> row, Assumptions assumed) {
        List<Range> arms = new ArrayList<>();
        Assumptions earlierFailed = assumed;
        for (int arm = 0; arm + 1 < operands.size(); arm += 2) {
            if (!Constants.isNull(operands.get(arm + 1))) {
                arms.add(of(operands.get(arm + 1), row, earlierFailed.with(operands.get(arm), true)));
            }
            earlierFailed = earlierFailed.with(operands.get(arm), false);
        }
        if (!Constants.isNull(Util.last(operands))) {
            arms.add(of(Util.last(operands), row, earlierFailed));
        }
        return arms.stream().reduce(Range::or).orElse(Range.ANY);
    }
}
