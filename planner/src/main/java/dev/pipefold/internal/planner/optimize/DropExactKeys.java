package dev.pipefold.internal.planner.optimize;

import com.google.common.collect.Comparators;
import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.facts.Analysis;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;

/**
 * Compares a string as it is, where the catalog shows that its columns' collations are exact for that use. Lowering goes by
 * the least exact column of all, so that one odd column would otherwise cost every comparison its index.
 */
final class DropExactKeys extends Analysis<Catalog.Collation> {
    private final Catalog catalog;

    private DropExactKeys(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Only where a stand-in is itself the string, so that one can be compared with a string that has none. */
    static void apply(List<Piece> roots, Catalog catalog, Capabilities engine) {
        Signature back = new Signature(TextFunction.FROM_EXACT_STRING, List.of(Type.Simple.STRING), Type.Simple.STRING);
        if (catalog.collation() != catalog.usualCollation()
                && engine.function(back).equals(Spelling.UNCHANGED)) {
            DropExactKeys pass = new DropExactKeys(catalog);
            PieceGraph.inOrder(roots).forEach(piece -> piece.rewrite(pass.rewrite(piece.tree())));
        }
    }

    private RelNode rewrite(RelNode tree) {
        if (tree instanceof Scan) {
            return tree;
        }
        RelNode node = tree.copy(
                tree.getTraitSet(), tree.getInputs().stream().map(this::rewrite).toList());
        List<Catalog.Collation> row =
                node.getInputs().stream().flatMap(input -> of(input).stream()).toList();
        return node.accept(new RexShuttle() {
            @Override
            public RexNode visitCall(RexCall call) {
                Catalog.Collation needed = Expressions.isCallOf(call, TextFunction.EXACT_STRING)
                        ? Catalog.Collation.EXACT_EQUALITY
                        : Expressions.isCallOf(call, TextFunction.ORDERED_STRING)
                                ? Catalog.Collation.CODE_POINT_ORDER
                                : null;
                return needed != null
                                && call.getType()
                                        .equals(call.getOperands().get(0).getType())
                                && of(call, row::get).compareTo(needed) >= 0
                        ? call.getOperands().get(0).accept(this)
                        : super.visitCall(call);
            }
        });
    }

    @Override
    protected Catalog.Collation ofStored(SourceScan scan, int column) {
        List<Name> names = scan.stored() instanceof Stored.Table table
                ? table.columns()
                : scan.stored() instanceof Stored.Query query ? query.columns() : List.of();
        return names.isEmpty() || !(catalog.sources().get(scan.stored().source()) instanceof CatalogTable table)
                ? catalog.usualCollation()
                : either(
                        catalog.usualCollation(),
                        table.columnsNamed(names.get(column).text()).get(0).collation());
    }

    @Override
    protected Catalog.Collation of(RexNode value, IntFunction<Catalog.Collation> row) {
        if (Expressions.anyPart(value, DropExactKeys::isRelabelled)) {
            return catalog.collation();
        }
        return RelOptUtil.InputFinder.bits(value).asList().stream()
                .map(row::apply)
                .reduce(catalog.usualCollation(), this::either);
    }

    private static boolean isRelabelled(RexNode value) {
        return value instanceof RexCall call
                && call.getOperator() instanceof Opaque opaque
                && opaque.signature().target() instanceof Type.Native;
    }

    @Override
    protected Catalog.Collation ofType(Type.Scalar type) {
        return catalog.collation();
    }

    @Override
    protected Catalog.Collation ofAggregate(AggregateCall call, List<Catalog.Collation> arguments) {
        return arguments.stream().reduce(catalog.usualCollation(), this::either);
    }

    @Override
    protected Catalog.Collation either(Catalog.Collation one, Catalog.Collation other) {
        return Comparators.min(one, other);
    }
}
