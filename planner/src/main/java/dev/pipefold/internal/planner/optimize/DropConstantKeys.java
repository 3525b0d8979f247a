package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.rel.Aggregates;
import dev.pipefold.internal.planner.rel.Shapes;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * Groups by no key that is the same in every row. If none is left, HAVING keeps an empty input from giving a row.
 *
 * <pre>
 * SELECT k, SUM(x) FROM (SELECT 1 AS k, x FROM t) GROUP BY k   becomes   SELECT 1 AS k, SUM(x) FROM t HAVING COUNT(*) &gt; 0
 * </pre>
 */
final class DropConstantKeys extends Rewrite<Project> {
    DropConstantKeys() {
        super(Project.class, "groups by no key that is a constant");
    }

    @Override
    Optional<RelNode> rewrite(Project list) {
        if (!(inputOf(list) instanceof Aggregate groups) || !(inputOf(groups) instanceof Project arguments)) {
            return Optional.empty();
        }
        ImmutableBitSet keys = ImmutableBitSet.of(groups.getGroupSet().asList().stream()
                .filter(key -> !RexUtil.isConstant(arguments.getProjects().get(key)))
                .toList());
        if (keys.equals(groups.getGroupSet())
                || (keys.isEmpty() && groups.getAggCallList().isEmpty())) {
            return Optional.empty();
        }
        List<AggregateCall> calls = new ArrayList<>(groups.getAggCallList());
        if (keys.isEmpty()) {
            calls.add(Aggregates.countRows(arguments, "row_count"));
        }
        RelNode rows = groups.copy(groups.getTraitSet(), groups.getInput(), keys, null, calls);
        List<RexNode> columns = new ArrayList<>();
        groups.getGroupSet()
                .forEachInt(key -> columns.add(
                        keys.get(key)
                                ? RexInputRef.of(keys.indexOf(key), rows.getRowType())
                                : arguments.getProjects().get(key)));
        IntStream.range(0, groups.getAggCallList().size())
                .forEach(call -> columns.add(RexInputRef.of(keys.cardinality() + call, rows.getRowType())));
        RelNode kept = keys.isEmpty() ? LogicalFilter.create(rows, hasRows(rows)) : rows;
        Project regrouped =
                (Project) Shapes.project(kept, columns, groups.getRowType().getFieldNames());
        return Optional.of(list.copy(
                list.getTraitSet(),
                kept,
                RelOptUtil.pushPastProject(list.getProjects(), regrouped),
                list.getRowType()));
    }

    private static RexNode hasRows(RelNode counted) {
        RexBuilder rex = counted.getCluster().getRexBuilder();
        RexNode count = RexInputRef.of(counted.getRowType().getFieldCount() - 1, counted.getRowType());
        return rex.makeCall(SqlStdOperatorTable.GREATER_THAN, count, rex.makeExactLiteral(BigDecimal.ZERO));
    }
}
