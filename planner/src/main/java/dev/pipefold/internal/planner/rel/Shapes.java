package dev.pipefold.internal.planner.rel;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rel.logical.LogicalProject;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.validate.SqlValidatorUtil;
import org.apache.calcite.util.ImmutableBitSet;

/** The shapes of tree that print as SQL without a subquery. */
public final class Shapes {
    private Shapes() {}

    /** The tree with a Project at the top of each SELECT, which a builder leaves out when it changes nothing. */
    public static RelNode withSelectLists(RelNode tree) {
        if (tree instanceof SetOp) {
            return tree.copy(
                    tree.getTraitSet(),
                    tree.getInputs().stream().map(Shapes::withSelectList).toList());
        }
        return withSelectList(tree);
    }

    private static RelNode withSelectList(RelNode tree) {
        return tree instanceof Project
                ? tree
                : pick(
                        tree,
                        ImmutableBitSet.range(tree.getRowType().getFieldCount()).asList());
    }

    /** A Project of some of the tree's columns, under their own names. */
    public static RelNode pick(RelNode tree, List<Integer> columns) {
        List<String> names = tree.getRowType().getFieldNames();
        return project(
                tree,
                columns.stream().map(i -> RexInputRef.of(i, tree.getRowType())).toList(),
                columns.stream().map(names::get).toList());
    }

    /** A Project, even where it changes nothing. Repeated names are numbered. */
    public static RelNode project(RelNode tree, List<? extends RexNode> expressions, List<String> names) {
        return LogicalProject.create(tree, List.of(), expressions, SqlValidatorUtil.uniquify(names, true), Set.of());
    }

    public static List<RexNode> columnsOf(RelNode rows) {
        return IntStream.range(0, rows.getRowType().getFieldCount())
                .<RexNode>mapToObj(column -> RexInputRef.of(column, rows.getRowType()))
                .toList();
    }

    /** Whether a Project only picks, orders and renames columns. */
    public static boolean onlyPicks(Project project) {
        return project.getProjects().stream().allMatch(RexInputRef.class::isInstance);
    }

    /** The tree's leaves of one kind, from left to right. */
    public static <T extends RelNode> List<T> leaves(RelNode tree, Class<T> kind) {
        List<T> found = new ArrayList<>();
        collect(tree, kind, found);
        return found;
    }

    private static <T extends RelNode> void collect(RelNode tree, Class<T> kind, List<T> found) {
        if (kind.isInstance(tree)) {
            found.add(kind.cast(tree));
        }
        tree.getInputs().forEach(input -> collect(input, kind, found));
    }

    /** The expressions of one node. */
    public static List<RexNode> expressionsOf(RelNode node) {
        if (node instanceof Project project) {
            return project.getProjects();
        }
        if (node instanceof Filter filter) {
            return List.of(filter.getCondition());
        }
        if (node instanceof Join join) {
            return List.of(join.getCondition());
        }
        return node instanceof Top top
                ? top.values()
                : node instanceof Unnest unnest ? List.of(unnest.call()) : List.of();
    }

    public static boolean anyNode(RelNode tree, Predicate<RelNode> test) {
        return test.test(tree) || tree.getInputs().stream().anyMatch(input -> anyNode(input, test));
    }

    /** The tree with another in place of each node that matches. */
    public static RelNode replace(RelNode tree, Predicate<RelNode> matches, RelNode replacement) {
        if (matches.test(tree)) {
            return replacement;
        }
        return tree.getInputs().isEmpty()
                ? tree
                : tree.copy(
                        tree.getTraitSet(),
                        tree.getInputs().stream()
                                .map(input -> replace(input, matches, replacement))
                                .toList());
    }
}
