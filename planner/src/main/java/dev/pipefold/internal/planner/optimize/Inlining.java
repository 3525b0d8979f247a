package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.function.PluginFunction;
import dev.pipefold.internal.planner.lower.PrintedSize;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Subquery;
import java.util.List;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Tells whether an expression can stand below a Project, with the Project's own expressions in place of its columns. */
final class Inlining {
    /** How many characters an expression may gain. A reader would rather see a longer value named. */
    private static final int MOST_GAINED = 180;

    private final Capabilities engine;

    Inlining(Capabilities engine) {
        this.engine = engine;
    }

    boolean allows(RexNode expression, Project project) {
        List<RexNode> values = project.getProjects();
        Aggregate groups = groupsBelow(project);
        List<RexNode> read = RelOptUtil.InputFinder.bits(expression).asList().stream()
                .map(values::get)
                .toList();
        if (groups == null && read.stream().allMatch(RexInputRef.class::isInstance)) {
            return true;
        }
        PrintedSize below = new PrintedSize(engine, column -> groups == null ? 0 : sizeOf(groups, column.getIndex()));
        PrintedSize with =
                new PrintedSize(engine, column -> below.of(values.get(column.getIndex())) - PrintedSize.NAME);
        return read.stream().noneMatch(Inlining::mustStandOnce)
                && !RexOver.containsOver(expression)
                && !Subquery.isIn(expression)
                && !Expressions.anyPart(expression, part -> becomesConstant(part, values))
                && with.of(expression) - new PrintedSize(engine).of(expression) <= MOST_GAINED;
    }

    private static @Nullable Aggregate groupsBelow(Project project) {
        RelNode input = Rewrite.inputOf(project);
        RelNode grouped = input instanceof LogicalFilter ? Rewrite.inputOf(input) : input;
        return grouped instanceof Aggregate groups ? groups : null;
    }

    /** Not every engine finds a computed key again inside a larger expression, so one counts as too long. */
    private long sizeOf(Aggregate groups, int column) {
        List<RexNode> arguments =
                Rewrite.inputOf(groups) instanceof Project project ? project.getProjects() : List.of();
        PrintedSize size = new PrintedSize(engine);
        if (column < groups.getGroupCount()) {
            return arguments.isEmpty() || arguments.get(groups.getGroupSet().nth(column)) instanceof RexInputRef
                    ? 0
                    : MOST_GAINED + 1;
        }
        AggregateCall call = groups.getAggCallList().get(column - groups.getGroupCount());
        return size.of(
                call,
                arguments.isEmpty()
                        ? 0
                        : call.getArgList().stream()
                                .mapToLong(i -> size.of(arguments.get(i)))
                                .sum());
    }

    /** A plugin's function may give another value each time. */
    private static boolean mustStandOnce(RexNode value) {
        return RexOver.containsOver(value)
                || Subquery.isIn(value)
                || Expressions.anyPart(
                        value,
                        part -> Expressions.functionOf(part)
                                .filter(PluginFunction.class::isInstance)
                                .isPresent());
    }

    private static boolean isConstant(RexNode value) {
        return RelOptUtil.InputFinder.bits(value).isEmpty();
    }

    /** An engine may compute a function of constants while it plans, ahead of the test that was to protect it. */
    private static boolean becomesConstant(RexNode part, List<RexNode> values) {
        ImmutableBitSet columns =
                Expressions.functionOf(part).isPresent() ? RelOptUtil.InputFinder.bits(part) : ImmutableBitSet.of();
        return !columns.isEmpty() && columns.asList().stream().map(values::get).allMatch(Inlining::isConstant);
    }
}
