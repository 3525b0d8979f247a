package dev.pipefold.internal.dialects.emit;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.dialects.Statements;
import dev.pipefold.internal.dialects.Temporaries;
import dev.pipefold.internal.dialects.Upserts;
import dev.pipefold.internal.dialects.print.Identifiers;
import dev.pipefold.internal.dialects.print.Layout;
import dev.pipefold.internal.dialects.print.Query;
import dev.pipefold.internal.dialects.print.QueryPrinter;
import dev.pipefold.internal.dialects.print.ScriptNames;
import dev.pipefold.internal.dialects.print.TableReferences;
import dev.pipefold.internal.dialects.print.Template;
import dev.pipefold.internal.dialects.script.Script;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.lower.Survey;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.plan.Plan;
import dev.pipefold.internal.planner.plan.Probe;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.sink.Output;
import dev.pipefold.internal.planner.sink.SinkStaging;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Orders a plan's statements. All reading comes first: loads, temporary tables, checks and the queries for files. Only
 * then is any table of the user's touched.
 */
public final class ScriptWriter {
    private static final int SAMPLED_ROWS = 20_000;

    private final Pipeline pipeline;
    private final Plan plan;
    private final Dialect dialect;
    private final Statements statements;
    private final Problems problems;
    private final boolean offline;
    private final Identifiers identifiers;
    private final WorkTables workTables;
    private final ScriptNames names;
    private final QueryPrinter printer;
    private final TableDefinitions definitions;
    private final Templates templates;
    private final Guards guards;
    private final ScriptDraft draft = new ScriptDraft();

    public ScriptWriter(
            Pipeline pipeline, Plan plan, Catalog catalog, Dialect dialect, Statements statements, Problems problems) {
        this.pipeline = pipeline;
        this.plan = plan;
        this.dialect = dialect;
        this.statements = statements;
        this.problems = problems;
        this.offline = catalog.withFileSchemas(Map.of()).equals(Catalog.OFFLINE);
        this.identifiers = new Identifiers(dialect.naming());
        this.workTables = new WorkTables(identifiers, pipeline, catalog, statements.temporaries());
        this.names = new ScriptNames(dialect, identifiers, plan, workTables.temporaryPrefix(statements.temporaries()));
        this.templates = new Templates(dialect, identifiers);
        this.printer = new QueryPrinter(dialect, identifiers, names, TableReferences.NONE);
        this.definitions = new TableDefinitions(dialect, identifiers, problems);
        this.guards = new Guards(draft, dialect, templates, identifiers);
    }

    public Script write() {
        Endpoints.check(pipeline, plan, dialect, problems);
        if (statements.publishing().upserts() instanceof Upserts.Refused refused) {
            plan.tables().stream()
                    .filter(table -> table.key() != null)
                    .forEach(table -> problems.error(
                            table.sink().name().span(),
                            table.rows().subject() + " cannot match rows by key on " + dialect.name() + ": "
                                    + refused.reason()));
        }
        Plan.Selection selection = plan.selection();
        if (selection != null) {
            draft.add(new Step.Select(
                    printer.query(selection.rows()).text(), selection.rows().subject(), selection.schema()));
            return draft.finish(dialect, "");
        }
        Transactions transactions = new Transactions(draft, statements, plan.tables());
        if (!plan.probes().isEmpty()) {
            // The runner rolls such a script back. It leaves other runs' tables alone, since those runs may be alive.
            transactions.open();
            read();
            return draft.finish(dialect, "");
        }
        workTables.dropLeftovers(draft, statements.publishing(), templates);
        transactions.open();
        read();
        plan.surveys().forEach(this::survey);
        guards.beforePublishing(plan);
        Publication publication = new Publication(
                draft,
                transactions,
                new TableStatements(
                        draft, dialect, templates, identifiers, names, printer, definitions, workTables, guards),
                workTables,
                plan.tables());
        if (SinkStaging.publishesInReadingTransaction(plan.outputs(), statements.rollback())) {
            publication.inOneTransaction();
        } else {
            publication.bySwapping();
        }
        return draft.finish(
                dialect,
                ScriptDraft.comment(statements.stopOnError())
                        + ScriptDraft.comment("Pipeline " + plan.name() + ", for " + dialect.name() + ".") + "\n");
    }

