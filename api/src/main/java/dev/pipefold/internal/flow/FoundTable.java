package dev.pipefold.internal.flow;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.Naming;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.CatalogColumn;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.read.PipelineReader;
import dev.pipefold.internal.runner.Database;
import dev.pipefold.internal.runner.catalog.CatalogReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** A table that the command line names, as the database describes it. */
public record FoundTable(CatalogTable table, Naming naming, boolean exactNames) {
    /** No user's table is called so, since the prefix is that of work tables. */
    private static final String NO_NAME = "pipefold_none";

    /** What SQLite's catalog calls the type of a column that has none. */
    private static final String UNTYPED = "any";

    /** One word is split at dots, unless only the whole is a table's name. Several words are the name's parts. */
    public static FoundTable find(List<String> words, Access access, boolean exactNames) {
        if (words.stream().anyMatch(word -> word.startsWith("jdbc:"))) {
            throw new RefusedException("a JDBC URL stands where the table belongs", "Put --url before it.");
        }
        List<String> parts = words.size() == 1 ? List.of(words.get(0).split("\\.", -1)) : words;
        String typed = String.join(".", parts);
        Catalog.Lookup lookup = lookUp(parts, access, exactNames);
        if (lookup instanceof Catalog.Missing && !parts.equals(words)) {
            Catalog.Lookup whole = lookUp(words, access, exactNames);
            lookup = whole instanceof CatalogTable ? whole : lookup;
        }
        if (lookup instanceof CatalogTable found && !found.columns().isEmpty()) {
            Naming naming = access.dialect().naming();
            return new FoundTable(found, naming, exactNames || needsExactNames(found, naming));
        }
        throw refusal(typed, lookup);
    }

    /** The tables of the default schema, and then those of other names elsewhere. */
    public static List<String> names(Access access, boolean exactNames) {
        List<String> near = others(lookUp(List.of(NO_NAME), access, exactNames));
        Set<String> listed = Set.copyOf(near);
        Stream<String> far = others(lookUp(List.of(NO_NAME, NO_NAME), access, exactNames)).stream()
                .filter(name -> !listed.contains(name.substring(name.indexOf('.') + 1)));
        return Stream.concat(near.stream(), far).distinct().toList();
    }

    private static List<String> others(Catalog.Lookup lookup) {
        return lookup instanceof Catalog.Missing missing ? missing.others() : List.of();
    }

    /** The last part of its name, as {@link #asSource} writes it. */
    public String shortName() {
        return name().get(table.name().size() - 1);
    }

    public List<String> fields() {
        return table.columns().stream().map(this::field).toList();
    }

    /** The YAML of a section {@code sources} that holds the table alone. */
    public String asSource(String sourceName) {
        return (exactNames ? "# Without a connection, these names need --exact-names.\n" : "")
                + SourceText.of(sourceName, name(), table.columns(), this::field);
    }

    public List<String> guesses() {
        return table.columns().stream()
                .filter(column -> column.declaredType().equals(UNTYPED))
                .map(column -> "column '" + column.name()
                        + "' has no type, so it is declared a string. Change that if it holds other values")
                .toList();
    }

    private List<String> name() {
        return table.name().stream()
                .map(part -> exactNames ? part.text() : CatalogReader.typed(part.text(), naming))
                .toList();
    }

    private String field(CatalogColumn column) {
        return exactNames ? column.name() : column.field();
    }

    /** Without a catalog, a lower-case name would be taken for its folded form. */
    private static boolean needsExactNames(CatalogTable table, Naming naming) {
        return Stream.concat(
                        table.name().stream().map(Name::text),
                        table.columns().stream().map(CatalogColumn::name))
                .anyMatch(part -> !CatalogReader.meaning(part, naming).equals(part));
    }

    private static Catalog.Lookup lookUp(List<String> parts, Access access, boolean exactNames) {
        if (!access.hasCatalog()) {
            throw new RefusedException(
                    "reading a table's columns needs a database", "Name one with --url or PIPEFOLD_URL.");
        }
        // For a source with no schema at all, the catalog would refuse columns that have no type.
        Pipeline pipeline = PipelineReader.parse(
                "sources: {s: {table: " + SourceText.table(parts) + ", schema: {" + NO_NAME + ": string}}}",
                Path.of("TABLE"),
                Map.of(),
                new Problems());
        if (pipeline.sources().isEmpty()) {
            throw new RefusedException(
                    "'" + String.join(".", parts) + "' is not a table's name",
                    "Write TABLE, SCHEMA.TABLE or CATALOG.SCHEMA.TABLE.");
        }
        Dialect dialect = access.dialect();
        try (Database database = access.open(pipeline, Access.Purpose.DESCRIBE)) {
            return requireNonNull(
                    database.catalog(pipeline, dialect, new PlanOptions(new PlanOptions.Print(), true, exactNames))
                            .sources()
                            .get("s"));
        }
    }

    private static RefusedException refusal(String typed, Catalog.Lookup lookup) {
        if (lookup instanceof Catalog.Missing missing) {
            return new RefusedException(
                    "there is no table '" + typed + "'", Suggestions.hint(typed, "tables", missing.others()));
        }
        if (lookup instanceof Catalog.Ambiguous ambiguous) {
            return new RefusedException(
                    "'" + typed + "' could be " + String.join(" or ", ambiguous.matches()),
                    "Write the name in its exact case.");
        }
        if (lookup instanceof Catalog.Unreadable unreadable) {
            return new RefusedException("the database refuses '" + typed + "': " + unreadable.reason(), null);
        }
        return new RefusedException("table '" + typed + "' has no columns", null);
    }
}
