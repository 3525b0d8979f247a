package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.lower.Failure;
import dev.pipefold.internal.planner.rel.AgreedValue;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rex.RexNode;

/**
 * Finds a cell's different values while it pivots, which saves the check's scan and its far larger groups.
 *
 * <pre>
 * SELECT id, a FROM (SELECT id, MAX(x) AS a, CASE WHEN MIN(x) &lt;&gt; MAX(x) THEN 'a' END AS conflict FROM t GROUP BY id)
 * WHERE CASE WHEN conflict IS NOT NULL THEN fail(conflict) END IS NULL
 * </pre>
 *
 * That is right only if the pivot still has a cell for each name that the check covers.
 */
final class CompareWhilePivoting extends Rewrite<Project> {
    private final Steps steps;
    private final Consumer<Piece> takenOver;

    CompareWhilePivoting(Steps steps, Consumer<Piece> takenOver) {
        super(
                Project.class,
                "looks for a cell's different values while it pivots, in place of scanning for them first");
        this.steps = steps;
        this.takenOver = takenOver;
    }

    @Override
    Optional<RelNode> rewrite(Project list) {
        return Pivot.of(list)
                .filter(pivot -> steps.mayRaise()
                        && steps.engine().has(Trait.GAINS_BY_RAISING_INLINE)
                        && pivot.cells().size() < steps.engine().limits().widePivot())
                .flatMap(pivot -> pivot.agreed()
                        .filter(agreed -> agreed.names().size() == pivot.cells().size())
                        .map(agreed -> rewrite(pivot, agreed)));
    }

    private RelNode rewrite(Pivot pivot, AgreedValue agreed) {
        Expressions sql = steps.expressions();
        Aggregate groups = pivot.groups();
        int keyCount = pivot.keyCount();
        int width = groups.getRowType().getFieldCount();
        List<AggregateCall> calls = new ArrayList<>(groups.getAggCallList());
        groups.getAggCallList()
                .forEach(greatest -> calls.add(sql.aggregateCall(
                        Aggregation.MIN,
                        Expressions.typeOf(pivot.value()),
                        pivot.arguments(),
                        greatest.getArgList(),
                        "least")));
        RelNode ranges = groups.copy(groups.getTraitSet(), groups.getInput(), groups.getGroupSet(), null, calls);
        List<RexNode> both = Shapes.columnsOf(ranges);
        List<RexNode> columns = new ArrayList<>(both.subList(0, width));
        columns.add(sql.choose(
                Type.Simple.STRING,
                IntStream.range(0, pivot.cells().size())
                        .mapToObj(cell -> new Expressions.When(
                                sql.not(sql.equal(both.get(width + cell), both.get(keyCount + cell))),
                                sql.string(pivot.cells().get(cell).get(0))))
                        .toList(),
                null));
        List<String> names = new ArrayList<>(groups.getRowType().getFieldNames());
        names.add("conflict");
        RelNode compared = steps.add("cells", Shapes.project(ranges, columns, names));
        List<RexNode> row = Shapes.columnsOf(compared);
        RexNode failure = Failure.of(sql, agreed.message(row.subList(0, keyCount), row.get(width)));
        takenOver.accept(agreed.check());
        return pivot.over(
                LogicalFilter.create(compared, sql.isNull(sql.when(sql.isNotNull(row.get(width)), failure))),
                row.subList(0, width));
    }
}
