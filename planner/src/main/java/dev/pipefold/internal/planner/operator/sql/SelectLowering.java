package dev.pipefold.internal.planner.operator.sql;

import com.google.common.collect.Streams;
import dev.pipefold.internal.planner.config.SortField;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.expression.syntax.Window;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.lower.Ordering;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.Util;

/** Lowers one SELECT, clause by clause. */
final class SelectLowering {
    private final Steps steps;
    private final Block.Select select;
    private final Domain domain;
    private final Subqueries subqueries;
    private Rows rows;
    private List<List<String>> ties;

    /** Takes a written expression to one over the rows as they now are. */
    private UnaryOperator<Syntax> current = tree -> tree;

    SelectLowering(Steps steps, QueryLowering queries, Block.Select select, Domain domain) {
        this.steps = steps;
        this.select = select;
        this.domain = domain;
        this.subqueries = new Subqueries(steps, queries);
        this.rows = new FromLowering(steps, queries, domain).lower(select.from(), select.conditions());
        this.ties = Stream.ofNullable(select.from())
                .flatMap(from -> from.tables().stream())
                .flatMap(table -> table.ids().stream())
                .filter(steps.reads()::isUsed)
                .map(List::of)
                .toList();
    }

    Rows lower() {
        if (select.isGrouped()) {
            group();
        }
        if (select.having() != null) {
            rows = subqueries.filter(rows, Parts.terms(current.apply(select.having()), Logic.AND));
        }
        if (select.qualify() != null) {
            computeWindows();
            rows = subqueries.filter(rows, List.of(current.apply(select.qualify())));
        }
        List<Steps.Output> outputs = new ArrayList<>();
        for (Syntax item : select.items()) {
            int column = outputs.size();
            outputs.add(new Steps.Output(
                    Rows.output(column),
                    select.names().get(column),
                    select.isUntyped(column) ? steps.nullOf(Type.Simple.STRING, item.place()) : item));
        }
        List<List<String>> shown = outputs.stream().map(Steps.Output::path).toList();
        List<List<String>> keys = select.limit().cuts()
                ? select.limit().order().stream()
                        .map(key -> outputFor(key.value(), outputs))
                        .toList()
                : List.of();
        Subqueries.Attached attached = subqueries.attach(
                rows,
                outputs.stream().map(output -> current.apply(output.value())).toList());
        outputs.replaceAll(output -> new Steps.Output(
                output.path(), output.name(), withinDomain(attached.over(current.apply(output.value())))));
        outputs.addAll(Steps.copies(rows, domain.paths()));
        rows = steps.compute(attached.rows(), attached.scope(), outputs, ties);
        if (select.distinct()) {
            rows = steps.distinct(rows);
        }
        return select.limit().cuts()
                ? steps.keep(
                        limited(keys, shown),
                        Stream.concat(shown.stream(), domain.paths().stream()).toList())
                : rows;
    }

    private List<String> outputFor(Syntax value, List<Steps.Output> outputs) {
        return outputs.stream()
                .filter(output -> Parts.identity(output.value()).equals(Parts.identity(value)))
                .findFirst()
                .orElseGet(() -> {
                    outputs.add(steps.newOutput("sort_key", value));
                    return Util.last(outputs);
                })
                .path();
    }

    private Syntax withinDomain(Syntax tree) {
        return Parts.replace(
                tree,
                part -> part instanceof Syntax.Over over
                        ? Optional.of(new Syntax.Over(
                                over.function(),
                                over.arguments(),
                                over.distinct(),
                                new Window(
                                        Stream.concat(
                                                        domain.paths().stream()
                                                                .map(path -> Rows.nameOf(path, over.place())),
                                                        over.window().partition().stream())
                                                .toList(),
                                        over.window().order(),
                                        over.window().frame()),
                                over.place()))
                        : Optional.empty());
    }

