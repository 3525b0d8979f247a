package dev.pipefold.internal.planner.rel;

import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.schema.Column;
import java.util.List;
import org.apache.calcite.plan.Contexts;
import org.apache.calcite.plan.RelOptCluster;
import org.apache.calcite.plan.hep.HepPlanner;
import org.apache.calcite.plan.hep.HepProgram;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.metadata.RelMetadataQuery;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.tools.RelBuilder;
import org.apache.calcite.tools.RelBuilderFactory;

/** The Calcite cluster of one plan, made without {@code Frameworks} or Janino, which cost over a second to start. */
public final class Workspace {
    /** Calcite's simplifier drops inner casts, and its merging copies expressions, so the builder does neither. */
    public static final RelBuilderFactory BUILDERS = RelBuilder.proto(Contexts.of(RelBuilder.Config.DEFAULT
            .withSimplify(false)
            .withBloat(-1)
            .withDedupAggregateCalls(false)
            .withPruneInputOfAggregate(false)
            .withAggregateUnique(true)));

    private final RelTypes types = new RelTypes();
    private final RelOptCluster cluster =
            RelOptCluster.create(new HepPlanner(HepProgram.builder().build()), new RexBuilder(types));
    private int pieceCount;

    public Workspace() {
        cluster.setMetadataQuerySupplier(() -> new RelMetadataQuery(LazyHandlers.INSTANCE));
    }

    public RelTypes types() {
        return types;
    }

    public RexBuilder rexBuilder() {
        return cluster.getRexBuilder();
    }

    /** A builder that starts from the rows of a piece. */
    public RelBuilder from(Piece piece) {
        return from(piece.scan());
    }

    public RelBuilder from(RelNode rows) {
        return BUILDERS.create(cluster, null).push(rows);
    }

    public RelNode scan(Stored stored, List<Column> columns) {
        return new SourceScan(cluster, stored, types.rowOf(columns), null);
    }

    /** A new piece. The tree must be {@linkplain Select#isFlat flat}, but for the select lists that this adds. */
    public Piece piece(String name, Subject subject, RelNode tree) {
        return new Piece(pieceCount++, name, subject, Shapes.withSelectLists(tree));
    }

    public RelNode oneRow() {
        return new OneRow(cluster);
    }
}
