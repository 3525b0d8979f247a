package dev.pipefold.internal.planner.plan;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;

/** Puts a check into words. */
public final class Checks {
    private static final int MOST_LINES = 8;

    private Checks() {}

    /** A line for each way in which it fails, from the starts of its messages. */
    public static String describe(Piece check) {
        List<String> ways = startsOf(((Project) check.tree()).getProjects().get(0))
                .map(text -> text.replaceFirst(" for \"?\\z", " for one cell")
                        .replaceFirst("(?s)(, given|:| where|: its tag is|(?<=key): .* is)? ?\"?\\z", "")
                        .replaceFirst("(?s); .*", ""))
                .distinct()
                .toList();
        return ways.isEmpty() || ways.size() > MOST_LINES
                ? "Fail at a bad row of " + check.subject() + "."
                : ways.stream().map(way -> "Fail if " + way + ".").collect(joining("\n"));
    }

    private static Stream<String> startsOf(RexNode message) {
        if (message instanceof RexCall call && call.isA(SqlKind.CASE)) {
            return IntStream.range(0, call.getOperands().size())
                    .filter(i -> !RexUtil.isCasePredicate(call, i))
                    .boxed()
                    .flatMap(i -> startsOf(call.getOperands().get(i)));
        }
        return Expressions.isCallOf(message, Logic.FAIL, TextFunction.CONCAT)
                ? startsOf(((RexCall) message).getOperands().get(0))
                : Expressions.textOf(message).stream();
    }
}
