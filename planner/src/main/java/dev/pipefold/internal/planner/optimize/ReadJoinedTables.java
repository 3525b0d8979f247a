package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * Lets a join read a table itself, in place of a piece that only picks its columns.
 *
 * <pre>
 * WITH o AS (SELECT id AS k FROM orders) SELECT ... FROM o JOIN c ON o.k = c.k
 * becomes   SELECT ... FROM orders o JOIN c ON o.id = c.k
 * </pre>
 */
final class ReadJoinedTables {
    private final Piece reader;
    private final Capabilities engine;

    /** Rows, and where each column of the rows that they replace now stands. */
    private record Moved(RelNode rows, List<Integer> columns) {
        RexNode apply(RexNode value) {
            return value.accept(new RexShuttle() {
                @Override
                public RexNode visitInputRef(RexInputRef column) {
                    return new RexInputRef(columns.get(column.getIndex()), column.getType());
                }
            });
        }
    }

    private ReadJoinedTables(Piece reader, Capabilities engine) {
        this.reader = reader;
        this.engine = engine;
    }

    static void apply(List<Piece> roots, Capabilities engine) {
        PieceGraph.inOrder(roots).stream()
                .filter(piece -> Shapes.anyNode(piece.tree(), Join.class::isInstance))
                .forEach(piece -> piece.rewrite(new ReadJoinedTables(piece, engine).rewrite(piece.tree())));
    }

    private RelNode rewrite(RelNode tree) {
        if (tree instanceof Project project && isJoined(project.getInput())) {
            Moved from = from(project.getInput());
            return project.copy(
                    project.getTraitSet(),
                    from.rows(),
                    project.getProjects().stream().map(from::apply).toList(),
                    project.getRowType());
        }
        return tree instanceof Scan
                ? tree
                : tree.copy(
                        tree.getTraitSet(),
                        tree.getInputs().stream().map(this::rewrite).toList());
    }

    private static boolean isJoined(RelNode rows) {
        return rows instanceof Join || (rows instanceof Filter filter && filter.getInput() instanceof Join);
    }

    private Moved from(RelNode rows) {
        if (rows instanceof Filter filter) {
            Moved input = from(filter.getInput());
            return new Moved(LogicalFilter.create(input.rows(), input.apply(filter.getCondition())), input.columns());
        }
        if (rows instanceof Join join) {
            Moved left = from(join.getLeft());
            Moved right = from(join.getRight());
            int offset = left.rows().getRowType().getFieldCount();
            List<Integer> columns = Stream.concat(
                            left.columns().stream(), right.columns().stream().map(column -> column + offset))
                    .toList();
            RexNode condition = new Moved(join, columns).apply(join.getCondition());
            return new Moved(
                    LogicalJoin.create(left.rows(), right.rows(), List.of(), condition, Set.of(), join.getJoinType()),
                    columns);
        }
        if (rows instanceof PieceScan scan
                && !scan.piece().isStored()
                && scan.piece().tree() instanceof Project picks
                && Shapes.onlyPicks(picks)
                && picks.getProjects().size() == scan.getRowType().getFieldCount()
                && picks.getInput() instanceof Scan table
                && canJoin(table)) {
            reader.addComments(scan.piece().comments());
            return new Moved(
                    table.as(scan.alias().orElse(scan.piece().name())),
                    picks.getProjects().stream()
                            .map(column -> ((RexInputRef) column).getIndex())
                            .toList());
        }
        return new Moved(
                rows, ImmutableBitSet.range(rows.getRowType().getFieldCount()).asList());
    }

    /** An engine that indexes a column for itself gains nothing, and its tables' values are checked in a SELECT of their own. */
    private boolean canJoin(Scan table) {
        return !(table instanceof SourceScan source)
                || source.stored() instanceof Stored.File
                || (source.stored() instanceof Stored.Table && !engine.has(Trait.JOINS_NEED_A_COLUMN));
    }
}
