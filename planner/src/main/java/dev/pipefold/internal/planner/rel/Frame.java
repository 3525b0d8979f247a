package dev.pipefold.internal.planner.rel;

import java.util.List;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexWindowBound;
import org.apache.calcite.rex.RexWindowBounds;

/** All that stands after OVER. Its keys are plain SQL's already. */
public record Frame(
        List<RexNode> partition,
        List<RexFieldCollation> order,
        boolean countsRows,
        RexWindowBound start,
        RexWindowBound end) {
    /** SQL's default: the whole partition, or with an order the rows up to the last that ties with this one. */
    public static Frame of(List<RexNode> partition, List<RexFieldCollation> order) {
        return new Frame(partition, order, false, RexWindowBounds.UNBOUNDED_PRECEDING, RexWindowBounds.CURRENT_ROW);
    }
}
