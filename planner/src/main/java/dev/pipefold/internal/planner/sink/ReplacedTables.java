package dev.pipefold.internal.planner.sink;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.endpoint.Sink;
import dev.pipefold.internal.planner.endpoint.TableName;
import dev.pipefold.internal.planner.engine.Attachments;
import dev.pipefold.internal.planner.engine.CatalogColumn;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.lower.Environment;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.util.Util;

/** Refuses a {@code replace} that would lose more than its own table's rows, and orders tables by their foreign keys. */
public final class ReplacedTables {
    private final Environment environment;
    private final List<Output.ToTable> replaced;

    private ReplacedTables(Environment environment, List<Output.ToTable> replaced) {
        this.environment = environment;
        this.replaced = replaced;
    }

    public static void check(Environment environment, List<Output> outputs) {
        ReplacedTables tables = new ReplacedTables(
                environment,
                outputs.stream()
                        .flatMap(output -> output instanceof Output.ToTable table && table.losesRows()
                                ? Stream.of(table)
                                : Stream.empty())
                        .toList());
        if (tables.replaced.stream().allMatch(table -> table.existing() == null)) {
            return;
        }
        List<Stored> sources = PieceGraph.inOrder(
                        outputs.stream().map(Output::rows).toList())
                .stream()
                .flatMap(piece -> Shapes.leaves(piece.tree(), SourceScan.class).stream())
                .map(SourceScan::stored)
                .toList();
        for (Output.ToTable output : tables.replaced) {
            CatalogTable existing = output.existing();
            if (existing != null) {
                tables.checkReferrers(output, existing);
                tables.checkUnreadColumns(output, existing, sources);
            }
        }
    }

    /** In their own order, except that a table comes after those that it refers to. */
    public static List<Output> parentsFirst(List<Output> outputs) {
        Set<Output> seen = new HashSet<>();
        List<Output> ordered = new ArrayList<>();
        outputs.forEach(output -> addAfterParents(output, outputs, seen, ordered));
        return ordered;
    }

    private static void addAfterParents(Output output, List<Output> all, Set<Output> seen, List<Output> ordered) {
        if (seen.add(output)) {
            existing(output)
                    .ifPresent(child -> all.stream()
                            .filter(other -> existing(other).stream()
                                    .flatMap(parent -> parent.attachments().referrers().stream())
                                    .anyMatch(key -> key.child().equals(child.path())))
                            .forEach(parent -> addAfterParents(parent, all, seen, ordered)));
            ordered.add(output);
        }
    }

    private static Optional<CatalogTable> existing(Output output) {
        return Optional.ofNullable(output instanceof Output.ToTable table ? table.existing() : null);
    }

    private void checkReferrers(Output.ToTable output, CatalogTable table) {
        for (Attachments.ForeignKey key : table.attachments().referrers()) {
            String referrer = "table '" + Util.last(key.child()) + "' refers to it by foreign key '" + key.name() + "'";
            boolean isReplacedToo = replaced.stream()
                    .flatMap(other -> existing(other).stream())
                    .anyMatch(other -> other.path().equals(key.child()));
            if (output.has(TableChange.Drop.class) && !key.child().equals(table.path())) {
                refuse(
                        output,
                        "cannot drop " + nameOf(output) + ": " + referrer,
                        "Change its columns with ALTER TABLE.");
            } else if (key.changesChild() && !isReplacedToo) {
                refuse(
                        output,
                        "cannot replace " + nameOf(output) + ": " + referrer + ", and ON DELETE " + key.onDelete()
                                + " would change that table's rows",
                        "Use 'mode: upsert', which deletes nothing, or replace the other table in this pipeline too.");
            }
        }
    }

    private void checkUnreadColumns(Output.ToTable output, CatalogTable table, List<Stored> sources) {
        List<Stored> readers =
                sources.stream().filter(source -> reads(source, table)).toList();
        Set<CatalogColumn> known = Stream.concat(
                        output.columns().stream(), readers.stream().flatMap(ReplacedTables::columnsOf))
                .flatMap(name -> table.columnsNamed(name.text()).stream())
                .collect(toSet());
        String lost = table.columns().stream()
                .filter(column -> !known.contains(column) && column.filling() != CatalogColumn.Filling.GENERATED)
                .map(column -> "'" + column.field() + "'")
                .collect(joining(", "));
        if (!readers.isEmpty() && !lost.isEmpty()) {
            refuse(
                    output,
                    "would lose the values of " + lost + " in " + nameOf(output) + ", which source '"
                            + readers.get(0).source() + "' reads without them",
                    "Add them to the source and carry them to the sink, or use 'mode: update' or 'upsert', which keep the other columns.");
        }
    }

    private boolean reads(Stored source, CatalogTable table) {
        return environment.catalog().sources().get(source.source()) instanceof CatalogTable read
                && (read.path().equals(table.path())
                        || read.mentions().contains(Util.last(table.path()).toLowerCase(Locale.ROOT)));
    }

    private static Stream<Name> columnsOf(Stored source) {
        return source instanceof Stored.Table table
                ? table.columns().stream()
                : ((Stored.Query) source).columns().stream();
    }

    private void refuse(Output.ToTable output, String predicate, String hint) {
        TableName name = ((Sink.Table) output.sink().target()).name();
        environment.problems().error(name.span(), output.rows().subject() + " " + predicate, hint);
    }

    private static String nameOf(Output.ToTable output) {
        return "table '" + ((Sink.Table) output.sink().target()).name() + "'";
    }
}
