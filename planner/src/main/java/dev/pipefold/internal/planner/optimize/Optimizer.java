package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.lower.Environment;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Intersect;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.sql.SqlKind;

/** The ordered passes and rules. Checks are roots like any sink, so no rewrite can lose a rejection. */
public final class Optimizer {
    private final Environment environment;
    private final Map<String, Long> sourceRows;
    private final Set<String> applied = new LinkedHashSet<>();
    private final Set<Piece> takenOver = new HashSet<>();

    /** The sources' rows are estimates, by name, for those that have one. */
    public Optimizer(Environment environment, Map<String, Long> sourceRows) {
        this.environment = environment;
        this.sourceRows = sourceRows;
    }

    /** The rules that changed a plan so far, each with what it does. */
    public List<String> applied() {
        return List.copyOf(applied);
    }

    /** Rewrites the roots, and all that they read, in place. */
    public void optimize(List<Piece> roots) {
        ExposedFaults.find(roots, environment);
        if (!environment.options().optimize()
                || !environment.raising().exposed().isEmpty()) {
            return;
        }
        DropExactKeys.apply(roots, environment.catalog(), environment.capabilities());
        flatten(roots);
        tune(PieceGraph.inOrder(roots));
    }

    /** Only merges and narrows pieces, as a plan needs that has gained some since it was optimized. */
    public void flatten(List<Piece> roots) {
        if (!environment.options().optimize()
                || !environment.raising().exposed().isEmpty()) {
            return;
        }
        PieceGraph.inOrder(roots).forEach(PruneColumns::undo);
        Inlining inlining = new Inlining(environment.capabilities());
        Rules flattening = new Rules(
                List.of(
                        new SimplifyCaseFilter(),
                        new ReadBranchDirectly(),
                        new MergeFilters(),
                        new PushFilterThroughProjection(inlining),
                        new PushFilterThroughUnion(),
                        new MergeProjections(inlining),
                        new OrderBeforeProjecting(),
                        new DropConstantKeys(),
                        new PushProjectionThroughSetOperation(),
                        new MergeUnions(environment.capabilities().limits().setOperationArms()),
                        new PruneAggregates()),
                applied);
        FusePieces.apply(roots, flattening, environment.capabilities());
        PruneColumns.apply(roots, flattening);
    }

    /** These rules add steps, which take their names from the piece at hand. */
    private void tune(List<Piece> pieces) {
        RowEstimates estimates = new RowEstimates(sourceRows, pieces);
        for (Piece piece : pieces) {
            if (mayBeTuned(piece.tree())) {
                Steps steps = new Steps(environment, piece);
                piece.rewrite(new Rules(
                                List.of(
                                        new PivotInTwoLevels(steps),
                                        new PivotByLookup(steps, takenOver::add),
                                        new CompareWhilePivoting(steps, takenOver::add),
                                        new JoinToSmallestInput(steps, estimates),
                                        new FilterBySmallestInput(steps, estimates),
                                        new DispatchOnTag(steps),
                                        new IntersectSmallestFirst(estimates)),
                                applied)
                        .apply(piece.tree()));
            }
        }
    }

    // Starting a planner for each of a thousand pieces would double the time to compile.
    private boolean mayBeTuned(RelNode tree) {
        Capabilities engine = environment.capabilities();
        return tree instanceof Intersect
                || (tree.getInput(0) instanceof Aggregate groups
                        && groups.getAggCallList().stream()
                                .anyMatch(call -> call.getAggregation().getKind() == SqlKind.MAX))
                || (tree.getInput(0) instanceof Filter filter
                        && filter.getCondition().isA(SqlKind.OR)
                        && engine.has(Trait.GAINS_BY_DISPATCH_ON_TAGS));
    }

    /** The checks that still need a statement, after moving the others into statements that write sinks. */
    public List<Piece> foldChecks(List<Piece> checks, List<Piece> sinks) {
        if (!environment.options().optimize() || !environment.capabilities().has(Trait.GAINS_BY_RAISING_INLINE)) {
            return checks;
        }
        List<Piece> remaining = new ArrayList<>();
        for (Piece check : checks) {
            if (!takenOver.contains(check) && sinks.stream().noneMatch(sink -> raiseIn(sink, check))) {
                remaining.add(check);
            }
        }
        return remaining;
    }

    private boolean raiseIn(Piece sink, Piece check) {
        RaiseWhileWriting rule = new RaiseWhileWriting(new Steps(environment, sink), check);
        if (!(sink.tree() instanceof Project rows) || rule.rewrite(rows).isEmpty()) {
            return false;
        }
        sink.rewrite(new Rules(List.of(rule), applied).apply(rows));
        return true;
    }
}
