package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.RelTypes;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Unnest;
import dev.pipefold.internal.planner.schema.Type;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Intersect;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Union;

/** At most how many rows a tree is likely to give, going by its sources' estimates. Unknown is infinity. */
final class RowEstimates {
    private static final int TIMES_SMALLER = 20;

    private final Map<String, Long> sourceRows;
    private final Map<Piece, Double> pieceRows = new HashMap<>();

    /** The pieces come each after its inputs, so that no estimate recurses far. */
    RowEstimates(Map<String, Long> sourceRows, List<Piece> pieces) {
        this.sourceRows = sourceRows;
        pieces.forEach(piece -> pieceRows.put(piece, of(piece.tree())));
    }

    double of(RelNode tree) {
        RelNode node = tree.stripped();
        if (node instanceof SourceScan scan) {
            Long rows = sourceRows.get(scan.stored().source());
            return rows == null ? Double.POSITIVE_INFINITY : rows;
        }
        if (node instanceof PieceScan scan) {
            return pieceRows.getOrDefault(scan.piece(), Double.POSITIVE_INFINITY);
        }
        if (node instanceof Union) {
            return node.getInputs().stream().mapToDouble(this::of).sum();
        }
        if (node instanceof Intersect) {
            return node.getInputs().stream().mapToDouble(this::of).min().orElseThrow();
        }
        return node instanceof Join || node instanceof Unnest || node instanceof Scan
                ? Double.POSITIVE_INFINITY
                : of(node.getInput(0));
    }

    /** The position of an INTERSECT's smallest input, if its size is known and its rows can stand for the others'. */
    OptionalInt smallestInput(Intersect intersect) {
        // Such values can be equal and yet look different, as 1.0 and 1.00 do, and the first input's is the one shown.
        boolean showsWhichInput = intersect.getRowType().getFieldList().stream()
                .map(field -> RelTypes.scalarOf(field.getType()))
                .anyMatch(type -> type instanceof Type.Native || type.equals(Type.Decimal.BARE));
        List<Double> sizes = intersect.getInputs().stream().map(this::of).toList();
        Double least = Collections.min(sizes);
        return showsWhichInput || least.isInfinite() ? OptionalInt.empty() : OptionalInt.of(sizes.indexOf(least));
    }

    /** The position of the smallest input, if every other is known to be many times its size. */
    OptionalInt farSmallestInput(Intersect intersect) {
        OptionalInt smallest = smallestInput(intersect);
        return smallest.stream()
                .filter(small -> IntStream.range(0, intersect.getInputs().size())
                        .filter(other -> other != small)
                        .mapToDouble(other -> of(intersect.getInput(other)))
                        .allMatch(
                                rows -> Double.isFinite(rows) && rows > TIMES_SMALLER * of(intersect.getInput(small))))
                .findFirst();
    }
}
