package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.expression.syntax.Window;
import dev.pipefold.internal.planner.function.WindowFunction;
import dev.pipefold.internal.planner.lower.Ordering;
import dev.pipefold.internal.planner.schema.Type;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;

/** Breaks the ties of all the windows over one input, so that every engine and every run agrees. */
final class Ties {
    private final Ordering ordering;

    /** Two orders could each put another of two equal rows first, and the results would show that. */
    private final boolean numbersEqualRows;

    Ties(Ordering ordering, List<Syntax> trees) {
        this.ordering = ordering;
        this.numbersEqualRows = trees.stream()
                        .flatMap(tree -> Parts.ofKind(tree, Syntax.Over.class).stream())
                        .filter(Ties::showIn)
                        .map(over -> Parts.identity(over.window()))
                        .distinct()
                        .count()
                > 1;
    }

    /** Whether a result depends on the order of rows that tie. */
    static boolean showIn(Syntax.Over over) {
        Window.Frame frame = over.window().frame();
        return over.function() instanceof WindowFunction function
                ? !EnumSet.of(
                                WindowFunction.RANK,
                                WindowFunction.DENSE_RANK,
                                WindowFunction.PERCENT_RANK,
                                WindowFunction.CUME_DIST)
                        .contains(function)
                : frame.countsRows() && !frame.isWhole();
    }

    Ordering ordering() {
        return ordering;
    }

    /** The keys, and then those that break their ties. */
    List<Ordering.Key> broken(Context context, List<RexNode> partition, List<Ordering.Key> keys) {
        List<Ordering.Key> total = ordering.total(partition, keys);
        if (!numbersEqualRows
                || ordering.tellsApart(
                        Stream.concat(partition.stream(), total.stream().map(Ordering.Key::value))
                                .toList())) {
            return total;
        }
        List<RexNode> everything = ordering.total(List.of(), List.of()).stream()
                .map(Ordering.Key::value)
                .toList();
        RexNode copy = context.column(
                context.sql.over(
                        WindowFunction.ROW_NUMBER, Type.Simple.LONG, ordering.orderedFrame(everything, List.of())),
                "copy");
        return Stream.concat(total.stream(), Stream.of(new Ordering.Key(copy, false, false, false)))
                .toList();
    }
}
