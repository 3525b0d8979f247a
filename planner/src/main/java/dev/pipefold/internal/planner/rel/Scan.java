package dev.pipefold.internal.planner.rel;

import java.util.Optional;
import org.apache.calcite.plan.Convention;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.rel.AbstractRelNode;
import org.apache.calcite.rel.type.RelDataType;
import org.jspecify.annotations.Nullable;

/** A leaf of a tree: what stands in a FROM clause. */
public abstract sealed class Scan extends AbstractRelNode permits PieceScan, SourceScan, OneRow {
    private final @Nullable String alias;

    Scan(RelOptCluster cluster, RelDataType rowType, @Nullable String alias) {
        super(cluster, cluster.traitSetOf(Convention.NONE));
        this.rowType = rowType;
        this.alias = alias;
    }

    /** What it would like to be called in a join. */
    public Optional<String> alias() {
        return Optional.ofNullable(alias);
    }

    /** Another read of the same rows. */
    public abstract Scan as(String newAlias);
}
