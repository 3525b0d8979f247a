package dev.pipefold.internal.planner.expression.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What stands after OVER. */
public record Window(List<Syntax> partition, List<Syntax.SortKey> order, Frame frame) {
    /** The rows around the current one. A frame of RANGE goes by the values of the order. */
    public record Frame(boolean countsRows, Bound start, Bound end) {
        public static final Frame DEFAULT = new Frame(false, Bound.FIRST, Bound.CURRENT);
        public static final Frame WHOLE = new Frame(true, Bound.FIRST, Bound.LAST);

        public boolean isWhole() {
            return start.equals(Bound.FIRST) && end.equals(Bound.LAST);
        }

        public boolean hasOffset() {
            return start.offset() != null || end.offset() != null;
        }
    }

    /**
     * One end of a frame.
     *
     * @param direction -1 before the current row, 0 at it, and 1 after it
     * @param offset absent at the current row, and where it is unbounded
     */
    public record Bound(int direction, Syntax.@Nullable Literal offset) {
        public static final Bound FIRST = new Bound(-1, null);
        public static final Bound CURRENT = new Bound(0, null);
        public static final Bound LAST = new Bound(1, null);
    }
}