    private void read() {
        plan.sources().stream()
                .filter(Stored.File.class::isInstance)
                .map(Stored.File.class::cast)
                .forEach(this::load);
        Set<Piece> checks = Set.copyOf(plan.checks());
        for (Piece piece : plan.pieces()) {
            if (piece.isStored()) {
                Query query = withCopies(printer.query(piece), piece);
                store(
                        "Compute the rows of " + piece.subject() + ".",
                        names.of(piece),
                        query,
                        indexOf(piece),
                        piece.subject());
                guards.afterStoring(piece, query, names);
            } else if (checks.contains(piece)) {
                String query = withCopies(printer.query(piece), piece).text();
                draft.add(new Step.Check(
                        ScriptDraft.comment("Check the rows of " + piece.subject() + ", and fail at a bad one.")
                                + query,
                        piece.subject(),
                        query));
            }
        }
        for (Probe probe : plan.probes()) {
            Query rows = withCopies(printer.rows(probe.rows()), probe.rows());
            draft.add(new Step.Select(
                    probe.limit().isPresent() ? firstRows(rows, probe.limit().getAsLong()) : rows.text(),
                    probe.topic().subject(),
                    probe.schema()));
        }
        for (Output output : plan.outputs()) {
            Query rows = withCopies(printer.rows(output.rows()), output.rows());
            if (output instanceof Output.ToFile file) {
                draft.add(new Step.Export(rows.text(), file.rows().subject(), file.sink(), file.file(), file.schema()));
            }
        }
    }

    private void survey(Survey survey) {
        String subject = survey.names().subject();
        String sample = firstRows(withCopies(printer.rows(survey.filling()), survey.filling()), SAMPLED_ROWS);
        String names = withCopies(printer.rows(survey.names()), survey.names()).text();
        draft.add(new Step.Survey(
                ScriptDraft.comment("List the attributes of " + subject + ", if its first rows leave a field unfilled.")
                        + names,
                subject,
                sample,
                survey.namesByField()));
    }

    private String firstRows(Query query, long count) {
        Map<String, String> parts = new HashMap<>(query.parts());
        parts.put("count", Long.toString(count));
        return Template.statement(statements.inspecting().firstRows(), parts);
    }

    private List<String> indexOf(Piece piece) {
        return piece.index().stream()
                .map(names.rowOf(piece)::get)
                .map(identifiers::print)
                .toList();
    }

    private void store(String comment, String name, Query query, List<String> index, String subject) {
        List<Name> table = temporary(name);
        List<String> createAs = index.isEmpty()
                ? statements.temporaries().createAs()
                : List.of(requireNonNull(statements.temporaries().createIndexed()));
        UnaryOperator<Map<String, String>> withIndex = parts -> ImmutableMap.<String, String>builder()
                .putAll(parts)
                .put("index", String.join(", ", index))
                .buildOrThrow();
        Query standIn = new Query("", Template.statement(statements.inspecting().standIn(), query.parts()));
        draft.add(
                comment,
                templates.fill(createAs, table, withIndex.apply(query.parts())),
                sql -> new Step.Prepare(sql, subject),
                sql -> new Step.Store(
                        sql,
                        subject,
                        query.text(),
                        templates.fill(createAs.get(createAs.size() - 1), table, withIndex.apply(standIn.parts()))));
    }

    private void load(Stored.File file) {
        String subject = "source '" + file.source() + "'";
        List<String> columns = names.columnsOf(file);
        String defined = Layout.parenthesized(definitions.columns(
                subject, file.file().typed().span(), file.schema().columns(), columns));
        String sql = templates.fill(
                statements.temporaries().create(), temporary(names.of(file)), Map.of("columns", defined));
        draft.add(new Step.Load(sql, subject, file.file(), file.schema(), names.of(file), columns));
    }

    private List<Name> temporary(String real) {
        List<Name> table = List.of(new Name(real, true));
        if (statements.temporaries().drop().isEmpty()) {
            return table;
        }
        String drop = templates.fill(statements.temporaries().drop(), table, Map.of());
        // A client that stopped at an error never reached the cleanup, and without a catalog nothing lists what it
        // left.
        if (offline && statements.temporaries().scope() == Temporaries.Scope.SCHEMA) {
            draft.execute(drop, "what an earlier run left");
        }
        draft.cleanUp(drop);
        return table;
    }

    /** First makes the copies of temporary tables that a query reads, on an engine that needs any. */
    private Query withCopies(Query query, Piece reader) {
        names.takeCopiesToMake().forEach((copy, original) -> {
            Query all = new Query("", "SELECT * FROM " + identifiers.print(original));
            store(
                    "A statement can read a temporary table only once, so a further read takes a copy.",
                    copy,
                    all,
                    List.of(),
                    reader.subject());
        });
        return query;
    }
}
