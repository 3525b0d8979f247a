package dev.pipefold.internal.dialects.emit;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.dialects.Publishing;
import dev.pipefold.internal.dialects.Safeguards;
import dev.pipefold.internal.dialects.print.Identifiers;
import dev.pipefold.internal.dialects.print.Layout;
import dev.pipefold.internal.dialects.print.QueryPrinter;
import dev.pipefold.internal.dialects.print.ScriptNames;
import dev.pipefold.internal.dialects.print.Template;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.engine.Attachments;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.engine.Rollback;
import dev.pipefold.internal.planner.pipeline.Sink;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.sink.Output;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.util.Util;

/** Writes the statements that create and fill one table, or make one view. */
final class TableStatements {
    /** How much of a string, and of all a key's strings, goes into an index that takes only prefixes. */
    private static final int LONGEST_PREFIX = 191;

    private static final int INDEXED_CHARACTERS = 700;

    private final ScriptDraft draft;
    private final Dialect dialect;
    private final Publishing publishing;
    private final Rollback rollback;
    private final Templates templates;
    private final Identifiers identifiers;
    private final ScriptNames names;
    private final QueryPrinter printer;
    private final TableDefinitions definitions;
    private final WorkTables workTables;
    private final Guards guards;

    TableStatements(
            ScriptDraft draft,
            Dialect dialect,
            Templates templates,
            Identifiers identifiers,
            ScriptNames names,
            QueryPrinter printer,
            TableDefinitions definitions,
            WorkTables workTables,
            Guards guards) {
        this.workTables = workTables;
        this.guards = guards;
        this.draft = draft;
        this.publishing = dialect.statements().publishing();
        this.dialect = dialect;
        this.rollback = dialect.statements().rollback();
        this.templates = templates;
        this.identifiers = identifiers;
        this.names = names;
        this.printer = printer;
        this.definitions = definitions;
    }

    String drop(Output.ToTable output, List<Name> table) {
        return templates.fill(
                output.mode() == Sink.Mode.VIEW ? publishing.dropView() : publishing.dropTable(), table, Map.of());
    }

    String rename(List<Name> from, List<Name> to) {
        return templates.fill(
                publishing.rename(),
                from,
                Map.of("name", identifiers.print(Util.last(to)), "qualified", identifiers.print(to)));
    }

    /** Creates a table of the sink's shape, unless it exists. */
    void create(Output.ToTable output, List<Name> table) {
        create(publishing.createIfMissing(), output, table);
    }

    /** Creates a table of the sink's shape, and fails if it exists. */
    void createNew(Output.ToTable output, List<Name> table) {
        create(publishing.createIfMissing().replace(" IF NOT EXISTS", ""), output, table);
    }

    private void create(String template, Output.ToTable output, List<Name> table) {
        List<String> columns = new ArrayList<>(definitions.columns(
                subjectOf(output),
                output.sink().name().span(),
                output.schema().columns(),
                output.columns().stream().map(identifiers::real).toList()));
        Output.Key key = output.key();
        if (key != null && !publishing.primaryKey().isEmpty()) {
            columns.add(Template.statement(publishing.primaryKey(), keyParts(output, key)));
        }
        draft.execute(
                templates.fill(template, table, Map.of("columns", Layout.parenthesized(columns))), subjectOf(output));
    }

    /** Whether {@code replace} fills a copy of the table, and swaps that in. */
    boolean replacesByCopy(Output.ToTable output) {
        return dialect.safeguards().copy() != null
                && output.mode() == Sink.Mode.REPLACE
                && (output.state() == Output.State.EXISTING || output.state() == Output.State.UNKNOWN);
    }

    void copy(Output.ToTable output, List<Name> spare) {
        String like = "(LIKE " + identifiers.print(output.table()) + " INCLUDING PROPERTIES)";
        draft.execute(
                templates.fill(
                        requireNonNull(dialect.safeguards().copy()),
                        output.table(),
                        Map.of(
                                "spare",
                                identifiers.print(spare),
                                "definition",
                                attachmentsOf(output).clauses().getOrDefault("definition", like))),
                subjectOf(output));
    }

    /** Deletes a replaced table's rows, where a transaction holds that together with {@link #write}. */
    void clear(Output.ToTable output) {
        if (output.mode() == Sink.Mode.REPLACE
                && rollback != Rollback.NOTHING
                && publishing.replace().size() > 1) {
            Function<String, Step> step = sql -> new Step.Execute(sql, subjectOf(output));
            draft.add(
                    "Delete the old rows of " + subjectOf(output) + ".",
                    templates.fill(Util.skipLast(publishing.replace()), output.table(), partsOf(output)),
                    step,
                    step);
            guards.afterDeleting(output);
        }
    }

    /** Gives a table or a view that was made anew what the old one had. */
    void restore(Output.ToTable output) {
        upkeep(
                output,
                "Give back what was set on the old " + (output.mode() == Sink.Mode.VIEW ? "view." : "table."),
                attachmentsOf(output).restorings());
    }

    private void upkeep(Output.ToTable output, String comment, List<Attachments.Upkeep> statements) {
        Set<String> columns = output.columns().stream()
                .map(name -> identifiers.identity(identifiers.real(name)))
                .collect(toSet());
        Function<String, Step> step = sql -> new Step.Execute(sql, subjectOf(output));
        draft.add(
                comment,
                statements.stream()
                        .filter(next -> next.column() == null || columns.contains(identifiers.identity(next.column())))
                        .map(Attachments.Upkeep::sql)
                        .toList(),
                step,
                step);
    }

    private static Attachments attachmentsOf(Output.ToTable output) {
        CatalogTable existing = output.existing();
        return existing == null ? Attachments.NONE : existing.attachments();
    }

