package dev.pipefold.internal.planner.facts;

import com.google.common.base.Suppliers;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/** What is known of the expressions over one row. */
public final class RowFacts {
    private final Facts facts;
    private final Columns<Range> ofAnyRow;
    private final Columns<Range> ofKeptRows;
    private final Columns<Exposure> exposures;

    /** The row has the pieces' columns side by side, and then any for which {@code further} gives an expression. */
    public RowFacts(Facts facts, List<Piece> pieces, IntFunction<RexNode> further) {
        this.facts = facts;
        this.ofAnyRow = new Columns<>(facts.ofAnyRow(), pieces, further);
        this.ofKeptRows = new Columns<>(facts.ofKeptRows(), pieces, further);
        this.exposures = new Columns<>(facts.exposures(), pieces, further);
    }

    /** In any row that the engine may meet. */
    public Range range(RexNode value) {
        return facts.ofAnyRow().of(value, ofAnyRow);
    }

    /** In the rows that reach the stage, and of which some conditions are known. */
    public Range range(RexNode value, Assumptions assumed) {
        return facts.ofKeptRows().of(value, ofKeptRows, assumed);
    }

    public boolean mayBeConstant(RexNode value) {
        return facts.exposures().of(value, exposures).mayBeConstant();
    }

    /** The further columns may come to stand for other expressions. */
    public void forgetFurther() {
        Stream.of(ofAnyRow, ofKeptRows, exposures).forEach(columns -> columns.computed.clear());
    }

    private static final class Columns<T> implements IntFunction<T> {
        private final Analysis<T> analysis;
        private final Supplier<List<T>> given;
        private final IntFunction<RexNode> further;
        private final Map<RexNode, T> computed = new HashMap<>();

        Columns(Analysis<T> analysis, List<Piece> pieces, IntFunction<RexNode> further) {
            this.analysis = analysis;
            this.further = further;
            this.given = Suppliers.memoize(() -> pieces.stream()
                    .flatMap(piece -> analysis.of(piece.scan()).stream())
                    .toList());
        }

        @Override
        public T apply(int column) {
            if (column < given.get().size()) {
                return given.get().get(column);
            }
            RexNode value = further.apply(column);
            T known = computed.get(value);
            if (known == null) {
                known = value instanceof RexInputRef
                        ? analysis.ofType(Expressions.typeOf(value))
                        : analysis.of(value, this);
                computed.put(value, known);
            }
            return known;
        }
    }
}
