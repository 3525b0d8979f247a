package dev.pipefold.internal.planner.optimize;

import com.google.common.base.Suppliers;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.facts.Exposure;
import dev.pipefold.internal.planner.facts.Exposure.Removal;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.lower.Environment;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.Subquery;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.core.Union;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.jspecify.annotations.Nullable;

/**
 * Finds the stages that raise a fault in place, though the engine might compute the value for a row that was removed.
 *
 * <pre>
 * SELECT * FROM (SELECT n / d AS q FROM t WHERE d &lt;&gt; 0) WHERE q &gt; 2
 * </pre>
 *
 * An engine moves a condition as far down as its columns allow, and may then test {@code n / d > 2} first. It may also compute
 * a key to sort by ahead of a join. The search goes from the sinks back to the sources.
 */
final class ExposedFaults {
    private final Environment environment;

    /** For the columns of each piece that its readers test or sort by, the least kind of removal that they could pass. */
    private final Map<Piece, Map<Integer, Removal>> passes = new HashMap<>();

    private ExposedFaults(Environment environment) {
        this.environment = environment;
    }

    static void find(List<Piece> roots, Environment environment) {
        if (!environment.raising().stages().isEmpty()) {
            ExposedFaults search = new ExposedFaults(environment);
            for (Piece piece : Lists.reverse(PieceGraph.inOrder(roots))) {
                search.visit(piece, piece.tree(), search.passes.getOrDefault(piece, Map.of()));
            }
        }
    }

    private void visit(Piece piece, RelNode tree, Map<Integer, Removal> above) {
        if (tree instanceof PieceScan scan) {
            above.forEach((column, removal) -> passes.computeIfAbsent(scan.piece(), unused -> new HashMap<>())
                    .merge(column, removal, Comparators::min));
            return;
        }
        Map<Integer, Removal> below = new HashMap<>();
        if (tree instanceof Project project) {
            Node node = new Node(piece, project.getInputs(), below);
            for (int i = 0; i < project.getProjects().size(); i++) {
                node.computes(project.getProjects().get(i), above.get(i));
            }
        } else if (tree instanceof Aggregate groups) {
            for (int key = 0; key < groups.getGroupCount(); key++) {
                below.put(groups.getGroupSet().nth(key), above.getOrDefault(key, Removal.JOIN));
            }
        } else if (tree instanceof SetOp) {
            below.putAll(above);
            if (!(tree instanceof Union union && union.all)) {
                IntStream.range(0, tree.getRowType().getFieldCount())
                        .forEach(column -> below.put(column, Removal.FILTER));
            }
            tree.getInputs().forEach(arm -> visit(piece, arm, below));
            return;
        } else {
            below.putAll(above);
            Node node = new Node(piece, tree.getInputs(), below);
            Shapes.expressionsOf(tree).forEach(tested -> node.computes(tested, Removal.FILTER));
        }
        int offset = 0;
        for (RelNode input : tree.getInputs()) {
            int start = offset;
            int end = offset + input.getRowType().getFieldCount();
            Map<Integer, Removal> own = new HashMap<>();
            below.forEach((column, removal) -> {
                if (column >= start && column < end) {
                    own.put(column - start, removal);
                }
            });
            visit(piece, input, own);
            offset = end;
        }
    }

    /** The expressions of one node, over its inputs side by side. */
    private final class Node {
        private final Piece piece;
        private final Supplier<List<Exposure>> row;

        private final Map<Integer, Removal> below;

        Node(Piece piece, List<RelNode> inputs, Map<Integer, Removal> below) {
            this.piece = piece;

            this.below = below;
            this.row = Suppliers.memoize(() -> inputs.stream()
                    .flatMap(input -> environment.facts().exposures().of(input).stream())
                    .toList());
        }

        /** The value may be computed ahead of such a removal, and of any with more reach. */
        void computes(RexNode value, @Nullable Removal passed) {
            if (value instanceof RexInputRef column && passed != null) {
                below.merge(column.getIndex(), passed, Comparators::min);
            }
            if (value instanceof RexOver over) {
                over.getWindow().partitionKeys.forEach(key -> computes(key, passed == null ? Removal.JOIN : passed));
                over.getWindow().orderKeys.forEach(key -> computes(key.getKey(), Removal.JOIN));
            }
            if (value instanceof RexCall call) {
                // The check that takes the place of a raised fault tests its operands.
                boolean isTested = call.getOperator() instanceof Subquery
                        || (Expressions.isCallOf(call, Logic.MAY_RAISE) && isExposed(call, passed));
                call.getOperands()
                        .forEach(operand ->
                                computes(operand, isTested ? Removal.FILTER : call instanceof RexOver ? null : passed));
            }
        }

        private boolean isExposed(RexCall raising, @Nullable Removal passed) {
            Removal least = passed == null && environment.capabilities().has(Trait.COMPUTES_AHEAD_OF_JOINS)
                    ? Removal.JOIN
                    : passed;
            if (least != null
                    && environment
                                    .facts()
                                    .exposures()
                                    .of(raising, row.get()::get)
                                    .removal()
                                    .compareTo(least)
                            >= 0) {
                environment.raising().expose(piece.subject());
            }
            return environment.raising().exposed().contains(piece.subject());
        }
    }
}
