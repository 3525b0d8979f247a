package dev.pipefold.internal.planner.lower;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Fraction;
import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.util.Util;

/**
 * Brings the {@linkplain Fractions exact value} of a double from the stage that computed it to one that rounds it. Each piece
 * on the way gains columns for the dividend and the divisor, which only that reader sees.
 */
final class EarlierFractions {
    private final Expressions sql;
    private final Decimals decimals;

    EarlierFractions(Expressions sql) {
        this.sql = sql;
        this.decimals = new Decimals(sql, value -> value);
    }

    /** Over the piece's whole row. */
    Optional<Fraction> of(Piece piece, int column) {
        if (!piece.fractions().containsKey(column)) {
            piece.fractions().put(column, extend(piece, column));
        }
        return requireNonNull(piece.fractions().get(column));
    }

    private Optional<Fraction> extend(Piece piece, int column) {
        RelNode tree = piece.tree();
        List<RelNode> selects = tree instanceof SetOp operation && operation.all ? tree.getInputs() : List.of(tree);
        List<Select> arms = selects.stream()
                .flatMap(
                        select -> select instanceof Project project ? select(project, column).stream() : Stream.empty())
                .toList();
        if (arms.size() < selects.size()) {
            return Optional.empty();
        }
        boolean divides = arms.stream().anyMatch(arm -> arm.fraction().divisor() != null);
        List<RexNode> dividends =
                arms.stream().map(arm -> arm.fraction().dividend()).toList();
        List<RexNode> divisors = arms.stream()
                .map(arm -> requireNonNullElse(arm.fraction().divisor(), decimals.literal(BigDecimal.ONE)))
                .toList();
        String name = tree.getRowType().getFieldNames().get(column);
        List<String> names = new ArrayList<>(tree.getRowType().getFieldNames());
        int width = names.size();
        names.addAll(divides ? List.of(name + "_dividend", name + "_divisor") : List.of(name + "_exact"));
        List<RelNode> wider = new ArrayList<>();
        for (Select arm : arms) {
            List<RexNode> columns = new ArrayList<>(arm.columns());
            columns.add(decimals.as(dividends.get(wider.size()), Decimals.holding(dividends)));
            if (divides) {
                columns.add(decimals.as(divisors.get(wider.size()), Decimals.holding(divisors)));
            }
            wider.add(Shapes.project(arm.input(), columns, names));
        }
        piece.extend(tree instanceof SetOp ? tree.copy(tree.getTraitSet(), wider) : wider.get(0));
        return Optional.of(new Fraction(
                RexInputRef.of(width, piece.wholeRow()),
                divides ? RexInputRef.of(width + 1, piece.wholeRow()) : null,
                arms.stream().anyMatch(arm -> arm.fraction().isDecimal()),
                Fractions.mayBeLost(arms.stream().map(Select::fraction).toList())));
    }

    /** A SELECT whose input has what the fraction needs. */
    private record Select(RelNode input, List<RexNode> columns, Fraction fraction) {}

    private Optional<Select> select(Project project, int column) {
        if (project.getInput() instanceof Aggregate aggregate) {
            List<AggregateCall> calls = new ArrayList<>(aggregate.getAggCallList());
            return new Fractions(sql, decimals, mean -> ofMean(aggregate, mean, calls))
                    .of(project.getProjects().get(column))
                    .map(fraction -> new Select(
                            aggregate.copy(
                                    aggregate.getTraitSet(),
                                    aggregate.getInput(),
                                    aggregate.getGroupSet(),
                                    null,
                                    calls),
                            project.getProjects(),
                            fraction));
        }
        // The first pass extends the pieces below, which moves the columns of a join's later tables.
        return fractionOf(project, column).flatMap(unused -> {
            Project whole = (Project) readingWholeRows(project);
            return fractionOf(whole, column)
                    .map(fraction -> new Select(whole.getInput(), whole.getProjects(), fraction));
        });
    }

    private Optional<Fraction> fractionOf(Project project, int column) {
        return new Fractions(sql, decimals, read -> {
                    int offset = 0;
                    for (Scan scan : Shapes.leaves(project, Scan.class)) {
                        int start = offset;
                        offset += scan.getRowType().getFieldCount();
                        if (read.getIndex() < offset) {
                            return scan instanceof PieceScan earlier
                                    ? of(earlier.piece(), read.getIndex() - start)
                                            .map(fraction -> fraction.map(part -> RexUtil.shift(part, start)))
                                    : Optional.empty();
                        }
                    }
                    return Optional.empty();
                })
                .of(project.getProjects().get(column));
    }

    private Optional<Fraction> ofMean(Aggregate aggregate, RexInputRef column, List<AggregateCall> calls) {
        int keys = aggregate.getGroupCount();
        AggregateCall mean = column.getIndex() < keys ? null : calls.get(column.getIndex() - keys);
        if (mean == null
                || !(mean.getAggregation() instanceof Opaque opaque)
                || opaque.signature().function() != Aggregation.MEAN) {
            return Optional.empty();
        }
        Type.Scalar added = opaque.signature().source();
        if (Types.isFloating(added) || added.equals(Type.Decimal.BARE)) {
            return Optional.empty();
        }
        Type.Scalar total = added instanceof Type.Decimal decimal
                ? new Type.Decimal(Math.max(decimal.precision(), Type.Decimal.USUAL_LIMIT), decimal.scale())
                : Type.Simple.LONG;
        BiFunction<Aggregation, Type.Scalar, RexNode> add = (function, type) -> {
            calls.add(sql.aggregateCall(
                    function, type, aggregate.getInput(), mean.getArgList(), mean.getName() + "_" + function));
            RexNode result =
                    new RexInputRef(keys + calls.size() - 1, Util.last(calls).getType());
            return type == Type.Simple.LONG ? decimals.ofInteger(result) : result;
        };
        return Optional.of(new Fraction(
                add.apply(Aggregation.SUM, total),
                add.apply(Aggregation.COUNT, Type.Simple.LONG),
                true,
                Aggregation.mayOverflow(added, total)));
    }

    private static RelNode readingWholeRows(RelNode node) {
        if (node instanceof PieceScan scan) {
            Scan whole = scan.piece().wholeScan();
            return scan.alias().map(whole::as).orElse(whole);
        }
        if (node instanceof Scan) {
            return node;
        }
        List<Integer> moved = new ArrayList<>();
        int offset = 0;
        for (Scan scan : Shapes.leaves(node, Scan.class)) {
            IntStream.range(offset, offset + scan.getRowType().getFieldCount()).forEach(moved::add);
            offset += readingWholeRows(scan).getRowType().getFieldCount();
        }
        RexShuttle move = new RexShuttle() {
            @Override
            public RexNode visitInputRef(RexInputRef column) {
                return new RexInputRef(moved.get(column.getIndex()), column.getType());
            }
        };
        RelNode first = readingWholeRows(node.getInput(0));
        if (node instanceof Join join) {
            return join.copy(
                    join.getTraitSet(),
                    join.getCondition().accept(move),
                    first,
                    readingWholeRows(join.getRight()),
                    join.getJoinType(),
                    false);
        }
        return node instanceof Filter filter
                ? LogicalFilter.create(first, filter.getCondition().accept(move))
                : Shapes.project(
                        first,
                        move.apply(((Project) node).getProjects()),
                        node.getRowType().getFieldNames());
    }
}
