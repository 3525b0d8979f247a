package dev.pipefold.internal.dialects.emit;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import dev.pipefold.internal.dialects.print.Identifiers;
import dev.pipefold.internal.dialects.print.Layout;
import dev.pipefold.internal.dialects.print.Query;
import dev.pipefold.internal.dialects.print.ScriptNames;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.Statement;
import dev.pipefold.internal.dialects.spec.Statements;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.function.Precedence;
import dev.pipefold.internal.planner.function.Sql;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.plan.Plan;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.sink.Output;
import dev.pipefold.internal.planner.sink.TableChange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Writes the statements that stop a script before it loses a row, a value or a view's options unawares. */
final class Guards {
    private static final String USE_CATALOG = "; compile with --url";
    private static final int MICROSECONDS = 6;
    private static final Set<Type> CLOCKS = Set.of(Type.Simple.TIME, Type.Simple.DATETIME, Type.Simple.TIMESTAMP);

    private final ScriptDraft draft;
    private final Dialect dialect;
    private final Statements statements;
    private final Templates templates;
    private final Identifiers identifiers;

    Guards(ScriptDraft draft, Templates templates) {
        this.draft = draft;
        this.dialect = templates.dialect();
        this.statements = templates.statements();
        this.templates = templates;
        this.identifiers = templates.identifiers();
    }

    /** Looks at the tables that no catalog has described. */
    void beforePublishing(Plan plan) {
        List<Output.ToTable> unknown = plan.tables().stream()
                .filter(table -> table.state() == Output.State.UNKNOWN)
                .toList();
        cascades(unknown.stream().filter(Output.ToTable::losesRows).toList());
        for (Output.ToTable output : unknown) {
            if (output.isView()) {
                viewOptions(output);
            } else if (mayHaveAnyShape(output)) {
                roundingColumns(output);
            }
            if (output.losesRows()) {
                unreadColumns(output, plan.sources());
            }
        }
    }

    /** A connector may give a work table's times fewer digits than were asked for. */
    void afterStoring(Piece piece, Query query, ScriptNames names) {
        if (statements.has(Statement.COPY_TABLE)) {
            List<String> columns =
                    names.columnsOf(piece).stream().map(identifiers::print).toList();
            List<Integer> times = IntStream.range(0, columns.size())
                    .filter(i -> CLOCKS.contains(
                            Expressions.typeOf(RexInputRef.of(i, piece.tree().getRowType()))))
                    .boxed()
                    .toList();
            roundedValues(piece.subject(), identifiers.print(names.of(piece)), query, times, columns, columns);
        }
    }

    void beforeWriting(Output.ToTable output, List<Name> table, Query rows, List<String> given) {
        if (!output.keepsTable()) {
            List<Column> columns = output.schema().columns();
            List<Integer> fractional = IntStream.range(0, columns.size())
                    .filter(i -> mayHaveAnyShape(output)
                            ? digitsOf(columns.get(i).type()) > 0
                            : statements.has(Statement.COPY_TABLE)
                                    && CLOCKS.contains(columns.get(i).type()))
                    .boxed()
                    .toList();
            roundedValues(
                    output.rows().subject(),
                    identifiers.print(table),
                    rows,
                    fractional,
                    given.stream().map(identifiers::print).toList(),
                    output.columns().stream().map(identifiers::print).toList());
        }
    }

    /** Where one date or decimal can be stored in several forms, a key in another form than ours would not match. */
    void beforeMatching(Output.ToTable output, List<Name> table, int position) {
        Column key = output.schema().columns().get(position);
        if (dialect.looseTypes().isPresent()
                && (key.type() instanceof Type.Decimal
                        || key.type() == Type.Simple.DATE
                        || CLOCKS.contains(key.type()))) {
            Sql column = Sql.atom(identifiers.print(output.columns().get(position)));
            Sql complaint = dialect.text(output.subject() + " cannot match key field '" + key.name()
                    + "', which its table holds in another form: ");
            Sql differs = Template.fill(
                    "{0} <> {1}",
                    column, Template.fill(dialect.looseTypes().get().checked(key.type()), column, complaint));
            add(
                    output,
                    null,
                    complaint.text() + " || " + column.text(),
                    "FROM " + identifiers.print(table) + "\nWHERE " + Template.finish(differs.text()));
        }
    }

    void afterDeleting(Output.ToTable output) {
        String leftRows = statements.find(Statement.FIND_LEFT_ROWS).orElse(null);
        if (leftRows != null && (output.state() == Output.State.UNKNOWN || intercepts(output))) {
            add(
                    output,
                    null,
                    said(output, "cannot delete all of its table's rows: a trigger, a rule or a policy keeps some"),
                    fill(leftRows, output.table(), Map.of()));
        }
    }

    void afterReplacing(Output.ToTable output, String storedRows) {
        if (intercepts(output)) {
            add(
                    output,
                    "Fail if a trigger has dropped or added rows.",
                    said(
                            output,
                            "would not leave just the rows that it was given: a trigger, a rule or a constraint dropped or added some"),
                    "FROM (SELECT COUNT(*) AS n FROM %s) held, (SELECT COUNT(*) AS n FROM %s) given\nWHERE held.n <> given.n"
                            .formatted(identifiers.print(output.table()), storedRows));
        }
    }

    private static boolean intercepts(Output.ToTable output) {
        return output.keepsTable() && output.attachments().interceptsWrites();
    }

    private static boolean mayHaveAnyShape(Output.ToTable output) {
        return output.state() == Output.State.UNKNOWN && !output.has(TableChange.Drop.class);
    }

