package dev.pipefold.internal.dialects.plugin;

import static com.google.common.base.Preconditions.checkArgument;

import dev.pipefold.internal.dialects.Enlisting;
import dev.pipefold.internal.dialects.Inspecting;
import dev.pipefold.internal.dialects.Locking;
import dev.pipefold.internal.dialects.Publishing;
import dev.pipefold.internal.dialects.Safeguards;
import dev.pipefold.internal.dialects.Statements;
import dev.pipefold.internal.dialects.Temporaries;
import dev.pipefold.internal.dialects.Upserts;
import dev.pipefold.spi.dialect.StatementKind;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A base's statements, with those that a plugin spells in their places. */
final class StatementOverrides {
    private static final Set<StatementKind> SEVERAL =
            Set.of(StatementKind.REPLACE, StatementKind.REPLACE_VIEW, StatementKind.CREATE_TEMPORARY_AS);

    private final Statements base;
    private final Map<StatementKind, List<String>> spelled = new EnumMap<>(StatementKind.class);
    private List<String> settings;
    private Locking locking;
    private Upserts upserts;
    private Pattern raisedMessage;

    StatementOverrides(Statements base) {
        this.base = base;
        this.settings = base.settings();
        this.locking = base.locking();
        this.raisedMessage = base.raisedMessage();
        this.upserts = base.publishing().upserts();
    }

    void spell(StatementKind kind, List<String> templates) {
        checkArgument(
                SEVERAL.contains(kind) ? !templates.isEmpty() : templates.size() == 1,
                "%s cannot be %s statements",
                kind,
                templates.size());
        List<String> names = placeholders(kind);
        for (String template : templates) {
            checkArgument(
                    PluginTemplates.fits(template, 0, names),
                    "%s has only the placeholders %s: %s",
                    kind,
                    names,
                    template);
        }
        checkArgument(
                kind != StatementKind.CREATE_TABLE || templates.get(0).contains(" IF NOT EXISTS"),
                "CREATE_TABLE needs IF NOT EXISTS");
        spelled.put(kind, templates);
    }

    void replaceSettings(List<String> statements) {
        settings = statements;
    }

    void findRaisedMessage(Pattern pattern) {
        raisedMessage = pattern;
    }

    void takeNoLocks() {
        locking = new Locking.None();
    }

    void refuseUpserts(String reason) {
        upserts = new Upserts.Refused(reason);
    }

    Statements toStatements() {
        Inspecting inspecting = base.inspecting();
        return new Statements(
                "Have the client stop at the first error.",
                settings,
                one(StatementKind.BEGIN, base.begin()),
                base.rollback(),
                locking,
                temporaries(base.temporaries()),
                publishing(base.publishing()),
                new Inspecting(
                        one(StatementKind.EXPLAIN, inspecting.explain()),
                        one(StatementKind.EXPLAIN_ANALYZE, inspecting.analyze()),
                        inspecting.firstRows(),
                        inspecting.standIn()),
                raisedMessage);
    }

    /** A plugin's own statement might commit the caller's transaction, so with one it joins none. */
    Optional<Enlisting> enlisting(Enlisting usual) {
        return spelled.isEmpty() && settings.equals(base.settings())
                ? Optional.of(new Enlisting(
                        usual.savepoints(),
                        locking.equals(base.locking()) ? usual.locking() : locking,
                        usual.temporaries()))
                : Optional.empty();
    }

    /** An engine with statements of its own has a catalog of its own too, which the base's guards cannot read. */
    Safeguards safeguards(Safeguards usual) {
        return spelled.isEmpty() && settings.equals(base.settings()) ? usual : Safeguards.NONE;
    }

    private Temporaries temporaries(Temporaries usual) {
        return new Temporaries(
                usual.scope(),
                usual.prefix(),
                one(StatementKind.CREATE_TEMPORARY, usual.create()),
                spelled.getOrDefault(StatementKind.CREATE_TEMPORARY_AS, usual.createAs()),
                usual.createIndexed(),
                one(StatementKind.DROP_TEMPORARY, usual.drop()));
    }

    private Publishing publishing(Publishing usual) {
        return new Publishing(
                one(StatementKind.CREATE_TABLE, usual.createIfMissing()),
                usual.primaryKey(),
                one(StatementKind.DROP_TABLE, usual.dropTable()),
                one(StatementKind.RENAME_TABLE, usual.rename()),
                spelled.getOrDefault(StatementKind.REPLACE, usual.replace()),
                one(StatementKind.APPEND, usual.append()),
                upserts,
                spelled.getOrDefault(StatementKind.REPLACE_VIEW, usual.replaceView()),
                one(StatementKind.DROP_VIEW, usual.dropView()));
    }

    private String one(StatementKind kind, String usual) {
        return spelled.getOrDefault(kind, List.of(usual)).get(0);
    }

    private static List<String> placeholders(StatementKind kind) {
        return switch (kind) {
            case BEGIN -> List.of();
            case CREATE_TABLE, CREATE_TEMPORARY -> List.of("table", "columns");
            case DROP_TABLE, DROP_VIEW, DROP_TEMPORARY -> List.of("table");
            case RENAME_TABLE -> List.of("table", "name", "qualified");
            case APPEND, REPLACE -> List.of("table", "columns", "query", "with", "select");
            case REPLACE_VIEW, CREATE_TEMPORARY_AS -> List.of("table", "query", "with", "select");
            case EXPLAIN, EXPLAIN_ANALYZE -> List.of("query");
        };
    }
}
