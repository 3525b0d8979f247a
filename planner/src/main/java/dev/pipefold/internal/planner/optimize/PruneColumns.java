package dev.pipefold.internal.planner.optimize;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Select;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.Subquery;
import dev.pipefold.internal.planner.rel.Top;
import dev.pipefold.internal.planner.rel.Unnest;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;

/** Narrows each piece to the columns that its readers use, from the sinks back to the sources. */
final class PruneColumns {
    private final Map<Piece, ImmutableBitSet> needed = new HashMap<>();

    private PruneColumns() {}

    static void apply(List<Piece> roots, Rules rules) {
        PruneColumns pass = new PruneColumns();
        roots.forEach(root -> pass.needed.put(root, allOf(root.tree())));
        // A subquery is gone once the column that held it is.
        Lists.reverse(PieceGraph.inOrder(roots)).stream()
                .filter(pass.needed::containsKey)
                .forEachOrdered(piece -> pass.prune(piece, rules));
    }

    /** Puts nulls in the places of a piece's pruned columns, so that its tree can stand for its scan again. */
    static void undo(Piece piece) {
        if (piece.columns().size() < piece.wholeRow().getFieldCount()) {
            RelNode tree = piece.tree();
            piece.extend(
                    tree instanceof SetOp
                            ? tree.copy(
                                    tree.getTraitSet(),
                                    tree.getInputs().stream()
                                            .map(arm -> padded(piece, arm))
                                            .toList())
                            : padded(piece, tree));
        }
    }

    private static RelNode padded(Piece piece, RelNode select) {
        Set<String> given = Set.copyOf(piece.columns());
        Iterator<RexNode> kept = ((Project) select).getProjects().iterator();
        List<RexNode> columns = piece.wholeRow().getFieldList().stream()
                .map(column -> given.contains(column.getName())
                        ? kept.next()
                        : select.getCluster().getRexBuilder().makeNullLiteral(column.getType()))
                .toList();
        return Shapes.project(select.getInput(0), columns, piece.wholeRow().getFieldNames());
    }

    private void prune(Piece piece, Rules rules) {
        ImmutableBitSet used = requireNonNull(needed.get(piece)).union(ImmutableBitSet.of(piece.index()));
        // A SELECT needs a column, even where only its number of rows counts.
        List<Integer> kept = used.isEmpty() ? List.of(0) : used.asList();
        if (kept.size() < piece.columns().size() && piece.recursion().isEmpty()) {
            rules.attempt(Shapes.pick(piece.tree(), kept), Select::isFlat)
                    .ifPresent(narrowed -> piece.narrow(
                            narrowed, kept.stream().map(piece.columns()::get).toList()));
        }
        require(piece.tree(), allOf(piece.tree()));
        Subquery.piecesIn(piece.tree()).forEach(inner -> needed.put(inner, allOf(inner.tree())));
    }

    /** Notes which columns of other pieces go into some columns of a tree. */
    private void require(RelNode tree, ImmutableBitSet columns) {
        if (tree instanceof PieceScan scan) {
            needed.merge(scan.piece(), columns, ImmutableBitSet::union);
        } else if (tree instanceof Project project) {
            require(
                    project.getInput(),
                    RelOptUtil.InputFinder.bits(
                            columns.asList().stream()
                                    .map(project.getProjects()::get)
                                    .toList(),
                            null));
        } else if (tree instanceof Filter filter) {
            require(filter.getInput(), columns.union(RelOptUtil.InputFinder.bits(filter.getCondition())));
        } else if (tree instanceof Top top) {
            require(top.getInput(), columns.union(RelOptUtil.InputFinder.bits(top.values(), null)));
        } else if (tree instanceof Unnest unnest) {
            require(
                    unnest.getInput(),
                    columns.intersect(allOf(unnest.getInput())).union(RelOptUtil.InputFinder.bits(unnest.call())));
        } else if (tree instanceof Aggregate aggregate) {
            require(aggregate.getInput(), ImmutableBitSet.of(RelOptUtil.getAllFields(aggregate)));
        } else if (tree instanceof Join join) {
            ImmutableBitSet used = columns.union(RelOptUtil.InputFinder.bits(join.getCondition()));
            ImmutableBitSet left = allOf(join.getLeft());
            require(join.getLeft(), used.intersect(left));
            require(join.getRight(), used.except(left).shift(-left.cardinality()));
        } else {
            tree.getInputs().forEach(input -> require(input, allOf(input)));
        }
    }

    private static ImmutableBitSet allOf(RelNode tree) {
        return ImmutableBitSet.range(tree.getRowType().getFieldCount());
    }
}
