package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.expression.syntax.Window;
import dev.pipefold.internal.planner.function.WindowFunction;
import dev.pipefold.internal.planner.lower.Ordering;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Frame;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexWindowBound;
import org.apache.calcite.rex.RexWindowBounds;

/** Builds the frames of one window, each with as total an order as its function needs. */
final class Frames {
    private static final long DAY_SECONDS = 86_400;

    private final Context context;
    private final Ties ties;
    private final Ordering ordering;
    private final Window.Frame written;
    private final List<RexNode> partition;
    private final List<Ordering.Key> keys;

    Frames(Context context, Ties ties, Window.Frame written, List<RexNode> partition, List<Ordering.Key> keys) {
        this.context = context;
        this.ties = ties;
        this.ordering = ties.ordering();
        this.written = written;
        this.partition = partition;
        this.keys = keys;
    }

    boolean hasOrder() {
        return !keys.isEmpty();
    }

    boolean isWhole() {
        return written.isWhole() || (!written.countsRows() && keys.isEmpty());
    }

    Frame whole() {
        return ordering.frame(partition, List.of());
    }

    /** The rows of the partition that agree in one more value. */
    Frame alike(RexNode value) {
        return ordering.orderedFrame(with(List.of(value)), List.of());
    }

    Frame peers() {
        return ordering.frame(with(values()), List.of());
    }

    Frame ranked() {
        return ordering.frame(partition, keys);
    }

    Frame numbered() {
        return ordering.orderedFrame(partition, ties.broken(context, partition, keys));
    }

    /** For an aggregate. */
    Frame framed() {
        if (isWhole()) {
            return whole();
        }
        if (written.countsRows()) {
            return rows(numbered(), written);
        }
        if (written.hasOffset()) {
            return byDistance();
        }
        RexNode first = keys.get(0).value();
        if (isTotal() && !context.sql.spells(WindowFunction.RANGE_KEY, Expressions.typeOf(first), first)) {
            return rows(ranked(), written);
        }
        context.sql.call(WindowFunction.RANGE_KEY, Expressions.typeOf(first), first);
        return new Frame(
                ranked().partition(), ranked().order(), false, bound(written.start(), 1), bound(written.end(), 1));
    }

    /** For the value in the frame's first or last row. Under RANGE, that row may be the first or the last of those that tie with this one. */
    Frame atEnd(boolean first) {
        if (isWhole() || written.countsRows()) {
            return rows(numbered(), isWhole() ? Window.Frame.WHOLE : written);
        }
        if (written.hasOffset()) {
            if (!isTotal()) {
                throw context.invalid(
                        "cannot tell which row ends a frame of RANGE with an offset, where rows may tie",
                        "Use ROWS, or MIN or MAX.");
            }
            return byDistance();
        }
        List<RexNode> peers = (first ? written.start() : written.end()).direction() == 0 ? with(values()) : partition;
        return rows(
                peers.equals(partition)
                        ? numbered()
                        : ordering.orderedFrame(peers, ties.broken(context, peers, List.of())),
                Window.Frame.WHOLE);
    }

    private boolean isTotal() {
        return ordering.tellsApart(with(values()));
    }

    private Frame rows(Frame ordered, Window.Frame bounds) {
        if (offsets().anyMatch(offset -> offset.kind() != Syntax.Literal.Kind.NUMBER)) {
            throw context.invalid("needs a number for a frame of ROWS", "An interval goes with RANGE.");
        }
        return new Frame(ordered.partition(), ordered.order(), true, bound(bounds.start(), 1), bound(bounds.end(), 1));
    }

    /** Every engine that has such a frame has it for whole numbers, so a date counts in days and a time in microseconds. */
    private Frame byDistance() {
        Ordering.Key key = keys.get(0);
        Term value = new Term(key.value(), key.nullable());
        boolean ofIntervals = offsets().allMatch(offset -> offset.kind() == Syntax.Literal.Kind.INTERVAL);
        boolean ofDays = value.is(Type.Simple.DATE)
                && (ofIntervals
                        ? offsets().allMatch(offset -> Long.parseLong(offset.text()) % DAY_SECONDS == 0)
                        : !hasInterval());
        boolean ofTimes = value.hasDay() && !value.is(Type.Simple.DATE) && ofIntervals;
        if (keys.size() > 1 || !(ofDays || ofTimes || (value.isNumber() && !value.isFloating() && !hasInterval()))) {
            throw context.invalid(
                    "needs one key for a frame of RANGE with an offset",
                    "It takes an int, a long or a decimal with numbers, a date with days, or a time with intervals.");
        }
        double unit = ofTimes ? 1e6 : ofDays && ofIntervals ? 1.0 / DAY_SECONDS : 1;
        Formulas formulas = new Formulas(context);
        Term number = ofTimes
                ? new Calendar(context).microsecondsSince1970(value)
                : ofDays
                        ? formulas.of("a - DATE '1970-01-01'", value)
                        : value.is(Type.Simple.INT) ? formulas.of("CAST(a AS long)", value) : value;
        // Where null is least, only the negated key can put it at the other end.
        boolean flips = key.nullable()
                && key.descending() == key.nullsFirst()
                && (context.sql.engine().has(Trait.NO_NULL_ORDERING)
                        || context.sql.engine().has(Trait.RANGES_TAKE_NO_NULL_ORDERING));
        RexNode sorted = context.named(flips ? formulas.of("-a", number).value() : number.value());
        long furthest = offsets()
                .mapToLong(offset -> Math.round(Long.parseLong(offset.text()) * unit))
                .max()
                .orElseThrow();
        context.sql.call(WindowFunction.RANGE_KEY, number.type(), sorted, context.sql.integer(furthest));
        Frame ordered = ordering.frame(
                partition,
                List.of(new Ordering.Key(sorted, key.descending() != flips, key.nullsFirst(), key.nullable())));
        return new Frame(
                ordered.partition(), ordered.order(), false, bound(written.start(), unit), bound(written.end(), unit));
    }

    private boolean hasInterval() {
        return offsets().anyMatch(offset -> offset.kind() == Syntax.Literal.Kind.INTERVAL);
    }

    private Stream<Syntax.Literal> offsets() {
        return Stream.of(written.start(), written.end()).flatMap(bound -> Stream.ofNullable(bound.offset()));
    }

    private RexWindowBound bound(Window.Bound bound, double unit) {
        Syntax.Literal offset = bound.offset();
        if (offset == null) {
            return bound.direction() == 0
                    ? RexWindowBounds.CURRENT_ROW
                    : bound.direction() < 0 ? RexWindowBounds.UNBOUNDED_PRECEDING : RexWindowBounds.UNBOUNDED_FOLLOWING;
        }
        RexNode distance = context.sql.integer(Math.round(Long.parseLong(offset.text()) * unit));
        return bound.direction() < 0 ? RexWindowBounds.preceding(distance) : RexWindowBounds.following(distance);
    }

    private List<RexNode> values() {
        return keys.stream().map(Ordering.Key::value).toList();
    }

    private List<RexNode> with(List<RexNode> more) {
        return Stream.concat(partition.stream(), more.stream()).toList();
    }
}
