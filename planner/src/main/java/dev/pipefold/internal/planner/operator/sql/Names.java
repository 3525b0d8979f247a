package dev.pipefold.internal.planner.operator.sql;

import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.problem.Suggestions;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.calcite.util.Util;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The names that a part of a query can see: its own tables' columns, then those of the queries around it, and the queries of each WITH. */
record Names(
        List<Column> columns,
        List<Table> tables,
        Map<String, Block> queries,
        @Nullable Names outer) {
    /** A column, and its value at the place that names it. */
    record Column(String name, Function<Syntax.Place, Syntax> value) {}

    /** A table of FROM, under its name or its alias. */
    record Table(String name, List<Column> columns) {}

    /** For a query inside this one, before its FROM. */
    Names inner() {
        return new Names(List.of(), List.of(), queries, this);
    }

    Names with(List<Column> newColumns, List<Table> newTables) {
        return new Names(newColumns, newTables, queries, outer);
    }

    Names defining(String name, Block query) {
        Map<String, Block> all = new LinkedHashMap<>(queries);
        all.keySet().removeIf(name::equalsIgnoreCase);
        all.put(name, query);
        return new Names(columns, tables, all, outer);
    }

    /** Those of exactly this name, or else, if it has no quotes, in any letter case. */
    static <T> List<T> matching(Collection<T> all, Function<T, String> nameOf, String name, boolean quoted) {
        List<T> exact =
                all.stream().filter(one -> nameOf.apply(one).equals(name)).toList();
        return quoted || !exact.isEmpty()
                ? exact
                : all.stream()
                        .filter(one -> nameOf.apply(one).equalsIgnoreCase(name))
                        .toList();
    }

    /** A port's table answers to its whole name, and to the port's. */
    List<Table> tablesNamed(String name, boolean quoted) {
        List<Table> whole = matching(tables, Table::name, name, quoted);
        return whole.isEmpty()
                ? matching(tables, table -> StringUtils.substringAfterLast(table.name(), '.'), name, quoted)
                : whole;
    }

    /** Among this query's own tables. */
    Optional<Column> findOwn(Syntax.Name name) {
        List<String> path = name.path();
        for (int prefix = path.size() - 1; prefix >= 0; prefix--) {
            List<Column> among = prefix == 0
                    ? columns
                    : tablesNamed(String.join(".", path.subList(0, prefix)), name.quoted()).stream()
                            .flatMap(table -> table.columns().stream())
                            .toList();
            List<Column> found = matching(among, Column::name, path.get(prefix), name.quoted());
            if (found.size() > 1) {
                throw new InvalidExpressionException(
                        name.place(),
                        "has several columns that '" + name.written() + "' could mean",
                        "Put a table's name or alias before it.");
            }
            if (!found.isEmpty()) {
                return Optional.of(member(found.get(0), Util.skip(path, prefix + 1)));
            }
        }
        return Optional.empty();
    }

    /** A table hides an outer one of its name, even for a column that it lacks. */
    Optional<Column> find(Syntax.Name name) {
        boolean hidesOuter = name.path().size() > 1
                && !tablesNamed(name.path().get(0), name.quoted()).isEmpty();
        return findOwn(name).or(() -> outer == null || hidesOuter ? Optional.empty() : outer.find(name));
    }

    private static Column member(Column column, List<String> members) {
        return members.isEmpty()
                ? column
                : new Column(Util.last(members), place -> {
                    Syntax whole = column.value().apply(place);
                    if (!(whole instanceof Syntax.Name record)) {
                        throw new InvalidExpressionException(
                                place,
                                "cannot take a field of the column '" + column.name() + "', which two tables share",
                                null);
                    }
                    return new Syntax.Name(
                            Stream.concat(record.path().stream(), members.stream())
                                    .toList(),
                            false,
                            place);
                });
    }

    InvalidExpressionException unknown(Syntax.Name name) {
        List<String> known = Stream.iterate(this, Objects::nonNull, Names::outer)
                .flatMap(level -> name.path().size() == 1
                        ? level.columns.stream().map(Column::name)
                        : level.tables.stream()
                                .flatMap(table ->
                                        table.columns().stream().map(column -> table.name() + "." + column.name())))
                .distinct()
                .toList();
        return new InvalidExpressionException(
                name.place(),
                "has no column '" + name.written() + "'",
                Suggestions.hint(name.written(), "columns", known)
                        + (name.quoted() ? " Double quotes make a name; text goes in single quotes." : ""));
    }
}
