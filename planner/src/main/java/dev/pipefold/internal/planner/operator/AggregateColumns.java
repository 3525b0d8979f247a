package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.function.WindowFunction;
import dev.pipefold.internal.planner.lower.Conversions;
import dev.pipefold.internal.planner.lower.Grouping;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.tools.RelBuilder;

/** Computes each aggregate of a {@link GroupByAggregate} from a {@link Grouping}. */
final class AggregateColumns {
    private final Lowering stage;
    private final Grouping grouping;
    private final Keys keys;
    private final boolean distinctCountsNull;
    private final List<RexNode> partition;
    /** The fields that put a group's rows in one order, so that first(a) and first(b) come from one row. */
    private final List<Text> orderFields;

    private final List<Violation> overflows = new ArrayList<>();

    AggregateColumns(Lowering stage, Grouping grouping, GroupByAggregate config) {
        this.stage = stage;
        this.grouping = grouping;
        this.keys = new Keys(stage);
        this.distinctCountsNull = config.distinctCountsNull();
        this.partition = keys.equality(config.groupByFields());
        this.orderFields = config.aggregates().stream()
                .filter(item -> item.function().followsRowOrder())
                .map(GroupByAggregate.Item::field)
                .toList();
    }

    /** The ways in which a group's sums so far may not fit their types. */
    List<Violation> overflows() {
        return overflows;
    }

    /** The columns of an aggregate's result, as expressions over the groups. */
    List<RexNode> of(GroupByAggregate.Item item) {
        return new Computation(item.field(), item.alias().value()).columns(item);
    }

    private List<RexNode> rowOrder() {
        return orderFields.stream()
                .flatMap(field -> keys.ascending(field).stream())
                .toList();
    }

    private List<RexNode> reverseRowOrder() {
        return orderFields.stream()
                .flatMap(field -> keys.descending(field, false).stream())
                .toList();
    }

    /** Aggregates of one field, under one name. */
    private final class Computation {
        private final Text field;
        private final String alias;
        private final Expressions expressions;

        Computation(Text field, String alias) {
            this.field = field;
            this.alias = alias;
            this.expressions = stage.expressions(field);
        }

        List<RexNode> columns(GroupByAggregate.Item item) {
            return switch (item.function()) {
                case COUNT -> List.of(item.countsRows() ? count() : count(perRow(value())));
                case COUNT_NULLS -> List.of(countWhere(expressions.isNull(value()), Type.Simple.LONG, "_missing"));
                case COUNT_DISTINCT -> List.of(countDistinct());
                case SUM -> List.of(sum());
                case AVG -> List.of(aggregate(Aggregation.MEAN, Type.Simple.DOUBLE, summand()));
                case MIN -> List.of(least());
                case MAX -> List.of(greatest(perRow(expressions.orderKey(value()))));
                case FIRST -> fromFirstRow(rowOrder(), "place");
                case LAST -> fromFirstRow(reverseRowOrder(), "place_from_end");
                case ANY ->
                    AggregateFunction.hasOwnOrder(type())
                            ? List.of(least())
                            : fromFirstRow(keys.ascending(field), field + "_place");
                case STDDEV -> List.of(spread(Aggregation.STANDARD_DEVIATION));
                case VARIANCE -> List.of(spread(Aggregation.VARIANCE));
                case CORRECTED_SUM_OF_SQUARES -> List.of(orZero(spread(Aggregation.CORRECTED_SUM_OF_SQUARES)));
                case SUM_OF_SQUARES ->
                    List.of(orZero(aggregate(Aggregation.SUM_OF_SQUARES, Type.Simple.DOUBLE, perRow(asDouble()))));
                case LOGICAL_AND -> List.of(expressions.coalesce(least(), expressions.bool(true)));
                case LOGICAL_OR -> List.of(expressions.coalesce(greatest(perRow(value())), expressions.bool(false)));
                case CONCAT -> List.of(concat(expressions.not(expressions.stringIn(value(), List.of("")))));
                case CONCAT_DISTINCT -> List.of(concat(isFirstOfItsValue(rowOrder())));
                case LONGEST_STRING -> byLength(true);
                case SHORTEST_STRING -> byLength(false);
            };
        }

        private Type type() {
            return stage.input().field(field.value()).orElseThrow().type();
        }

        private RexNode value() {
            return stage.input().first(field.value());
        }

        private RexNode perRow(RexNode value) {
            return grouping.perRow(value, field.value());
        }

        private RexNode aggregate(Aggregation function, Type.Scalar target, RexNode... operands) {
            List<Type.Scalar> types =
                    Stream.of(operands).map(Expressions::typeOf).toList();
            return grouping.aggregate(expressions.aggregate(function, target, types), target, alias, List.of(operands));
        }

        private RexNode count(RexNode... operands) {
            return aggregate(Aggregation.COUNT, Type.Simple.LONG, operands);
        }

        private RexNode countWhere(RexNode condition, Type.Scalar target, String suffix) {
            return aggregate(
                    Aggregation.COUNT,
                    target,
                    grouping.perRow(expressions.when(condition, expressions.integer(1)), field + suffix));
        }

