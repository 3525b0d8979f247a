package dev.pipefold.internal.planner.sink;

import dev.pipefold.internal.planner.rel.Piece;
import java.util.List;
import org.apache.calcite.rex.RexNode;

/** One thing that a sink does to its table. A mode is only a name for a list of these. */
public sealed interface TableChange {
    /** Removes a table or a view whose shape no longer fits. */
    record Drop() implements TableChange {}

    /** Makes the table, unless it exists. The key's columns are positions among the sink's. */
    record Create(List<Integer> key) implements TableChange {}

    /** Removes every row. */
    record Delete() implements TableChange {}

    record Insert(Piece rows) implements TableChange {}

    /** Sets the other columns of the rows that match. */
    record Update(Piece rows, Key key) implements TableChange {}

    /** As {@link Update}, and inserts the rows that match none. */
    record Merge(Piece rows, Key key) implements TableChange {}

    record DefineView(Piece query) implements TableChange {}

    /**
     * How a given row finds its twin in the table.
     *
     * @param columns positions among the sink's columns
     * @param matches a condition over the table's columns, followed by the same columns of the given rows
     */
    record Key(List<Integer> columns, RexNode matches) {}
}
