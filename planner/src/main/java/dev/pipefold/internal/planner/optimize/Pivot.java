package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.rel.AgreedValue;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Shapes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.Util;

/**
 * A pivot, as {@code RowDenormalizer} lowers it.
 *
 * @param name what each cell tests
 * @param value what each cell picks
 * @param cells for each aggregate, {@code MAX(CASE WHEN name IN (names) THEN value END)}, its names
 */
record Pivot(Project list, Aggregate groups, Project arguments, RexNode name, RexNode value, List<List<String>> cells) {
    static Optional<Pivot> of(Project list) {
        if (!(Rewrite.inputOf(list) instanceof Aggregate groups)
                || !(Rewrite.inputOf(groups) instanceof Project arguments)) {
            return Optional.empty();
        }
        Set<List<RexNode>> reads = new HashSet<>();
        List<List<String>> cells = new ArrayList<>();
        for (AggregateCall call : groups.getAggCallList()) {
            if (call.getAggregation().getKind() != SqlKind.MAX
                    || !(arguments.getProjects().get(call.getArgList().get(0)) instanceof RexCall choice
                            && choice.isA(SqlKind.CASE))
                    || choice.getOperands().size() != 3
                    || !RexUtil.isNull(choice.getOperands().get(2))
                    || !(choice.getOperands().get(0) instanceof RexCall test && Expressions.isIn(test))) {
                return Optional.empty();
            }
            List<String> names = Util.skip(test.getOperands()).stream()
                    .flatMap(name -> Expressions.textOf(name).stream())
                    .toList();
            if (names.size() < test.getOperands().size() - 1) {
                return Optional.empty();
            }
            reads.add(List.of(test.getOperands().get(0), choice.getOperands().get(1)));
            cells.add(names);
        }
        return reads.size() == 1 && groups.getGroupCount() > 0
                ? reads.stream()
                        .findFirst()
                        .map(read -> new Pivot(list, groups, arguments, read.get(0), read.get(1), cells))
                : Optional.empty();
    }

    int keyCount() {
        return groups.getGroupCount();
    }

    List<RexNode> keys() {
        return groups.getGroupSet().asList().stream()
                .map(arguments.getProjects()::get)
                .toList();
    }

    /** The names of the keys, and then some more. */
    List<String> keysAnd(String... more) {
        return Stream.concat(groups.getRowType().getFieldNames().stream().limit(keyCount()), Stream.of(more))
                .toList();
    }

    /** The aggregate whose check a rewrite may take over, if there is one. */
    Optional<AgreedValue> agreed() {
        return groups.getAggCallList().get(0).getAggregation() instanceof AgreedValue agreed
                ? Optional.of(agreed)
                : Optional.empty();
    }

    /** The pivot's list over other rows, given an expression for each key and each cell. */
    RelNode over(RelNode rows, List<RexNode> columns) {
        Project pivoted =
                (Project) Shapes.project(rows, columns, groups.getRowType().getFieldNames());
        return list.copy(
                list.getTraitSet(), rows, RelOptUtil.pushPastProject(list.getProjects(), pivoted), list.getRowType());
    }
}
