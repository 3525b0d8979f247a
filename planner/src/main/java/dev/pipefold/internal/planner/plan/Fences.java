package dev.pipefold.internal.planner.plan;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.facts.Analysis;
import dev.pipefold.internal.planner.lower.PrintedSize;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Type;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;

/**
 * Keeps a chain of stages from growing exponentially. An engine puts a CTE's expressions in each place that reads their
 * columns, so {@code d * d + d} is three times the size of the stage before it. This counts the characters that each column
 * would gain, and cuts the chain before there are too many.
 */
final class Fences extends Analysis<Long> {
    private static final long MOST_GAINED = 4_000;

    /** Writing rows down costs more than computing a few of their values twice. */
    private static final long MOST_GAINED_BEFORE_STORING = 20_000;

    private final Capabilities engine;

    private Fences(Capabilities engine) {
        this.engine = engine;
    }

    /** An engine with loose types fences every step already. */
    static void apply(List<Piece> roots, Capabilities engine, boolean mayStore) {
        if (!engine.has(Trait.LOOSE_TYPES) && (mayStore || engine.has(Trait.HAS_A_FENCE))) {
            PieceGraph.inOrder(roots).forEach(new Fences(engine)::cutBefore);
        }
    }

    private void cutBefore(Piece piece) {
        boolean hasFence = engine.has(Trait.HAS_A_FENCE);
        long most = hasFence ? MOST_GAINED : MOST_GAINED_BEFORE_STORING;
        if (Shapes.anyNode(piece.tree(), node -> gainsMoreThan(node, most))) {
            piece.inputs().stream()
                    .filter(input -> input.canBeStored()
                            && of(input.wholeScan()).stream().anyMatch(size -> size > 0))
                    .forEach(hasFence ? Piece::fence : Piece::store);
        }
    }

    private boolean gainsMoreThan(RelNode node, long most) {
        List<Long> row =
                node.getInputs().stream().flatMap(input -> of(input).stream()).toList();
        return row.stream().anyMatch(size -> size > 0)
                && Shapes.expressionsOf(node).stream()
                        .anyMatch(value ->
                                value instanceof RexCall && of(value, row::get) - of(value, column -> 0L) > most);
    }

    @Override
    protected List<Long> read(Piece piece, List<Long> row) {
        return piece.isStored() || piece.isFenced() ? Collections.nCopies(row.size(), 0L) : row;
    }

    @Override
    protected Long of(RexNode value, IntFunction<Long> row) {
        if (value instanceof RexInputRef column) {
            return row.apply(column.getIndex());
        }
        return RexOver.containsOver(value)
                ? 0
                : new PrintedSize(engine, column -> row.apply(column.getIndex())).of(value) - PrintedSize.NAME;
    }

    @Override
    protected Long ofType(Type.Scalar type) {
        return 0L;
    }

    @Override
    protected Long ofAggregate(AggregateCall call, List<Long> arguments) {
        return 0L;
    }

    @Override
    protected Long either(Long one, Long other) {
        return Math.max(one, other);
    }
}
