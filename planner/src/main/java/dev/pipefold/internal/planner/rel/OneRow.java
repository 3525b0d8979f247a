package dev.pipefold.internal.planner.rel;

import org.apache.calcite.plan.RelOptCluster;

/** The row of a SELECT that reads no table. */
public final class OneRow extends Scan {
    OneRow(RelOptCluster cluster) {
        super(cluster, cluster.getTypeFactory().builder().build(), null);
    }

    @Override
    public Scan as(String newAlias) {
        return this;
    }
}
