package dev.pipefold.internal.planner.optimize;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.Select;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Union;

/**
 * Puts a piece's tree in the place of the scan that reads it, wherever the rules can then flatten the two into one
 * SELECT. Rules cannot see across a scan, so this is what lets them merge stages.
 */
final class FusePieces {
    /** Keeps a long chain of unions from being copied once for each link. */
    private static final int MOST_FUSED_ARMS = 32;

    private final Rules rules;
    private final Map<Piece, Integer> readers;

    private final Capabilities engine;

    private FusePieces(List<Piece> pieces, Rules rules, Capabilities engine) {
        this.engine = engine;
        this.rules = rules;
        this.readers = PieceGraph.readerCounts(pieces);
    }

    static void apply(List<Piece> roots, Rules rules, Capabilities engine) {
        List<Piece> pieces = PieceGraph.inOrder(roots);
        pieces.forEach(new FusePieces(pieces, rules, engine)::fuseInputs);
    }

    private void fuseInputs(Piece piece) {
        if (piece.recursion().isPresent()) {
            return;
        }
        if (!(piece.tree() instanceof SetOp operation)) {
            piece.rewrite(fuse(piece, piece.tree(), Select::isFlat));
            return;
        }
        List<RelNode> arms = new ArrayList<>();
        for (RelNode arm : operation.getInputs()) {
            int room = MOST_FUSED_ARMS - operation.getInputs().size() - arms.size();
            arms.add(fuse(
                    piece,
                    arm,
                    fused -> Select.isFlat(fused)
                            && ((fused instanceof Union union && union.all && operation instanceof Union)
                                    ? fused.getInputs().size() <= room
                                    : isPlainArm(fused))));
        }
        RelNode fused = operation.copy(operation.getTraitSet(), arms);
        piece.rewrite(Select.isFlat(fused) ? fused : rules.apply(fused));
    }

    // A grouping reads better under its own name than as an arm.
    private static boolean isPlainArm(RelNode arm) {
        return !Shapes.anyNode(arm, node -> node instanceof SetOp || node instanceof Aggregate || node instanceof Join);
    }

    private RelNode fuse(Piece reader, RelNode select, Predicate<RelNode> fits) {
        if (Shapes.anyNode(select, Join.class::isInstance)) {
            return new FuseJoins(engine, this::canFuse, input -> noteFused(reader, input)).apply(select);
        }
        List<PieceScan> scans = Shapes.leaves(select, PieceScan.class);
        if (scans.size() == 1
                && (canFuse(scans.get(0).piece()) || mayVanish(scans.get(0).piece(), select))) {
            Piece input = scans.get(0).piece();
            Predicate<RelNode> pays = canFuse(input)
                    ? fits
                    : fits.and(tree -> tree instanceof Project project && Shapes.onlyPicks(project));
            Optional<RelNode> fused =
                    rules.attempt(Shapes.replace(select, scans.get(0)::equals, underAliasOf(scans.get(0))), pays);
            if (fused.isPresent()) {
                noteFused(reader, input);
                return fused.get();
            }
        }
        return Shapes.anyNode(select, Filter.class::isInstance)
                ? rules.attempt(select, fits).orElse(select)
                : select;
    }

    private void noteFused(Piece reader, Piece input) {
        reader.addComments(input.comments());
        // The fused copy reads what the input read, in place of the input.
        if (requireNonNull(readers.merge(input, -1, Integer::sum)) > 0) {
            input.inputs().forEach(next -> readers.merge(next, 1, Integer::sum));
        }
    }

    /** A filter may leave nothing of what a shared projection of a table computes, and then copying it costs nothing. */
    private static boolean mayVanish(Piece input, RelNode select) {
        return !input.isStored()
                && !input.isKept()
                && select.getInput(0) instanceof Filter
                && input.tree() instanceof Project project
                && project.getInput() instanceof SourceScan scan
                && scan.stored() instanceof Stored.Table;
    }

    private boolean canFuse(Piece input) {
        if (input.isStored()
                || input.isKept()
                || input.recursion().isPresent()
                || input.tree().getInputs().size() > MOST_FUSED_ARMS) {
            return false;
        }
        boolean costsNothing = input.tree() instanceof Project project
                && Shapes.onlyPicks(project)
                && (project.getInput() instanceof PieceScan
                        || (project.getInput() instanceof SourceScan scan && !(scan.stored() instanceof Stored.Query)));
        return costsNothing || readers.getOrDefault(input, 0) == 1;
    }

    /** A subquery reads better with its table under the name that its conditions were written for. */
    private static RelNode underAliasOf(PieceScan scan) {
        RelNode tree = scan.piece().tree();
        List<Scan> tables = Shapes.leaves(tree, Scan.class);
        return tables.size() == 1
                        && scan.alias().isPresent()
                        && !scan.alias().get().equals(scan.piece().name())
                ? Shapes.replace(
                        tree,
                        tables.get(0)::equals,
                        tables.get(0).as(scan.alias().get()))
                : tree;
    }
}
