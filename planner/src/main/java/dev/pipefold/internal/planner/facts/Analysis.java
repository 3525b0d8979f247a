package dev.pipefold.internal.planner.facts;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.RelTypes;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexNode;

/** Works out one thing about each column of a piece, from what is known of the columns that it reads. */
public abstract class Analysis<T> {
    private final Map<Piece, List<T>> known = new HashMap<>();

    /** What holds for any value of a type. */
    protected abstract T ofType(Type.Scalar type);

    protected T ofStored(SourceScan scan, int column) {
        return ofType(typeOf(scan, column));
    }

    protected abstract T of(RexNode value, IntFunction<T> row);

    protected abstract T ofAggregate(AggregateCall call, List<T> arguments);

    /** What holds for a column that takes its values from both. */
    protected abstract T either(T one, T other);

    /** The row above a node that may remove some rows. */
    protected List<T> kept(RelNode remover, List<T> row) {
        return row;
    }

    /** By the positions of its {@linkplain Piece#wholeRow whole row}. */
    public final List<T> of(Piece piece) {
        for (Piece next : PieceGraph.inOrder(List.of(piece), input -> !isKnown(input))) {
            if (!isKnown(next)) {
                known.put(next, spread(next, of(next.tree())));
            }
        }
        return requireNonNull(known.get(piece));
    }

    private boolean isKnown(Piece piece) {
        List<T> row = known.get(piece);
        return row != null && row.size() == piece.wholeRow().getFieldCount();
    }

    /** A tree lacks the columns that were pruned. */
    private List<T> spread(Piece piece, List<T> given) {
        if (given.size() == piece.wholeRow().getFieldCount()) {
            return given;
        }
        Set<String> names = Set.copyOf(piece.columns());
        Iterator<T> next = given.iterator();
        return piece.wholeRow().getFieldList().stream()
                .map(column ->
                        names.contains(column.getName()) ? next.next() : ofType(RelTypes.scalarOf(column.getType())))
                .toList();
    }

    /** What a piece's readers see of its row. */
    protected List<T> read(Piece piece, List<T> row) {
        return row;
    }

    public final List<T> of(RelNode tree) {
        int width = tree.getRowType().getFieldCount();
        if (tree instanceof PieceScan scan) {
            return read(scan.piece(), of(scan.piece()).subList(0, width));
        }
        if (tree instanceof Scan) {
            return IntStream.range(0, width)
                    .mapToObj(column ->
                            tree instanceof SourceScan scan ? ofStored(scan, column) : ofType(typeOf(tree, column)))
                    .toList();
        }
        List<List<T>> inputs = tree.getInputs().stream().map(this::of).toList();
        List<T> first = inputs.get(0);
        if (tree instanceof Project project) {
            return project.getProjects().stream()
                    .map(value -> of(value, first::get))
                    .toList();
        }
        if (tree instanceof Aggregate groups) {
            return Stream.concat(
                            groups.getGroupSet().asList().stream().map(first::get),
                            groups.getAggCallList().stream()
                                    .map(call -> ofAggregate(
                                            call,
                                            call.getArgList().stream()
                                                    .map(first::get)
                                                    .toList())))
                    .toList();
        }
        if (tree instanceof SetOp) {
            List<T> merged = IntStream.range(0, width)
                    .mapToObj(column -> inputs.stream()
                            .map(arm -> arm.get(column))
                            .reduce(this::either)
                            .orElseThrow())
                    .toList();
            return tree instanceof Union ? merged : kept(tree, merged);
        }
        List<T> row = new ArrayList<>();
        inputs.forEach(row::addAll);
        IntStream.range(row.size(), width).forEach(column -> row.add(ofType(typeOf(tree, column))));
        return kept(tree, row);
    }

    private static Type.Scalar typeOf(RelNode tree, int column) {
        return RelTypes.scalarOf(tree.getRowType().getFieldList().get(column).getType());
    }
}