    private Rows limited(List<List<String>> keys, List<List<String>> shown) {
        Block.Limit limit = select.limit();
        if (limit.count().equals(OptionalLong.of(0))) {
            return rows.in(steps.stage()
                    .step(
                            "none",
                            Shapes.withSelectLists(steps.stage()
                                    .where(
                                            rows.piece(),
                                            steps.stage().expressions().bool(false))
                                    .build())));
        }
        Ordering ordering = new Ordering(
                steps.stage(), rows.relation(), shown.stream().map(rows::nameAt).toList());
        Map<String, SortField> fields = new LinkedHashMap<>();
        Streams.forEachPair(
                keys.stream().map(rows::nameAt).map(steps::textOf),
                limit.order().stream(),
                (field, key) -> fields.putIfAbsent(
                        field.value(), new SortField(steps.textOf(""), field, key.descending(), key.nullsFirst())));
        List<Ordering.Key> order =
                steps.require(Optional.of(ordering.keysOf(List.copyOf(fields.values()), "ORDER BY")));
        List<RexNode> partition = domain.paths().stream()
                .flatMap(path -> rows.at(path).columns().stream())
                .toList();
        return rows.in(steps.stage()
                .step(
                        "top",
                        partition.isEmpty()
                                ? ordering.top(order, limit.offset(), limit.count())
                                : ordering.topOfEach(partition, order, limit.offset(), limit.count())));
    }

    private void computeWindows() {
        Map<Object, Steps.Output> windows = new LinkedHashMap<>();
        select.results().stream()
                .map(current)
                .flatMap(tree -> Parts.ofKind(tree, Syntax.Over.class).stream())
                .forEach(over -> windows.putIfAbsent(
                        Parts.identity(over),
                        steps.newOutput(over.function().name().toLowerCase(Locale.ROOT), over)));
        Subqueries.Attached attached = subqueries.attach(
                rows, windows.values().stream().map(Steps.Output::value).toList());
        rows = steps.extend(
                attached.rows(),
                attached.scope(),
                windows.values().stream()
                        .map(window -> new Steps.Output(
                                window.path(), window.name(), withinDomain(attached.over(window.value()))))
                        .toList(),
                ties);
        UnaryOperator<Syntax> before = current;
        current = tree -> Parts.replace(
                before.apply(tree),
                part -> Optional.ofNullable(part instanceof Syntax.Over ? windows.get(Parts.identity(part)) : null)
                        .map(window -> Rows.nameOf(window.path(), part.place())));
    }

    private void group() {
        List<List<Syntax>> sets = select.groups().isEmpty() ? List.of(List.of()) : select.groups();
        Subqueries.Attached attached = subqueries.attach(
                rows,
                Stream.concat(
                                sets.stream().flatMap(List::stream),
                                select.results().stream()
                                        .flatMap(tree -> Parts.ofKind(tree, Syntax.Aggregate.class).stream()))
                        .toList());
        List<Steps.Output> results = IntStream.range(0, select.results().size())
                .mapToObj(i -> new Steps.Output(
                        List.of(),
                        i < select.items().size() ? select.names().get(i) : "aggregate",
                        attached.over(select.results().get(i))))
                .toList();
        Grouped groups = Grouped.of(
                steps,
                attached,
                sets.stream()
                        .map(set -> set.stream().map(attached::over).toList())
                        .toList(),
                results,
                domain);
        rows = groups.rows();
        current = tree -> groups.over(attached.over(tree));
        ties = List.copyOf(rows.fields().keySet());
        Scope scope = rows.scope();
        for (Syntax result : select.results()) {
            Syntax tree = current.apply(result);
            if (groups.groups().areGrouped(steps.stage(), steps.expression(tree), scope)) {
                Parts.ofKind(tree, Syntax.Subquery.class).stream()
                        .filter(subquery ->
                                !rows.hasAll(steps.reads().blockOf(subquery).outer()))
                        .findFirst()
                        .ifPresent(subquery -> {
                            throw steps.refuse(
                                    subquery.place(),
                                    "has a subquery that reads a column which is no key of the groups",
                                    null);
                        });
            }
        }
        steps.require(Optional.of(rows));
    }
}
