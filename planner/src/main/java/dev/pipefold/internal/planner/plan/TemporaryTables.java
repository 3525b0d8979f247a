package dev.pipefold.internal.planner.plan;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.rel.Top;
import dev.pipefold.internal.planner.rel.Unnest;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Union;

/** Chooses the pieces to compute into temporary tables: where that saves work, or keeps a statement within limits. */
final class TemporaryTables {
    /** Repeating this many cheap CTEs costs less than writing their rows down, and keeps the script's size linear. */
    private static final int MOST_REPEATED_CTES = 6;

    private final Capabilities capabilities;
    private final Map<Piece, Cost> costs = new HashMap<>();

    /** What reading a piece takes: how many CTEs, how long a chain of them, and whether any sorts or hashes. */
    private record Cost(long ctes, int depth, boolean expensive) {
        static final Cost STORED = new Cost(0, 0, false);
    }

    private TemporaryTables(Capabilities capabilities) {
        this.capabilities = capabilities;
    }

    static void choose(List<Piece> roots, Capabilities capabilities) {
        Fences.apply(roots, capabilities, true);
        new TemporaryTables(capabilities).choose(roots);
    }

    private void choose(List<Piece> roots) {
        List<Piece> pieces = PieceGraph.inOrder(roots);
        storeAmong(pieces);
        // A cut at a limit may leave a piece's readers in two statements, and each would compute it.
        storeAmong(pieces);
    }

    private void storeAmong(List<Piece> pieces) {
        Set<Piece> repeated = repeatedPieces(pieces);
        Map<Piece, Integer> readers = PieceGraph.readerCounts(pieces);
        for (Piece piece : pieces) {
            Cost cost = withinCteLimit(piece);
            boolean worthKeeping = repeated.contains(piece) && (cost.expensive() || cost.ctes() > MOST_REPEATED_CTES);
            // Where its readers may meet again past the limit, one cut here does for a cut on each of their paths.
            boolean largeFork = readers.getOrDefault(piece, 0) > 1
                    && 2 * cost.ctes() > capabilities.limits().ctes();
            if (piece.canBeStored()
                    && (worthKeeping
                            || largeFork
                            || cost.depth() >= capabilities.limits().cteDepth())) {
                piece.store();
            }
            costs.put(piece, cost);
        }
    }

    /** The pieces that the engine would compute more than once. */
    private Set<Piece> repeatedPieces(List<Piece> pieces) {
        Set<Piece> repeated = new HashSet<>();
        // A piece that several statements read stands for a statement of its own.
        Map<Piece, Piece> statements = new HashMap<>();
        for (Piece piece : Lists.reverse(pieces)) {
            Piece statement =
                    piece.isStored() || repeated.contains(piece) ? piece : statements.getOrDefault(piece, piece);
            for (Piece input : piece.inputs()) {
                Piece earlier = statements.put(input, statement);
                if (earlier != null && (!earlier.equals(statement) || !capabilities.has(Trait.SHARES_CTES))) {
                    repeated.add(input);
                }
            }
        }
        return repeated;
    }

    private Cost withinCteLimit(Piece piece) {
        List<Piece> inputs = piece.inputs();
        long ctes = 1 + inputs.stream().mapToLong(input -> costOf(input).ctes()).sum();
        if (ctes > capabilities.limits().ctes()) {
            for (Piece input : inputs.stream()
                    .sorted(Comparator.comparingLong(next -> -costOf(next).ctes()))
                    .toList()) {
                if (ctes > capabilities.limits().ctes() && input.canBeStored()) {
                    ctes -= costOf(input).ctes() * Collections.frequency(inputs, input);
                    input.store();
                }
            }
        }
        int depth = 1
                + inputs.stream().mapToInt(input -> costOf(input).depth()).max().orElse(0);
        boolean expensive = Shapes.anyNode(piece.tree(), TemporaryTables::isExpensive)
                || inputs.stream().anyMatch(Piece::isNested)
                || piece.recursion().isPresent()
                || inputs.stream().anyMatch(input -> costOf(input).expensive());
        return new Cost(ctes, depth, expensive);
    }

    private Cost costOf(Piece piece) {
        return piece.isStored() ? Cost.STORED : requireNonNull(costs.get(piece));
    }

    // A user's query may be costly, and may give other rows each time it runs.
    private static boolean isExpensive(RelNode node) {
        return node instanceof Aggregate
                || (node instanceof SetOp operation && !(operation instanceof Union && operation.all))
                || node instanceof Join
                || node instanceof Top
                || node instanceof Unnest
                || (node instanceof Project project && project.containsOver())
                || (node instanceof SourceScan scan && scan.stored() instanceof Stored.Query);
    }
}
