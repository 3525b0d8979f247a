package dev.pipefold.internal.planner.rel;

import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlExplainLevel;
import org.jspecify.annotations.Nullable;

/** Reads another piece. */
public final class PieceScan extends Scan {
    private final Piece piece;

    PieceScan(RelOptCluster cluster, Piece piece, RelDataType rowType, @Nullable String alias) {
        super(cluster, rowType, alias);
        this.piece = piece;
    }

    @Override
    public Scan as(String newAlias) {
        return new PieceScan(getCluster(), piece, getRowType(), newAlias);
    }

    public Piece piece() {
        return piece;
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        // Names may repeat, and the optimizer takes nodes with equal terms for one node.
        return writer.item("name", piece.name())
                .itemIf("as", alias().orElse(null), alias().isPresent())
                .itemIf(
                        "width",
                        getRowType().getFieldCount(),
                        writer.getDetailLevel() == SqlExplainLevel.EXPPLAN_ATTRIBUTES)
                .itemIf("id", piece.id(), writer.getDetailLevel() == SqlExplainLevel.EXPPLAN_ATTRIBUTES);
    }
}