    private void cascades(List<Output.ToTable> replaced) {
        List<String> cascades = statements.all(Statement.FIND_CASCADES);
        if (!cascades.isEmpty() && !replaced.isEmpty()) {
            String tables = Layout.items(replaced.stream()
                    .map(output -> fill(cascades.get(0), output.table(), Map.of()))
                    .toList());
            add(
                    Subject.RUN,
                    "Fail if a foreign key would pass a DELETE on to another table.",
                    "",
                    cascades.get(1),
                    Template.statement(cascades.get(2), Map.of("tables", tables)));
        }
    }

    private void viewOptions(Output.ToTable view) {
        String from = statements.find(Statement.FIND_VIEW_OPTIONS).orElse(null);
        if (from != null) {
            add(
                    view,
                    "Fail if replacing the view would lose what was set on it.",
                    said(view, "would lose what was set on its view" + USE_CATALOG),
                    fill(from, view.table(), Map.of()));
        }
    }

    private void roundingColumns(Output.ToTable output) {
        Map<String, List<String>> namesByTest = new LinkedHashMap<>();
        List<Column> columns = output.schema().columns();
        for (int i = 0; i < columns.size(); i++) {
            Type type = columns.get(i).type();
            String test = type == Type.Simple.DOUBLE
                    ? "<> -1"
                    : type == Type.Simple.FLOAT ? ">= 0" : digitsOf(type) > 0 ? "< " + digitsOf(type) : null;
            if (test != null) {
                namesByTest
                        .computeIfAbsent(test, key -> new ArrayList<>())
                        .add(dialect.stringLiteral(
                                identifiers.real(output.columns().get(i)).toLowerCase(Locale.ROOT)));
            }
        }
        if (statements.has(Statement.COLUMN_DIGITS) && !namesByTest.isEmpty()) {
            String tests = namesByTest.entrySet().stream()
                    .map(test -> "digits " + test.getKey() + " AND column_name IN ("
                            + Template.finish(Layout.items(test.getValue())) + ")")
                    .collect(joining("\n  OR "));
            add(
                    output,
                    "Fail if a column of the table would round its values.",
                    said(output, "has a column that would round its values" + USE_CATALOG + ", which tests each value"),
                    "FROM (\n"
                            + fill(statements.one(Statement.COLUMN_DIGITS), output.table(), Map.of())
                                    .indent(2) + ") kept\nWHERE " + tests);
        }
    }

    private void roundedValues(
            Subject subject, String table, Query rows, List<Integer> tested, List<String> given, List<String> kept) {
        if (statements.has(Statement.COLUMN_ROUNDS) && !tested.isEmpty()) {
            List<String> tests = tested.stream()
                    .map(i -> Template.finish(Template.fill(
                                    statements.one(Statement.COLUMN_ROUNDS),
                                    Sql.atom("given." + given.get(i)),
                                    Sql.atom("kept." + kept.get(i)))
                            .text()))
                    .toList();
            add(
                    subject,
                    "Fail at a value that the table would round.",
                    rows.with(),
                    dialect.stringLiteral(subject + " has a value that its table would round"),
                    "FROM (\n%s\n) given\nLEFT JOIN (SELECT * FROM %s LIMIT 0) kept ON TRUE\nWHERE %s"
                            .formatted(rows.select(), table, String.join("\n  OR ", tests)));
        }
    }

    /** The two sides of a UNION must be equally wide, which every engine checks. */
    private void unreadColumns(Output.ToTable output, List<Stored> sources) {
        List<Name> read = sources.stream()
                .flatMap(source -> source instanceof Stored.Table table
                                && identities(table.name()).equals(identities(output.table()))
                        ? table.columns().stream()
                        : Stream.empty())
                .toList();
        if (!read.isEmpty()) {
            int width = Sets.union(Set.copyOf(identities(read)), Set.copyOf(identities(output.columns())))
                    .size();
            draft.execute(
                    ScriptDraft.comment("Fail if the table has further columns, whose values the replace would lose.")
                            + "SELECT * FROM %1$s WHERE 1 = 0\nUNION ALL\nSELECT %2$s FROM %1$s WHERE 1 = 0"
                                    .formatted(
                                            identifiers.print(output.table()),
                                            String.join(", ", Collections.nCopies(width, "NULL"))),
                    output.rows().subject());
        }
    }

    private List<String> identities(List<Name> names) {
        return names.stream()
                .map(name -> identifiers.identity(identifiers.real(name)))
                .toList();
    }

    private static int digitsOf(Type type) {
        return type instanceof Type.Decimal decimal
                ? (decimal.isBare() ? Short.MAX_VALUE : decimal.scale())
                : CLOCKS.contains(type) ? MICROSECONDS : 0;
    }

    private String fill(String template, List<Name> table, Map<String, String> parts) {
        Map<String, String> all = new HashMap<>(parts);
        all.put("name", dialect.stringLiteral(identifiers.real(Util.last(table))));
        all.put(
                "schema",
                table.size() == 1
                        ? statements.one(Statement.CURRENT_SCHEMA)
                        : dialect.stringLiteral(identifiers.real(table.get(table.size() - 2))));
        return templates.fill(template, table, all);
    }

    private String said(Output.ToTable output, String predicate) {
        return dialect.stringLiteral(output.rows().subject() + " " + predicate);
    }

    private void add(Output.ToTable output, @Nullable String comment, String message, String from) {
        add(output.rows().subject(), comment, "", message, from);
    }

    private void add(Subject subject, @Nullable String comment, String with, String message, String from) {
        String failure = templates.failure(new Sql(message, Precedence.CONCATENATION));
        draft.execute(
                (comment == null ? "" : ScriptDraft.comment(comment)) + with + "SELECT " + failure + "\n" + from,
                subject);
    }
}