    private Map<String, String> partsOf(Output.ToTable output) {
        Map<String, String> parts = new HashMap<>(printer.rows(output.rows()).parts());
        parts.put("columns", Layout.parenthesized(columnsOf(output)));
        return parts;
    }

    /** Writes the sink's rows to a table, which is known to be empty or not. */
    void write(Output.ToTable output, List<Name> table, boolean isEmpty) {
        guards.beforeWriting(output, table, printer.rows(output.rows()), names.columnsOf(output.rows()));
        writeRows(output, table, isEmpty);
        if (output.mode() == Sink.Mode.REPLACE) {
            guards.afterReplacing(output, identifiers.print(names.of(output.rows())));
        }
        if (output.state() == Output.State.EXISTING && output.mode() != Sink.Mode.UPDATE) {
            upkeep(
                    output,
                    "Move the table's sequences past the values that were written.",
                    attachmentsOf(output).counters());
        }
    }

    private void writeRows(Output.ToTable output, List<Name> table, boolean isEmpty) {
        Output.Key key = output.key();
        if (key != null && (!isEmpty || output.mode() == Sink.Mode.UPDATE)) {
            writeByKey(output, key, table);
            return;
        }
        boolean replaces = output.mode() == Sink.Mode.REPLACE && !isEmpty;
        Map<String, String> parts = partsOf(output);
        List<String> replacing =
                rollback == Rollback.NOTHING ? publishing.replace() : Util.last(publishing.replace(), 1);
        if (replaces && publishing.replace().stream().anyMatch(template -> template.contains("{spare}"))) {
            List<Name> spare = workTables.beside(table, "spare");
            draft.cleanUp(drop(output, spare));
            parts.put("spare", identifiers.print(spare));
        }
        List<String> statements = templates.fill(replaces ? replacing : List.of(publishing.append()), table, parts);
        // Engines without transactions tend not to count what they write, and their rows are stored anyway.
        add(
                output,
                table,
                replaces && replacing.equals(publishing.replace()) ? "Replace" : "Add",
                statements,
                rollback == Rollback.NOTHING ? storedCount(output) : new Step.Count.Updated());
    }

    private void writeByKey(Output.ToTable output, Output.Key key, List<Name> table) {
        for (int column : key.columns()) {
            LooseKeys.check(
                            dialect,
                            subjectOf(output),
                            identifiers.print(table),
                            columnsOf(output).get(column),
                            output.schema().columns().get(column))
                    .ifPresent(sql -> draft.execute(sql, subjectOf(output)));
        }
        KeyedWrite write = new KeyedWrite(output, key, publishing.upserts(), identifiers, names, printer);
        List<String> statements = write.statements(templates, table);
        if (statements.isEmpty()) {
            return;
        }
        if (output.mode() == Sink.Mode.UPDATE) {
            add(
                    output,
                    table,
                    "Update with",
                    statements,
                    rollback == Rollback.NOTHING ? write.matchedRows(templates, table) : new Step.Count.Updated());
        } else {
            add(output, table, "Upsert", statements, storedCount(output));
        }
    }

    private Step.Count storedCount(Output.ToTable output) {
        return new Step.Count.Queried("SELECT COUNT(*) FROM " + identifiers.print(names.of(output.rows())));
    }

    /** Makes a view of the sink's query, and reports the sink as written. */
    void define(Output.ToTable output, List<Name> view) {
        add(output, view, "Make a view of", defining(output, view), new Step.Count.None());
        if (dialect.safeguards().views() == Safeguards.Views.MADE_ANEW || mustDrop(output)) {
            restore(output);
        }
    }

    boolean mustDrop(Output.ToTable output) {
        return output.state() == Output.State.TO_REBUILD
                && (output.mode() != Sink.Mode.VIEW
                        || dialect.safeguards().views() == Safeguards.Views.EXTENDED_IN_PLACE);
    }

    List<String> defining(Output.ToTable output, List<Name> view) {
        Map<String, String> parts = new HashMap<>(Map.of("options", "", "ending", ""));
        parts.putAll(attachmentsOf(output).clauses());
        parts.putAll(printer.query(output.rows()).parts());
        return templates.fill(publishing.replaceView(), view, parts);
    }

    private void add(Output.ToTable output, List<Name> table, String verb, List<String> statements, Step.Count count) {
        String subject = subjectOf(output);
        String firstRows = "SELECT " + String.join(", ", columnsOf(output)) + " FROM " + identifiers.print(table);
        draft.add(
                verb + " the rows of " + subject + ".",
                statements,
                sql -> new Step.Execute(sql, subject),
                sql -> new Step.Write(
                        sql,
                        subject,
                        printer.rows(output.rows()).text(),
                        output.sink(),
                        output.schema(),
                        count,
                        firstRows));
    }

    static String subjectOf(Output.ToTable output) {
        return output.rows().subject();
    }

    private List<String> columnsOf(Output.ToTable output) {
        return output.columns().stream().map(identifiers::print).toList();
    }

    private Map<String, String> keyParts(Output.ToTable output, Output.Key key) {
        List<String> columns = columnsOf(output);
        String prefix = "("
                + Math.min(LONGEST_PREFIX, INDEXED_CHARACTERS / key.columns().size()) + ")";
        String whole = key.columns().stream().map(columns::get).collect(joining(", "));
        String prefixes = key.columns().stream()
                .map(index -> {
                    Type type = output.schema().columns().get(index).type();
                    return columns.get(index) + (type == Type.Simple.STRING || type == Type.Simple.BYTES ? prefix : "");
                })
                .collect(joining(", "));
        return Map.of(
                "key", whole, "keyPrefixes", prefixes, "primaryIfWhole", prefixes.equals(whole) ? "PRIMARY " : "");
    }
}
