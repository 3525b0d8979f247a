package dev.pipefold.internal.dialects.emit;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.dialects.Safeguards;
import dev.pipefold.internal.dialects.print.Identifiers;
import dev.pipefold.internal.dialects.print.Layout;
import dev.pipefold.internal.dialects.print.Query;
import dev.pipefold.internal.dialects.print.ScriptNames;
import dev.pipefold.internal.dialects.print.Template;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.pipeline.Sink;
import dev.pipefold.internal.planner.plan.Plan;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.sink.Output;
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
    private final Safeguards safeguards;
    private final Templates templates;
    private final Identifiers identifiers;

    Guards(ScriptDraft draft, Dialect dialect, Templates templates, Identifiers identifiers) {
        this.draft = draft;
        this.dialect = dialect;
        this.safeguards = dialect.safeguards();
        this.templates = templates;
        this.identifiers = identifiers;
    }

    /** Looks at the tables that no catalog has described. */
    void beforePublishing(Plan plan) {
        List<Output.ToTable> unknown = plan.tables().stream()
                .filter(table -> table.existing() == null && table.state() != Output.State.MISSING)
                .toList();
        cascades(unknown.stream()
                .filter(table -> table.mode() == Sink.Mode.REPLACE)
                .toList());
        for (Output.ToTable output : unknown) {
            if (output.mode() == Sink.Mode.VIEW) {
                viewOptions(output);
            } else if (output.state() == Output.State.UNKNOWN) {
                roundingColumns(output);
            }
            if (output.mode() == Sink.Mode.REPLACE) {
                unreadColumns(output, plan.sources());
            }
        }
    }

    /** A connector may give a work table's times fewer digits than were asked for. */
    void afterStoring(Piece piece, Query query, ScriptNames names) {
        if (safeguards.copy() != null) {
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
        if (output.state() != Output.State.EXISTING) {
            List<Column> columns = output.schema().columns();
            List<Integer> fractional = IntStream.range(0, columns.size())
                    .filter(i -> output.state() == Output.State.UNKNOWN
                            ? digitsOf(columns.get(i).type()) > 0
                            : safeguards.copy() != null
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

    void afterDeleting(Output.ToTable output) {
        String leftRows = safeguards.leftRows();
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

    static boolean intercepts(Output.ToTable output) {
        CatalogTable existing = output.existing();
        return existing != null
                && output.state() == Output.State.EXISTING
                && existing.attachments().interceptsWrites();
    }

    private void cascades(List<Output.ToTable> replaced) {
        Safeguards.Cascades cascades = safeguards.cascades();
        if (cascades != null && !replaced.isEmpty()) {
            String tables = Layout.items(replaced.stream()
                    .map(output -> fill(cascades.reference(), output.table(), Map.of()))
                    .toList());
            add(
                    "the run",
                    "Fail if a foreign key would pass a DELETE on to another table.",
                    "",
                    cascades.message(),
                    Template.statement(cascades.from(), Map.of("tables", tables)));
        }
    }

    private void viewOptions(Output.ToTable view) {
        String from = safeguards.viewOptions();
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
        if (safeguards.rounding() instanceof Safeguards.ByCatalog catalog && !namesByTest.isEmpty()) {
            String tests = namesByTest.entrySet().stream()
                    .map(test -> "digits " + test.getKey() + " AND column_name IN ("
                            + Layout.finish(Layout.items(test.getValue())) + ")")
                    .collect(joining("\n  OR "));
            add(
                    output,
                    "Fail if a column of the table would round its values.",
                    said(output, "has a column that would round its values" + USE_CATALOG + ", which tests each value"),
                    "FROM (\n"
                            + fill(catalog.columns(), output.table(), Map.of()).indent(2) + ") kept\nWHERE " + tests);
        }
    }

    private void roundedValues(
            String subject, String table, Query rows, List<Integer> tested, List<String> given, List<String> kept) {
        if (safeguards.rounding() instanceof Safeguards.ByValue values && !tested.isEmpty()) {
            List<String> tests = tested.stream()
                    .map(i -> Layout.finish(Template.fill(
                            values.rounds(), List.of("given." + given.get(i), "kept." + kept.get(i)), Map.of())))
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
                table.size() == 1 ? "NULL" : dialect.stringLiteral(identifiers.real(table.get(table.size() - 2))));
        return templates.fill(template, table, all);
    }

    private String said(Output.ToTable output, String predicate) {
        return dialect.stringLiteral(output.rows().subject() + " " + predicate);
    }

    private void add(Output.ToTable output, @Nullable String comment, String message, String from) {
        add(output.rows().subject(), comment, "", message, from);
    }

    private void add(String subject, @Nullable String comment, String with, String message, String from) {
        Spelling.Sql fail =
                (Spelling.Sql) dialect.function(new Signature(Fn.FAIL, List.of(Type.Simple.STRING), Type.Simple.INT));
        String failure = Layout.finish(Template.fill(fail.template(), List.of(message), Map.of()));
        draft.execute(
                (comment == null ? "" : ScriptDraft.comment(comment)) + with + "SELECT " + failure + "\n" + from,
                subject);
    }
}
