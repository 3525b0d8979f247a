package dev.pipefold.internal.planner.rel;

import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Logic;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * A tree that prints as one SELECT, taken apart into its clauses. Each node reads the next one that is there.
 *
 * @param arguments the keys and the aggregates' operands, if they are not plain columns
 * @param from scans, joined from left to right and unnested
 */
public record Select(
        Project list,
        @Nullable Top top,
        @Nullable Filter having,
        @Nullable Aggregate groups,
        @Nullable Project arguments,
        @Nullable Filter where,
        RelNode from) {
    /** Empty if the tree needs more than one SELECT, or holds a node that no clause stands for. */
    public static Optional<Select> of(RelNode tree) {
        if (!(tree instanceof Project list)) {
            return Optional.empty();
        }
        Top top = as(Top.class, list.getInput());
        RelNode rest = below(top, list.getInput());
        Filter having = rest instanceof Filter filter && filter.getInput() instanceof Aggregate ? filter : null;
        rest = below(having, rest);
        Aggregate groups = as(Aggregate.class, rest);
        rest = below(groups, rest);
        Project arguments = groups == null ? null : as(Project.class, rest);
        rest = below(arguments, rest);
        Filter where = as(Filter.class, rest);
        return Optional.of(new Select(list, top, having, groups, arguments, where, below(where, rest)))
                .filter(Select::isPrintable);
    }

    /** Whether the tree is one SELECT, or one set operation of SELECTs without a limit. */
    public static boolean isFlat(RelNode tree) {
        return tree instanceof SetOp
                ? tree.getInputs().stream()
                        .allMatch(arm ->
                                of(arm).filter(select -> select.top() == null).isPresent())
                : of(tree).isPresent();
    }

    /** Whether it only gives each of its rows once. */
    public boolean isDistinct() {
        return groups != null
                && having == null
                && top == null
                && groups.getAggCallList().isEmpty()
                && Shapes.onlyPicks(list)
                && Set.copyOf(list.getProjects()).size() == groups.getGroupCount();
    }

    /**
     * A window would see the rows that the limit removes, and no other clause may hold one. An engine may compute the list for
     * rows that HAVING or the limit then remove. Without keys, only an aggregate in the list says that there is one group.
     */
    private boolean isPrintable() {
        return isFrom(from)
                && (top == null || !list.containsOver())
                && Stream.of(having, where).noneMatch(filter -> filter != null && filter.containsOver())
                && ((having == null && top == null)
                        || list.getProjects().stream().noneMatch(Select::mayFail))
                && (groups == null
                        || groups.getGroupCount() > 0
                        || !RelOptUtil.InputFinder.bits(list.getProjects(), null)
                                .isEmpty())
                && (groups == null || (isPlain(groups) && (arguments == null || standInside(groups, arguments))));
    }

    private static boolean mayFail(RexNode value) {
        return Expressions.calls(value, Logic.FAIL, Logic.MAY_RAISE);
    }

    private static boolean isPlain(Aggregate groups) {
        return Aggregate.isSimple(groups)
                && groups.getAggCallList().stream()
                        .noneMatch(call -> call.isDistinct() || call.hasFilter() || call.hasCollation());
    }

    /**
     * Whether expressions can be written inside GROUP BY and the aggregates. A constant key would be taken for a position, and an {@link Aggregation}'s template may repeat its operands. */
    private static boolean standInside(Aggregate aggregate, Project arguments) {
        List<RexNode> values = arguments.getProjects();
        return !arguments.containsOver()
                && values.stream().noneMatch(Subquery::isIn)
                && aggregate.getGroupSet().asList().stream()
                        .noneMatch(key ->
                                RelOptUtil.InputFinder.bits(values.get(key)).isEmpty())
                && aggregate.getAggCallList().stream()
                        .filter(call ->
                                call.getAggregation() instanceof Opaque.Grouped function && function.repeatsOperands())
                        .flatMap(call -> call.getArgList().stream())
                        .allMatch(argument -> values.get(argument) instanceof RexInputRef);
    }

    private static boolean isFrom(RelNode tree) {
        if (tree instanceof Join join) {
            return join.getJoinType().projectsRight() && isFrom(join.getLeft()) && join.getRight() instanceof Scan;
        }
        return tree instanceof Unnest unnest ? isFrom(unnest.getInput()) : tree instanceof Scan;
    }

    private static <T extends RelNode> @Nullable T as(Class<T> kind, RelNode node) {
        return kind.isInstance(node) ? kind.cast(node) : null;
    }

    private static RelNode below(@Nullable RelNode clause, RelNode otherwise) {
        return clause == null ? otherwise : clause.getInput(0);
    }
}
