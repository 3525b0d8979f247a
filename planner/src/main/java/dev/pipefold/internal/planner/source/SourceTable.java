package dev.pipefold.internal.planner.source;

import dev.pipefold.internal.planner.endpoint.Source;
import dev.pipefold.internal.planner.endpoint.TableName;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.problem.Suggestions;
import org.jspecify.annotations.Nullable;

/** Finds what the catalog says of a source. */
final class SourceTable {
    private SourceTable() {}

    /** Null if the source was not looked up, or if the look-up failed, which is reported. */
    static @Nullable CatalogTable find(Lowering stage, Source source) {
        Catalog.Lookup lookup =
                stage.environment().catalog().sources().get(source.name().value());
        Span span = source.origin() instanceof TableName table
                ? table.span()
                : source.name().span();
        if (lookup instanceof Catalog.Missing missing) {
            stage.error(
                    span,
                    "reads table '" + source.origin() + "', which does not exist",
                    Suggestions.hint(source.origin().toString(), "tables", missing.others()));
        } else if (lookup instanceof Catalog.Ambiguous ambiguous) {
            stage.error(
                    span,
                    "reads table '" + source.origin() + "', which could be " + String.join(" or ", ambiguous.matches()),
                    "Write the name in its exact case.");
        } else if (lookup instanceof Catalog.Unreadable unreadable) {
            stage.error(
                    source.origin() instanceof Source.Query query ? query.sql().span() : span,
                    "is refused by the database: " + unreadable.reason(),
                    null);
        }
        return lookup instanceof CatalogTable table ? table : null;
    }
}
