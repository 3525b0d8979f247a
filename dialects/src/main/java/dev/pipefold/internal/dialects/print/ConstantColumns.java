package dev.pipefold.internal.dialects.print;

import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexLiteral;

/** Finds the CTEs that {@link Trait#FILTERS_MISS_PADDED_CONSTANTS} bears on. */
final class ConstantColumns {
    private ConstantColumns() {}

    /** Whether a CTE, or one that it reads, may compute a column from no other. A bare literal of its own does no harm. */
    static boolean mayBeIn(Piece cte) {
        return !cte.isStored()
                && PieceGraph.statementOf(cte).stream()
                        .anyMatch(piece -> Shapes.anyNode(piece.tree(), node -> mayGiveOne(node, piece.equals(cte))));
    }

    private static boolean mayGiveOne(RelNode node, boolean skipsLiterals) {
        if (node instanceof Project project) {
            return project.getProjects().stream()
                    .filter(column -> !(skipsLiterals && column instanceof RexLiteral))
                    .anyMatch(column -> RelOptUtil.InputFinder.bits(column).isEmpty());
        }
        return node instanceof SourceScan scan && scan.stored() instanceof Stored.Query;
    }
}
