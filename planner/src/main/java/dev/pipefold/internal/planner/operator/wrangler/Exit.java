package dev.pipefold.internal.planner.operator.wrangler;

import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Expressions;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;

/** A way for a row to leave a recipe. Of several that hold, the earliest counts. */
public record Exit(Fate fate, Violation violation) {
    /** What becomes of the row. */
    public enum Fate {
        DROPPED,
        /** It goes to the error port, whatever {@code on-error} says. */
        REJECTED,
        /** As {@code on-error} says. */
        FAULTY
    }

    public Exit map(UnaryOperator<RexNode> change) {
        return new Exit(
                fate,
                new Violation(
                        change.apply(violation.holds()),
                        change.apply(violation.holdsNot()),
                        change.apply(violation.message())));
    }

    /** The violation of the rows that none of some earlier ones took. */
    public Violation after(Expressions sql, List<Violation> earlier) {
        return earlier.isEmpty()
                ? violation
                : new Violation(
                        sql.and(Stream.concat(earlier.stream().map(Violation::holdsNot), Stream.of(violation.holds()))
                                .toList()),
                        sql.or(Stream.concat(earlier.stream().map(Violation::holds), Stream.of(violation.holdsNot()))
                                .toList()),
                        violation.message());
    }
}
