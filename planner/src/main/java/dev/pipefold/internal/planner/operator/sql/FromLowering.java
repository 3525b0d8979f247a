package dev.pipefold.internal.planner.operator.sql;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Query;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Logic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rel.core.JoinRelType;
import org.jspecify.annotations.Nullable;

/** Lowers FROM and WHERE. A condition that cannot fail applies as early as it can, and one that can sees only the rows that those let through. */
record FromLowering(Steps steps, QueryLowering queries, Domain domain) {
    /** The rows carry the domain. */
    Rows lower(Block.@Nullable From from, List<Syntax> conditions) {
        return lower(from, conditions, true);
    }

    private Rows lower(Block.@Nullable From from, List<Syntax> given, boolean needsDomain) {
        List<Block.From> parts = new ArrayList<>();
        List<Syntax> written = new ArrayList<>();
        if (from != null) {
            flatten(from, parts, written);
        }
        written.addAll(given);
        List<Syntax> open =
                new ArrayList<>(written.stream().flatMap(FromLowering::factored).toList());
        List<Rows> operands = new ArrayList<>(parts.stream()
                .map(part -> part instanceof Block.Table table ? table(table) : outerJoin((Block.Join) part))
                .toList());
        boolean readsDomain = open.stream()
                .flatMap(term -> steps.reads().of(term).stream())
                .anyMatch(id -> domain.paths().contains(List.of(id)));
        if (domain.rows() != null
                && (needsDomain || readsDomain)
                && operands.stream().noneMatch(domain::isIn)) {
            operands.add(0, domain.rows());
        }
        if (operands.size() > 1) {
            operands.replaceAll(rows -> steps.filter(
                    rows,
                    rows.scope(),
                    take(
                            open,
                            term -> rows.hasAll(steps.reads().of(term))
                                    && steps.cannotFail(term, rows.scope(), List.of(rows.piece())))));
        }
        Rows joined = operands.isEmpty() ? steps.oneRow() : operands.remove(0);
        while (!operands.isEmpty()) {
            joined = joinNext(joined, operands, open);
        }
        return new Subqueries(steps, queries).filter(joined, open);
    }

    static void flatten(Block.From from, List<Block.From> parts, List<Syntax> conditions) {
        if (from instanceof Block.Join join && join.kind() == Query.Join.Kind.INNER) {
            flatten(join.left(), parts, conditions);
            flatten(join.right(), parts, conditions);
            conditions.addAll(join.conditions());
        } else {
            parts.add(from);
        }
    }

    /** Takes the terms that all the arms of an OR share out of it, since one may be a join's key. */
    private static Stream<Syntax> factored(Syntax condition) {
        List<List<Syntax>> arms = Parts.terms(condition, Logic.OR).stream()
                .map(arm -> Parts.terms(arm, Logic.AND))
                .toList();
        Set<Object> shared = arms.stream()
                .map(arm -> arm.stream().map(Parts::identity).collect(toSet()))
                .reduce((one, other) -> Set.copyOf(Sets.intersection(one, other)))
                .orElseThrow();
        if (arms.size() == 1 || shared.isEmpty()) {
            return Stream.of(condition);
        }
        List<List<Syntax>> rests = arms.stream()
                .map(arm -> arm.stream()
                        .filter(term -> !shared.contains(Parts.identity(term)))
                        .toList())
                .toList();
        return Stream.concat(
                arms.get(0).stream().filter(term -> shared.contains(Parts.identity(term))),
                rests.contains(List.of())
                        ? Stream.empty()
                        : Stream.of(Parts.junction(
                                Logic.OR,
                                rests.stream()
                                        .map(rest -> Parts.junction(Logic.AND, rest))
                                        .toList())));
    }

