package dev.pipefold.internal.planner.facts;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Top;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.ImmutableBitSet;

/** Finds the sets of columns in which no two rows of a piece agree. Two nulls count as agreeing. */
public final class UniqueColumns {
    private static final int MOST_SETS = 8;
    private static final Routine[] KEEP_VALUES_APART = {
        TextFunction.EXACT_STRING,
        TextFunction.ORDERED_STRING,
        TextFunction.FROM_EXACT_STRING,
        TextFunction.SORTABLE,
        NumberFunction.POSITIVE_ZERO,
        Logic.NULLABLE
    };

    private final Map<Piece, List<ImmutableBitSet>> known = new HashMap<>();

    /** Takes an operator's word for what its SQL does not show. */
    public void declare(Piece piece, ImmutableBitSet columns) {
        known.put(piece, Stream.concat(of(piece).stream(), Stream.of(columns)).toList());
    }

    public boolean areUnique(Piece piece, ImmutableBitSet columns) {
        return of(piece).stream().anyMatch(columns::contains);
    }

    /** The columns that some values are plain copies of. */
    public static ImmutableBitSet columnsAmong(Collection<RexNode> values) {
        return ImmutableBitSet.of(values.stream()
                .map(UniqueColumns::columnOf)
                .filter(column -> column >= 0)
                .toList());
    }

    private static int columnOf(RexNode value) {
        return value instanceof RexInputRef column
                ? column.getIndex()
                : Expressions.isCallOf(value, KEEP_VALUES_APART)
                        ? columnOf(((RexCall) value).getOperands().get(0))
                        : -1;
    }

    private List<ImmutableBitSet> of(Piece piece) {
        for (Piece next : PieceGraph.inOrder(List.of(piece), input -> !known.containsKey(input))) {
            if (!known.containsKey(next)) {
                known.put(next, of(next.tree()).stream().limit(MOST_SETS).toList());
            }
        }
        return requireNonNull(known.get(piece));
    }

    private List<ImmutableBitSet> of(RelNode tree) {
        if (tree instanceof PieceScan scan) {
            return of(scan.piece()).stream()
                    .filter(columns -> columns.length() <= scan.getRowType().getFieldCount())
                    .toList();
        }

        if (tree instanceof Project project) {
            List<Integer> copied =
                    project.getProjects().stream().map(UniqueColumns::columnOf).toList();
            return of(project.getInput()).stream()
                    .filter(columns -> copied.containsAll(columns.asList()))
                    .map(columns -> ImmutableBitSet.of(
                            columns.asList().stream().map(copied::indexOf).toList()))
                    .toList();
        }
        if (tree instanceof Aggregate groups) {
            return List.of(ImmutableBitSet.range(groups.getGroupCount()));
        }
        if (tree instanceof Join join && join.getJoinType() != JoinRelType.FULL) {
            return of(join);
        }
        if (tree instanceof SetOp operation) {
            return operation.all
                    ? List.of()
                    : List.of(ImmutableBitSet.range(tree.getRowType().getFieldCount()));
        }
        return tree instanceof Filter || tree instanceof Top ? of(tree.getInput(0)) : List.of();
    }

    /** A side's rows stay apart if each matches at most one row of the other. */
    private List<ImmutableBitSet> of(Join join) {
        int width = join.getLeft().getRowType().getFieldCount();
        List<ImmutableBitSet> left = of(join.getLeft());
        List<ImmutableBitSet> right = of(join.getRight()).stream()
                .map(columns -> columns.shift(width))
                .toList();
        ImmutableBitSet equated = ImmutableBitSet.of(RelOptUtil.conjunctions(join.getCondition()).stream()
                .filter(term -> term.isA(SqlKind.EQUALS))
                .map(term -> columnsAmong(((RexCall) term).getOperands()))
                .filter(pair -> pair.cardinality() == 2 && pair.nth(0) < width && pair.nth(1) >= width)
                .flatMap(pair -> pair.asList().stream())
                .toList());
        List<ImmutableBitSet> found = new ArrayList<>(right.stream().anyMatch(equated::contains) ? left : List.of());
        if (join.getJoinType() == JoinRelType.INNER && left.stream().anyMatch(equated::contains)) {
            found.addAll(right);
        }
        Lists.cartesianProduct(left, right)
                .forEach(pair -> found.add(pair.get(0).union(pair.get(1))));
        return found;
    }
}
