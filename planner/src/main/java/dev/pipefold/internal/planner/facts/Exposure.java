package dev.pipefold.internal.planner.facts;

import com.google.common.collect.Comparators;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.schema.Type;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;

/**
 * What an engine may compute a value from, besides the rows that the pipeline gives it.
 *
 * @param removal the kind of step ahead of which the engine could move the computation
 * @param mayBeConstant whether it could be computed while the statement is planned, for no row at all
 */
public record Exposure(Removal removal, boolean mayBeConstant) {
    /** From the least reach to the most. */
    public enum Removal {
        NONE,
        FILTER,
        JOIN
    }

    private static final Exposure NONE = new Exposure(Removal.NONE, false);

    /** The exposure of each column. */
    public static final class Exposures extends Analysis<Exposure> {
        private final Catalog catalog;

        public Exposures(Catalog catalog) {
            this.catalog = catalog;
        }

        @Override
        protected Exposure ofType(Type.Scalar type) {
            return NONE;
        }

        @Override
        protected Exposure ofStored(SourceScan scan, int column) {
            boolean isQuery = scan.stored() instanceof Stored.Query
                    || (catalog.sources().get(scan.stored().source()) instanceof CatalogTable table
                            && table.kind() == CatalogTable.Kind.VIEW);
            return isQuery ? new Exposure(Removal.JOIN, false) : NONE;
        }

        /** A value cannot be computed before the last of its columns is. */
        @Override
        public Exposure of(RexNode value, IntFunction<Exposure> row) {
            if (value instanceof RexInputRef column) {
                return row.apply(column.getIndex());
            }
            if (RexOver.containsOver(value)) {
                return NONE;
            }
            List<Exposure> columns = RelOptUtil.InputFinder.bits(value).asList().stream()
                    .map(row::apply)
                    .filter(column -> !column.mayBeConstant() || column.removal() != Removal.NONE)
                    .toList();
            return new Exposure(
                    columns.stream()
                            .map(Exposure::removal)
                            .min(Comparator.naturalOrder())
                            .orElse(Removal.NONE),
                    columns.stream().allMatch(Exposure::mayBeConstant));
        }

        @Override
        protected Exposure ofAggregate(AggregateCall call, List<Exposure> arguments) {
            return NONE;
        }

        @Override
        protected Exposure either(Exposure one, Exposure other) {
            return new Exposure(Comparators.max(one.removal, other.removal), one.mayBeConstant || other.mayBeConstant);
        }

        @Override
        protected List<Exposure> kept(RelNode remover, List<Exposure> row) {
            Exposure removed = new Exposure(remover instanceof Filter ? Removal.FILTER : Removal.JOIN, false);
            return row.stream().map(column -> either(column, removed)).toList();
        }
    }
}