        private RexNode countDistinct() {
            if (type() instanceof Type.Scalar) {
                return aggregate(
                        distinctCountsNull ? Aggregation.COUNT_DISTINCT_WITH_NULL : Aggregation.COUNT_DISTINCT,
                        Type.Simple.INT,
                        perRow(expressions.equalityKey(value())));
            }
            RexNode isFirst = isFirstOfItsValue(keys.ascending(field).subList(0, 1));
            return countWhere(
                    distinctCountsNull ? isFirst : expressions.and(expressions.isNotNull(value()), isFirst),
                    Type.Simple.INT,
                    "_once");
        }

        private RexNode isFirstOfItsValue(List<RexNode> order) {
            List<RexNode> alike = Stream.concat(partition.stream(), keys.equality(List.of(field)).stream())
                    .toList();
            return expressions.equal(keys.place(alike, order), expressions.integer(1));
        }

        private RexNode sum() {
            Type.Scalar type = AggregateFunction.sumType(type());
            RexNode summand = summand();
            boolean mayOverflow =
                    type != Type.Simple.DOUBLE && Aggregation.mayOverflow(Expressions.typeOf(value()), type);
            if (mayOverflow && stage.mayRaise() && expressions.spells(Aggregation.SUM_OR_FAIL, type, summand)) {
                stage.raises();
                return aggregate(Aggregation.SUM_OR_FAIL, type, summand);
            }
            RexNode sum = aggregate(Aggregation.SUM, type, summand);
            if (mayOverflow) {
                RexNode count = new Computation(field, field + "_count").count(summand);
                RexNode overflowed = expressions.and(
                        expressions.isNull(sum),
                        expressions.compare(count, SqlStdOperatorTable.GREATER_THAN, expressions.integer(0)));
                String message =
                        "has a sum of field '%s' that overflows its type, %s. Convert the field to a wider type first";
                overflows.add(Violation.of(
                        expressions,
                        overflowed,
                        stage.message().text(message.formatted(field, type)).build()));
            }
            return sum;
        }

        // Engines differ in whether they add floats as floats.
        private RexNode summand() {
            return perRow(type() == Type.Simple.FLOAT ? asDouble() : value());
        }

        private RexNode asDouble() {
            return new Conversions(expressions, false)
                    .convert(value(), Type.Simple.DOUBLE)
                    .orElseThrow()
                    .value();
        }

        /** Works on distances from the mean: the squares of large values that lie close together would cancel out. */
        private RexNode spread(Aggregation function) {
            Type.Scalar type = Type.Simple.DOUBLE;
            RexNode center = stage.from(stage.input())
                    .aggregateCall(expressions.aggregate(WindowFunction.CENTER, type, List.of(type)), asDouble())
                    .over()
                    .partitionBy(partition)
                    .toRex();
            NumberFunction distance =
                    Types.isInteger(type()) ? NumberFunction.WHOLE_DEVIATION : NumberFunction.DEVIATION;
            return aggregate(
                    function,
                    type,
                    grouping.perRow(expressions.call(distance, type, asDouble(), center), field + "_deviation"));
        }

        private RexNode orZero(RexNode total) {
            return expressions.coalesce(
                    total, expressions.call(Conversion.WIDEN_INTEGER, Type.Simple.DOUBLE, expressions.integer(0)));
        }

        private RexNode least() {
            return expressions.fromOrderKey(
                    aggregate(Aggregation.MIN, Expressions.typeOf(value()), perRow(expressions.orderKey(value()))));
        }

        private RexNode greatest(RexNode key) {
            Type.Scalar type = Expressions.typeOf(key);
            return expressions.fromOrderKey(grouping.aggregate(expressions.greatest(type), type, alias, List.of(key)));
        }

        /** The field in the first row of an order. */
        private List<RexNode> fromFirstRow(List<RexNode> order, String placeName) {
            RexNode isFirst =
                    expressions.equal(grouping.perRow(keys.place(partition, order), placeName), expressions.integer(1));
            return stage.input().columns(field.value()).stream()
                    .map(column -> greatest(expressions.when(isFirst, perRow(expressions.orderKey(column)))))
                    .toList();
        }

        private List<RexNode> byLength(boolean longest) {
            RelBuilder rows = stage.from(stage.input());
            RexNode length = expressions.call(TextFunction.CHARACTERS, Type.Simple.INT, value());
            List<RexNode> order = new ArrayList<>(List.of(rows.nullsLast(longest ? rows.desc(length) : length)));
            order.addAll(keys.ascending(field));
            return fromFirstRow(order, alias + "_place");
        }

        private RexNode concat(RexNode included) {
            RexNode joined = aggregate(
                    Aggregation.JOIN_STRINGS,
                    Type.Simple.STRING,
                    grouping.perRow(expressions.when(included, value()), alias + "_part"),
                    grouping.perRow(keys.place(partition, rowOrder()), "place"));
            return expressions.coalesce(joined, expressions.string(""));
        }
    }
}
