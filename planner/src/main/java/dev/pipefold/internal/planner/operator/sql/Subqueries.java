package dev.pipefold.internal.planner.operator.sql;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Streams;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.expression.Formulas;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.Comparison;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Logic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lowers the subqueries of expressions. One stays a subquery where the engine runs it once or as a join, and any other becomes a join. */
record Subqueries(Steps steps, QueryLowering queries) {
    /** Rows with all that the subqueries of some expressions need. */
    record Attached(Rows rows, Scope scope, Map<Object, Syntax> values) {
        /** The expression, with a value in the place of each of those subqueries. */
        Syntax over(Syntax tree) {
            return Parts.replace(
                    tree, part -> Optional.ofNullable(part instanceof Syntax.Subquery ? values.get(part) : null));
        }
    }

    Attached attach(Rows rows, List<Syntax> trees) {
        SubqueryValues values = new SubqueryValues(steps, this, rows);
        trees.forEach(values::addAll);
        return values.finish();
    }

    Rows extend(Rows rows, Steps.Output output) {
        Attached attached = attach(rows, List.of(output.value()));
        List<Steps.Output> outputs =
                new ArrayList<>(Steps.copies(rows, rows.fields().keySet()));
        outputs.add(new Steps.Output(output.path(), output.name(), attached.over(output.value())));
        return steps.compute(attached.rows(), attached.scope(), outputs, List.of());
    }

    /** The rows for which all the conditions are true. */
    Rows filter(Rows given, List<Syntax> conditions) {
        boolean hasSubqueries = conditions.stream().anyMatch(Reads::holdsSubquery);
        List<Syntax> first = conditions.stream()
                .filter(term -> !Reads.holdsSubquery(term)
                        && (!hasSubqueries || steps.cannotFail(term, given.scope(), List.of(given.piece()))))
                .toList();
        Rows rows = steps.filter(given, given.scope(), first);
        List<Syntax> rest = new ArrayList<>();
        for (Syntax term : conditions) {
            boolean negated = term instanceof Syntax.Call call && call.function() == Logic.NOT;
            Optional<Rows> matched = (negated ? term.operands().get(0) : term) instanceof Syntax.Subquery subquery
                    ? matching(rows, subquery, !negated)
                    : Optional.empty();
            if (matched.isPresent()) {
                rows = matched.get();
            } else if (!first.contains(term)) {
                rest.add(term);
            }
        }
        // A correlated subquery is then computed for fewer values.
        List<Syntax> lookups = rest.stream().anyMatch(this::isCorrelated)
                ? rest.stream()
                        .filter(term -> term instanceof Syntax.Subquery
                                && !isCorrelated(term)
                                && term.operands().stream().allMatch(Syntax.Name.class::isInstance))
                        .toList()
                : List.of();
        rest.removeAll(lookups);
        Rows kept = filterByValues(filterByValues(rows, lookups), rest);
        return hasSubqueries ? steps.keep(kept, List.copyOf(given.fields().keySet())) : kept;
    }

    private Rows filterByValues(Rows rows, List<Syntax> conditions) {
        Attached attached = attach(rows, conditions);
        return steps.filter(
                attached.rows(),
                attached.scope(),
                conditions.stream().map(attached::over).toList());
    }

    private boolean isCorrelated(Syntax tree) {
        return Parts.ofKind(tree, Syntax.Subquery.class).stream()
                .anyMatch(subquery -> !steps.reads().blockOf(subquery).outer().isEmpty());
    }

    /** A semi or an anti join, if that is how the subquery is best run. */
    private Optional<Rows> matching(Rows rows, Syntax.Subquery subquery, boolean wanted) {
        Block block = steps.reads().blockOf(subquery);
        boolean isAny = subquery.use() == Syntax.Subquery.Use.ANY;
        boolean comparesRows = subquery.operands().size() > 1;
        boolean staysAsItIs = block.outer().isEmpty()
                && !steps.stage().environment().capabilities().has(Trait.AVOIDS_SUBQUERIES);
        if (subquery.use() == Syntax.Subquery.Use.SCALAR
                || subquery.operands().stream().anyMatch(Reads::holdsSubquery)
                || (isAny
                        ? subquery.comparison() != Comparison.EQUAL || (!comparesRows && (!wanted || staysAsItIs))
                        : block.outer().isEmpty())) {
            return Optional.empty();
        }
        Rows inner;
        List<Syntax> conditions = new ArrayList<>();
        List<Syntax> values;
        if (block instanceof Block.Select select && joinsDirectly(select)) {
            Map<Boolean, List<Syntax>> correlated = select.conditions().stream()
                    .collect(Collectors.partitioningBy(
                            term -> !Collections.disjoint(steps.reads().of(term), select.outer())));
            inner = new FromLowering(steps, queries, Domain.NONE)
                    .lower(select.from(), requireNonNull(correlated.get(false)));
            conditions.addAll(requireNonNull(correlated.get(true)));
            values = select.items();
        } else {
            inner = queries.lower(block, domainOf(rows, block)).as("found");
            values = IntStream.range(0, block.names().size())
                    .<Syntax>mapToObj(i -> Rows.nameOf(Rows.output(i), subquery.place()))
                    .toList();
        }
        Streams.forEachPair(subquery.operands().stream(), values.stream(), (sought, value) -> {
            Syntax equal = Comparison.EQUAL.of(sought, value, subquery.place());
            conditions.add(wanted ? equal : Formulas.tree("a IS NOT FALSE", subquery.place(), equal));
        });
        return Optional.of(Pair.on(steps, rows, inner, conditions).filter(wanted));
    }

    /** Whether only plain conditions tie its rows to the outer ones. */
    private boolean joinsDirectly(Block.Select select) {
        Block.From from = select.from();
        return from != null
                && select.isPlain()
                && steps.reads().outerOf(from).isEmpty()
                && select.items().stream().noneMatch(Reads::holdsSubquery)
                && select.conditions().stream()
                        .noneMatch(term -> Reads.holdsSubquery(term)
                                && !Collections.disjoint(steps.reads().of(term), select.outer()));
    }

    Domain domainOf(Rows rows, Block block) {
        List<List<String>> read = rows.fields().keySet().stream()
                .filter(path -> path.size() == 1 && block.outer().contains(path.get(0)))
                .toList();
        return read.isEmpty() ? Domain.NONE : new Domain(steps.distinct(steps.keep(rows.as("outer_values"), read)));
    }
}
