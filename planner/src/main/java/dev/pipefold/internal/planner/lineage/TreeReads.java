package dev.pipefold.internal.planner.lineage;

import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.lineage.FieldFlow.Role;
import dev.pipefold.internal.planner.lineage.Reads.Read;
import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.rel.Subquery;
import dev.pipefold.internal.planner.rel.Top;
import dev.pipefold.internal.planner.rel.Unnest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelCollations;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Minus;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.SqlTypeUtil;

/** Finds what a Calcite tree reads. It knows relational algebra and no operator, so a new operator needs nothing here. */
final class TreeReads {
    /** These change how a value compares, and not what it is. */
    private static final Set<Routine> EXACTNESS = Set.of(
            TextFunction.SORTABLE,
            TextFunction.EXACT_STRING,
            TextFunction.FROM_EXACT_STRING,
            NumberFunction.POSITIVE_ZERO,
            Logic.NULLABLE);

    private final Function<RelNode, Reads> leaves;

    TreeReads(Function<RelNode, Reads> leaves) {
        this.leaves = leaves;
    }

    Reads of(RelNode node) {
        if (node.getInputs().isEmpty()) {
            return leaves.apply(node);
        }
        List<Reads> inputs = node.getInputs().stream().map(this::of).toList();
        if (node instanceof SetOp operation) {
            return setOperation(operation, inputs);
        }
        Reads input = Reads.sideBySide(inputs);
        int width = node.getRowType().getFieldCount();
        if (node instanceof Project project) {
            return input.withColumns(project.getProjects().stream()
                    .map(value -> of(value, input))
                    .toList());
        }
        if (node instanceof Filter filter) {
            return input.decidedBy(Reads.usedAs(Role.FILTERS, of(filter.getCondition(), input)));
        }
        if (node instanceof Join join) {
            return input.decidedBy(Reads.usedAs(Role.JOINS, of(join.getCondition(), input)))
                    .withColumns(input.columns().subList(0, width));
        }
        if (node instanceof Aggregate aggregate) {
            return aggregate(aggregate, input);
        }
        if (node instanceof Top top) {
            return top.limit().isEmpty() && top.offset() == 0
                    ? input
                    : input.decidedBy(all(Role.RANKS, top.values(), input));
        }
        if (node instanceof Unnest unnest) {
            Set<Read> whole = of(unnest.call(), input);
            return Reads.sideBySide(List.of(input, new Reads(List.of(whole, whole), Reads.usedAs(Role.JOINS, whole))));
        }
        // Of any other node, the only safe answer is that everything bears on everything.
        return input.decidedBy(input.ofEveryColumn(Role.FILTERS))
                .withColumns(Collections.nCopies(width, input.ofEveryColumn(Role.COMPUTED)));
    }

    private static Reads setOperation(SetOp operation, List<Reads> inputs) {
        Reads all = Reads.stacked(inputs);
        if (operation instanceof Union) {
            return operation.all ? all : all.decidedBy(all.ofEveryColumn(Role.GROUPS));
        }
        Reads compared = all.decidedBy(all.ofEveryColumn(Role.FILTERS));
        return operation instanceof Minus ? compared.withColumns(inputs.get(0).columns()) : compared;
    }

    private Reads aggregate(Aggregate aggregate, Reads input) {
        List<Integer> keys = aggregate.getGroupSet().asList();
        List<Set<Read>> columns = new ArrayList<>();
        keys.forEach(key -> columns.add(input.columns().get(key)));
        for (AggregateCall call : aggregate.getAggCallList()) {
            columns.add(Reads.merged(Stream.of(
                    call.getArgList().isEmpty() ? input.suppliers() : input.of(Role.AGGREGATED, call.getArgList()),
                    all(Role.AGGREGATED, call.rexList, input),
                    input.of(Role.CHOOSES, call.hasFilter() ? List.of(call.filterArg) : List.of()),
                    input.of(Role.RANKS, RelCollations.ordinals(call.getCollation())))));
        }
        return input.decidedBy(input.of(Role.GROUPS, keys)).withColumns(columns);
    }

    private Set<Read> of(RexNode value, Reads input) {
        if (value instanceof RexInputRef column) {
            return input.columns().get(column.getIndex());
        }
        if (!(value instanceof RexCall call)) {
            return Set.of();
        }
        if (call instanceof RexOver over) {
            return Reads.merged(Stream.of(
                    over.getOperands().isEmpty() ? input.suppliers() : all(Role.AGGREGATED, over.getOperands(), input),
                    all(Role.RANKS, over.getWindow().partitionKeys, input),
                    all(
                            Role.RANKS,
                            over.getWindow().orderKeys.stream()
                                    .map(key -> key.left)
                                    .toList(),
                            input)));
        }
        if (call.getOperator() instanceof Subquery query) {
            Reads inner = of(query.piece().scan());
            return Reads.merged(Stream.of(
                    all(Role.JOINS, call.getOperands(), input),
                    query.use() == Subquery.Use.EXISTS ? Set.of() : inner.ofEveryColumn(Role.COMPUTED),
                    inner.rows()));
        }
        List<RexNode> operands = call.getOperands();
        if (call.isA(SqlKind.CASE)) {
            return Reads.merged(IntStream.range(0, operands.size())
                    .mapToObj(i -> Reads.usedAs(
                            RexUtil.isCasePredicate(call, i) ? Role.CHOOSES : Role.COMPUTED,
                            of(operands.get(i), input))));
        }
        return all(keepsValue(call) ? Role.COPIED : Role.COMPUTED, operands, input);
    }

    private Set<Read> all(Role role, List<RexNode> values, Reads input) {
        return Reads.usedAs(role, Reads.merged(values.stream().map(value -> of(value, input))));
    }

    private static boolean keepsValue(RexCall call) {
        if (call.isA(SqlKind.CAST)) {
            return SqlTypeUtil.equalSansNullability(
                    call.getType(), call.getOperands().get(0).getType());
        }
        return call.getOperator() instanceof Opaque opaque
                && EXACTNESS.contains(opaque.signature().function());
    }
}
