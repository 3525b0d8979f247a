package dev.pipefold.internal.planner.engine;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A table, a view or a query's result, as the database describes it.
 *
 * @param name the engine's exact name, with as many parts as the pipeline gave; empty for a query
 * @param rows the database's estimate, where it has one
 * @param path its catalog, schema and name, which are the same however it was named; empty for a query
 * @param mentions in lower case, the replaced tables whose names stand in a query or a view, or in the views that it names
 */
public record CatalogTable(
        List<Name> name,
        Kind kind,
        List<CatalogColumn> columns,
        OptionalLong rows,
        List<String> path,
        Set<String> mentions,
        Attachments attachments)
        implements Catalog.Lookup {
    /** How a table's rows depend on other tables'. */
    public enum Kind {
        /** Reading it reads no other table, and writing it changes no other. */
        TABLE,
        /** A table with partitions, a parent, triggers, rules or cascading keys; a foreign table; or one not known to be free of them. */
        LINKED_TABLE,
        VIEW,
        QUERY
    }

    /** The columns that a field may mean: the exact match, else all that match ignoring case. It needs exactly one. */
    public List<CatalogColumn> columnsNamed(String field) {
        for (Predicate<CatalogColumn> matches : List.<Predicate<CatalogColumn>>of(
                column -> column.name().equals(field),
                column -> column.field().equals(field),
                column -> column.name().equalsIgnoreCase(field))) {
            List<CatalogColumn> found = columns.stream().filter(matches).toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }
}
