package dev.pipefold.internal.dialects.emit;

import com.google.common.collect.Lists;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.pipeline.Sink;
import dev.pipefold.internal.planner.sink.Output;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Writes the end of a script: the statements that change the user's tables, and the commit. */
final class Publication {
    private final ScriptDraft draft;
    private final Transactions transactions;
    private final TableStatements statements;
    private final WorkTables workTables;
    private final List<Output.ToTable> tables;
    private final List<Output.ToTable> views;

    Publication(
            ScriptDraft draft,
            Transactions transactions,
            TableStatements statements,
            WorkTables workTables,
            List<Output.ToTable> outputs) {
        this.draft = draft;
        this.transactions = transactions;
        this.statements = statements;
        this.workTables = workTables;
        this.tables = outputs.stream()
                .filter(output -> output.mode() != Sink.Mode.VIEW)
                .toList();
        this.views = outputs.stream()
                .filter(output -> output.mode() == Sink.Mode.VIEW)
                .toList();
    }

    /** Everything happens in the transaction that is open. */
    void inOneTransaction() {
        Stream.concat(views.stream(), tables.stream()).forEach(this::dropIfOutgrown);
        tables.stream()
                .filter(table -> table.state() != Output.State.EXISTING)
                .forEach(table -> statements.create(table, table.table()));
        // Another run may have made a missing table since the catalog was read.
        clear(tables.stream()
                .filter(table -> table.state() != Output.State.TO_REBUILD)
                .toList());
        tables.forEach(table -> statements.write(table, table.table(), table.state() == Output.State.TO_REBUILD));
        tables.stream()
                .filter(table -> table.state() == Output.State.TO_REBUILD)
                .forEach(statements::restore);
        views.forEach(view -> statements.define(view, view.table()));
        transactions.commit("");
    }

    /**
     * For an engine whose DDL commits. New tables and views are first made under private names, which finds their faults.
     * Then one transaction changes the tables that stay, and renames, each of which can be undone, put the rest in place.
     */
    void bySwapping() {
        transactions.commit(
                ScriptDraft.comment("DDL ends a transaction on this engine, so publishing has one of its own."));
        Map<List<Name>, Output.ToTable> built = new LinkedHashMap<>();
        Map<Output.ToTable, List<Name>> targets = new LinkedHashMap<>();
        Map<List<String>, List<Name>> drafts = new HashMap<>();
        for (Output.ToTable table : tables) {
            if (table.state() == Output.State.MISSING
                    || (table.state() == Output.State.TO_REBUILD && table.existing() != null)) {
                targets.put(table, drafts.computeIfAbsent(workTables.identity(table.table()), name -> {
                    List<Name> next = workTables.beside(table.table(), "new");
                    // If another run has just taken the name, this fails, and must leave that run's table alone.
                    statements.createNew(table, next);
                    draft.cleanUp(statements.drop(table, next));
                    built.put(next, table);
                    return next;
                }));
            } else if (table.state() != Output.State.EXISTING) {
                dropIfOutgrown(table);
                statements.create(table, table.table());
            }
            if (statements.replacesByCopy(table)) {
                List<Name> copy = workTables.beside(table.table(), "new");
                statements.copy(table, copy);
                draft.cleanUp(statements.drop(table, copy));
                built.put(copy, table);
                targets.put(table, copy);
            }
        }
        views.forEach(view -> statements
                .defining(view, privately(view, "view"))
                .forEach(sql -> draft.execute(sql, TableStatements.subjectOf(view))));
        if (!tables.isEmpty()) {
            transactions.begin();
            clear(tables.stream().filter(table -> !targets.containsKey(table)).toList());
            targets.forEach((table, target) -> statements.write(table, target, true));
            tables.stream()
                    .filter(table -> !targets.containsKey(table))
                    .forEach(table -> statements.write(table, table.table(), false));
            transactions.commit("");
        }
        built.forEach(this::swapIn);
        for (Output.ToTable view : views) {
            dropIfOutgrown(view);
            statements.define(view, view.table());
        }
    }

    /** All rows go before any comes, and children's first, so that no foreign key takes or misses a new row. */
    private void clear(List<Output.ToTable> kept) {
        Lists.reverse(kept).forEach(statements::clear);
    }

    private void swapIn(List<Name> built, Output.ToTable table) {
        if (table.existing() != null || statements.replacesByCopy(table)) {
            swap(table, table.table(), privately(table, "old"));
        }
        swap(table, built, table.table());
        statements.restore(table);
    }

    private void swap(Output.ToTable table, List<Name> from, List<Name> to) {
        draft.add(new Step.Swap(
                statements.rename(from, to), TableStatements.subjectOf(table), statements.rename(to, from)));
    }

    /** A private name beside the sink's, whose table or view is gone when the script ends. */
    private List<Name> privately(Output.ToTable output, String role) {
        List<Name> name = workTables.beside(output.table(), role);
        draft.cleanUp(statements.drop(output, name));
        return name;
    }

    private void dropIfOutgrown(Output.ToTable output) {
        if (statements.mustDrop(output)) {
            draft.execute(statements.drop(output, output.table()), TableStatements.subjectOf(output));
        }
    }
}