    /** Removes and gives the conditions without subqueries that pass a test. */
    private static List<Syntax> take(List<Syntax> open, Predicate<Syntax> wanted) {
        List<Syntax> taken = open.stream()
                .filter(term -> !Reads.holdsSubquery(term) && wanted.test(term))
                .toList();
        open.removeAll(taken);
        return taken;
    }

    /** The tables keep their written order, but for one that no key ties to those before it. */
    private Rows joinNext(Rows joined, List<Rows> operands, List<Syntax> open) {
        Rows next = operands.stream()
                .filter(rows -> !Collections.disjoint(
                                rows.fields().keySet(), joined.fields().keySet())
                        || open.stream()
                                .anyMatch(term -> !Reads.holdsSubquery(term) && Pair.isKey(steps, term, joined, rows)))
                .findFirst()
                .orElse(operands.get(0));
        operands.remove(next);
        Pair both = new Pair(steps, joined, next, List.of());
        Pair pair = Pair.on(
                steps,
                joined,
                next,
                take(
                        open,
                        term -> Pair.isKey(steps, term, joined, next)
                                || (steps.reads().of(term).stream()
                                                .allMatch(id -> joined.hasAll(Set.of(id)) || next.hasAll(Set.of(id)))
                                        && both.cannotFail(term))));
        return domain.rows() == null ? pair.joinAndNote(JoinRelType.INNER) : pair.join(JoinRelType.INNER);
    }

    /** Of a table's columns, those that the query uses. */
    private Rows table(Block.Table table) {
        Rows rows = queries.lower(table.block(), domain);
        Map<List<String>, String> fields = new LinkedHashMap<>();
        IntStream.range(0, table.ids().size())
                .filter(i -> steps.reads().isUsed(table.ids().get(i)))
                .forEach(i -> fields.put(List.of(table.ids().get(i)), rows.nameAt(Rows.output(i))));
        domain.of(table.block()).paths().forEach(path -> fields.put(path, rows.nameAt(path)));
        return new Rows(rows.relation(), fields, table.alias());
    }

    private Rows outerJoin(Block.Join join) {
        boolean isCorrelated = !steps.reads().outerOf(join).isEmpty();
        boolean isFull = join.kind() == Query.Join.Kind.FULL;
        if (isFull && isCorrelated) {
            throw steps.refuse(
                    join.place(),
                    "has a FULL JOIN that reads an outer query's column",
                    "Move that condition to the WHERE.");
        }
        boolean swaps = join.kind() == Query.Join.Kind.RIGHT;
        Rows left = lower(swaps ? join.right() : join.left(), List.of(), isCorrelated);
        Rows right = lower(swaps ? join.left() : join.right(), List.of(), false);
        Subqueries subqueries = new Subqueries(steps, queries);
        List<Syntax> conditions = new ArrayList<>();
        for (Syntax term :
                join.conditions().stream().flatMap(FromLowering::factored).toList()) {
            Set<String> read = steps.reads().of(term);
            if (!Reads.holdsSubquery(term)) {
                conditions.add(term);
            } else if (left.hasAll(read) || right.hasAll(read)) {
                Steps.Output holds = steps.newOutput("matches", term);
                if (left.hasAll(read)) {
                    left = subqueries.extend(left, holds);
                } else {
                    right = subqueries.extend(right, holds);
                }
                conditions.add(Rows.nameOf(holds.path(), term.place()));
            } else {
                throw steps.refuse(
                        term.place(),
                        "has a subquery in the ON of an outer join, in a condition on both of its sides",
                        "Compute the subquery's value in one of the sides first.");
            }
        }
        Rows padded = right;
        if (!isFull) {
            right = steps.filter(
                    right,
                    right.scope(),
                    take(
                            conditions,
                            term -> padded.hasAll(steps.reads().of(term))
                                    && steps.cannotFail(term, padded.scope(), List.of(padded.piece()))));
        }
        return Pair.on(steps, left, right, conditions).joinAndNote(isFull ? JoinRelType.FULL : JoinRelType.LEFT);
    }
}
