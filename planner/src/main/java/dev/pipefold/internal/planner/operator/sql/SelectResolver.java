package dev.pipefold.internal.planner.operator.sql;

import com.google.common.collect.Streams;
import com.google.common.primitives.Ints;
import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Query;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Schema;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Resolves the clauses of one SELECT. */
final class SelectResolver {
    private final Resolver resolver;
    private final Query.Select select;
    private final Block.@Nullable From from;
    private final Names names;
    private final List<Syntax> items = new ArrayList<>();
    private final List<Names.Column> results = new ArrayList<>();

    SelectResolver(Resolver resolver, Query.Select select, Names around) {
        Resolver.Tables tables = select.from() == null ? null : resolver.from(select.from(), around);
        this.resolver = resolver;
        this.select = select;
        this.from = tables == null ? null : tables.from();
        this.names = tables == null ? around : tables.names();
    }

    Block.Select resolve(Block.Limit written) {
        select.items().forEach(this::add);
        List<Syntax> conditions = select.where() == null
                ? List.of()
                : Parts.terms(resolver.expression(select.where(), names, List.of()), Logic.AND);
        IdentityHashMap<Syntax, Syntax> keys = new IdentityHashMap<>();
        List<List<Syntax>> groups = select.groups().stream()
                .map(set -> set.stream()
                        .map(key -> keys.computeIfAbsent(
                                key, unused -> atPosition(key).orElseGet(() -> ofResults(key))))
                        .toList())
                .toList();
        Block.Limit limit =
                new Block.Limit(Syntax.SortKey.map(written.order(), this::sortKey), written.offset(), written.count());
        Set<String> outer = new HashSet<>();
        Block.Select block = new Block.Select(
                select.distinct(),
                items,
                outputNames(),
                from,
                conditions,
                groups,
                select.having() == null ? null : ofResults(select.having()),
                select.qualify() == null ? null : ofResults(select.qualify()),
                limit,
                outer);
        Reads reads = resolver.reads();
        Streams.concat(
                        block.results().stream(),
                        conditions.stream(),
                        groups.stream().flatMap(List::stream))
                .forEach(tree -> outer.addAll(reads.of(tree)));
        if (from != null) {
            outer.addAll(reads.outerOf(from));
            from.tables().forEach(table -> table.ids().forEach(outer::remove));
        }
        // SQL gives such an aggregate to the outer query.
        block.results().stream()
                .flatMap(tree -> Parts.ofKind(tree, Syntax.Aggregate.class).stream())
                .filter(call -> !reads.of(call).isEmpty() && outer.containsAll(reads.of(call)))
                .forEach(call -> resolver.report(new InvalidExpressionException(
                        call.place(),
                        "has an aggregate of only an outer query's columns",
                        "Compute it in that query first.")));
        return block;
    }

    private void add(Query.Item item) {
        Syntax written = item.value();
        if (written instanceof Syntax.Star star) {
            List<Names.Table> tables = names.tablesNamed(String.join(".", star.table()), false);
            resolver.attempt(() -> {
                        if (star.table().isEmpty() ? from == null : tables.isEmpty()) {
                            throw new InvalidExpressionException(
                                    star.place(),
                                    "has no table for this *",
                                    Suggestions.hint(
                                            String.join(".", star.table()),
                                            "tables",
                                            names.tables().stream()
                                                    .map(Names.Table::name)
                                                    .toList()));
                        }
                        return star.table().isEmpty()
                                ? names.columns()
                                : tables.get(0).columns();
                    })
                    .orElse(List.of())
                    .forEach(column -> add(column.name(), column.value().apply(star.place())));
            return;
        }
        String name = item.alias() != null
                ? item.alias().written()
                : written instanceof Syntax.Name column
                        ? resolver.attempt(() -> names.find(column))
                                .flatMap(found -> found)
                                .map(Names.Column::name)
                                .orElse("")
                        : "";
        add(name, resolver.expression(written, names, List.of()));
    }

    private void add(String name, Syntax value) {
        items.add(value);
        results.add(new Names.Column(name, place -> value));
    }

    private List<String> outputNames() {
        Set<String> taken = new LinkedHashSet<>();
        for (Names.Column result : results) {
            if (result.name().isEmpty() || !taken.add(result.name())) {
                taken.add(Schema.unusedName(
                        "column_" + (taken.size() + 1),
                        Stream.concat(taken.stream(), results.stream().map(Names.Column::name))
                                .toList()));
            }
        }
        return List.copyOf(taken);
    }

    private Syntax ofResults(Syntax tree) {
        return resolver.expression(tree, names, results);
    }

    private Optional<Syntax> atPosition(Syntax key) {
        if (!(key instanceof Syntax.Literal literal) || literal.kind() != Syntax.Literal.Kind.NUMBER) {
            return Optional.empty();
        }
        return resolver.attempt(() -> Optional.ofNullable(Ints.tryParse(literal.text()))
                .filter(position -> position >= 1 && position <= items.size())
                .map(position -> items.get(position - 1))
                .orElseThrow(() -> new InvalidExpressionException(
                        key.place(),
                        "has no column at position " + literal.text(),
                        "The query has " + items.size() + ".")));
    }

    /** Here a result's name wins over a table's column. */
    private Syntax sortKey(Syntax key) {
        Syntax value = atPosition(key)
                .or(() -> key instanceof Syntax.Name name
                        ? Names.matching(results, Names.Column::name, name.written(), name.quoted()).stream()
                                .findFirst()
                                .map(result -> result.value().apply(key.place()))
                        : Optional.empty())
                .orElseGet(() -> ofResults(key));
        if (select.distinct() && !isOfResults(value)) {
            resolver.report(new InvalidExpressionException(
                    key.place(), "orders a SELECT DISTINCT by a value that it does not select", null));
        }
        return value;
    }

    private boolean isOfResults(Syntax value) {
        return items.stream().map(Parts::identity).anyMatch(Parts.identity(value)::equals)
                || ((value instanceof Syntax.Call || value instanceof Syntax.Cast || value instanceof Syntax.Literal)
                        && value.operands().stream().allMatch(this::isOfResults));
    }
}
