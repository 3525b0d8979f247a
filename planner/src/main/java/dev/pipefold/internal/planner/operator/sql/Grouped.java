package dev.pipefold.internal.planner.operator.sql;

import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.expression.Aggregator;
import dev.pipefold.internal.planner.expression.Computation;
import dev.pipefold.internal.planner.expression.Formulas;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rel.core.JoinRelType;

/**
 * The groups of some rows.
 *
 * @param padded whether a value of the domain that no row has was given a group of nulls
 */
record Grouped(Rows rows, Aggregator.Groups groups, boolean padded) {
    /** The results are the expressions whose aggregates are computed. */
    static Grouped of(
            Steps steps,
            Subqueries.Attached input,
            List<List<Syntax>> sets,
            List<Steps.Output> results,
            Domain domain) {
        Rows given = input.rows();
        Rows outer = domain.rows();
        boolean pads = outer != null && sets.contains(List.of());
        if (pads && sets.size() > 1) {
            throw steps.refuse(
                    results.get(0).value().place(),
                    "has a grand total among the grouping sets of a correlated subquery",
                    "Write it as a UNION ALL.");
        }
        Computation computation = new Computation(steps.stage(), given.relation(), input.scope(), steps.rounding());
        Aggregator aggregator = new Aggregator(steps.stage(), given.relation(), computation);
        List<Set<String>> keys = sets.stream()
                .map(set -> Stream.concat(
                                domain.paths().stream().map(path -> Rows.nameOf(path, Steps.NOWHERE)), set.stream())
                        .map(key -> aggregator.addKey(steps.expression(key), nameOf(key, given, results)))
                        .collect(toSet()))
                .toList();
        results.forEach(result -> aggregator.addAggregates(steps.expression(result.value()), result.name()));
        Aggregator.Groups groups = steps.require(
                steps.require(Optional.of(aggregator)).group(computation.checked(), keys, grouping -> List.of()));
        Map<List<String>, String> fields = new LinkedHashMap<>();
        groups.fieldsByPath().entrySet().stream()
                .sorted(Comparator.comparing((Map.Entry<List<String>, String> entry) ->
                                groups.rows().schema().names().indexOf(entry.getValue()))
                        .thenComparing(entry -> entry.getKey().toString()))
                .forEach(entry -> fields.put(entry.getKey(), entry.getValue()));
        Rows rows = new Rows(groups.rows(), fields, "totals");
        return new Grouped(
                outer != null && pads ? new Pair(steps, outer, rows, List.of()).join(JoinRelType.LEFT) : rows,
                groups,
                pads);
    }

    private static String nameOf(Syntax key, Rows given, List<Steps.Output> results) {
        return key instanceof Syntax.Name name && given.fields().containsKey(name.path())
                ? given.nameAt(name.path())
                : results.stream()
                        .filter(result -> Parts.identity(result.value()).equals(Parts.identity(key)))
                        .map(Steps.Output::name)
                        .findFirst()
                        .orElse("group_key");
    }

    /** An expression with aggregates, as one over the groups. */
    Syntax over(Syntax tree) {
        return Parts.replace(
                groups.over(tree),
                part -> padded
                                && part instanceof Syntax.Name name
                                && groups.counts()
                                        .contains(groups.fieldsByPath().getOrDefault(name.path(), ""))
                        ? Optional.of(Formulas.tree("COALESCE(a, 0)", part.place(), part))
                        : Optional.empty());
    }
}
