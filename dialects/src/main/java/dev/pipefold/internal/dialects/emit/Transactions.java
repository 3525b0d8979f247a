package dev.pipefold.internal.dialects.emit;

import com.google.common.hash.Hashing;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.dialects.spec.Statement;
import dev.pipefold.internal.dialects.spec.Statements;
import dev.pipefold.internal.planner.engine.Rollback;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.sink.Output;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.calcite.util.Util;

/** Begins and commits a script's transactions, with their settings and their locks on the sinks' tables. */
final class Transactions {
    private final ScriptDraft draft;
    private final Statements statements;
    private final boolean rollsBack;
    /** Sorted, so that two runs cannot each wait for the other. */
    private final SortedMap<Long, String> locks = new TreeMap<>();

    Transactions(ScriptDraft draft, Templates templates, List<Output.ToTable> tables) {
        this.draft = draft;
        this.statements = templates.statements();
        this.rollsBack = templates.dialect().rollback() != Rollback.NOTHING;
        for (Output.ToTable table : tables) {
            // One table can be named in several ways, which all have this in common.
            String name = Util.last(table.table()).text().toLowerCase(Locale.ROOT);
            locks.put(
                    Hashing.farmHashFingerprint64()
                                    .hashString(name, StandardCharsets.UTF_8)
                                    .asLong()
                            >>> 1,
                    name);
        }
    }

    /** Takes what is held for the whole script, and begins the first transaction. */
    void open() {
        statements
                .find(Statement.UNLOCK)
                .ifPresent(unlock -> locks.keySet().forEach(key -> draft.cleanUp(fill(unlock, key))));
        statements.find(Statement.LOCK_FOR_SESSION).ifPresent(this::acquire);
        statements
                .find(Statement.PREPARE_LOCKS)
                .filter(unused -> !locks.isEmpty())
                .ifPresent(sql -> draft.execute(sql, Subject.RUN));
        if (!rollsBack) {
            addSettings();
        }
        begin();
    }

    void begin() {
        if (rollsBack) {
            draft.add(new Step.Begin(statements.one(Statement.BEGIN), Subject.RUN));
            addSettings();
            statements.find(Statement.LOCK_FOR_TRANSACTION).ifPresent(this::acquire);
        }
    }

    void commit(String comment) {
        if (rollsBack) {
            draft.add(new Step.Commit(comment + "COMMIT", Subject.RUN));
        }
    }

    private void addSettings() {
        statements.all(Statement.SETTINGS).forEach(setting -> draft.add(new Step.Prepare(setting, Subject.RUN)));
    }

    private void acquire(String template) {
        locks.forEach((key, table) -> draft.execute(
                ScriptDraft.comment("Keep other runs off " + table + ".") + fill(template, key),
                Subject.partOfRun("the lock against other runs on table '" + table + "'")));
    }

    private static String fill(String template, long key) {
        return Template.statement(template, Map.of("key", Long.toString(key)));
    }
}
