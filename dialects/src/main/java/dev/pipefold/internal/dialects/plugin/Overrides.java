package dev.pipefold.internal.dialects.plugin;

import static com.google.common.base.Preconditions.checkArgument;

import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.Statement;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.plugin.Providers;
import dev.pipefold.spi.dialect.BuiltInFunction;
import dev.pipefold.spi.dialect.DialectOverrides;
import dev.pipefold.spi.dialect.DialectPlugin;
import dev.pipefold.spi.dialect.Limit;
import dev.pipefold.spi.dialect.StatementKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Collects what a plugin states. Of two overrides the first wins. A mistake is an {@link IllegalArgumentException}. */
final class Overrides implements DialectOverrides {
    private static final int SHORTEST_NAME_LIMIT = 30;
    private static final Set<StatementKind> SEVERAL =
            Set.of(StatementKind.REPLACE, StatementKind.REPLACE_VIEW, StatementKind.CREATE_TEMPORARY_AS);

    final DialectPlugin plugin;
    final Set<String> keywords = new HashSet<>();
    final Map<Limit, Integer> limits = new EnumMap<>(Limit.class);
    final List<TypeOverride> columnTypes = new ArrayList<>();
    final List<TypeOverride> castTypes = new ArrayList<>();
    final List<FunctionOverride> functions = new ArrayList<>();
    final Map<Statement, List<String>> statements = new EnumMap<>(Statement.class);
    final List<String> gaps = new ArrayList<>();
    UnaryOperator<String> quote;
    UnaryOperator<String> literal;
    Pattern raisedMessage;
    /** Such statements might commit, and the engine then has a catalog of its own too, which the base's guards cannot read. */
    boolean hasOwnStatements;

    Overrides(DialectPlugin plugin, Dialect base) {
        this.plugin = plugin;
        this.quote = base.naming().quote();
        this.literal = base::stringLiteral;
        this.raisedMessage = base.raisedMessage();
    }

    @Override
    public DialectOverrides quoteNames(UnaryOperator<String> quote) {
        this.quote = name -> Providers.ask(plugin, () -> quote.apply(name));
        return this;
    }

    @Override
    public DialectOverrides reservedWords(String... words) {
        Stream.of(words).forEach(word -> keywords.add(word.toLowerCase(Locale.ROOT)));
        return this;
    }

    @Override
    public DialectOverrides stringLiterals(UnaryOperator<String> literal) {
        this.literal = text -> Providers.ask(plugin, () -> literal.apply(text));
        return this;
    }

    @Override
    public DialectOverrides columnType(String type, String sql) {
        columnTypes.add(0, new TypeOverride(TypePattern.of(type), Spelling.sql(sql)));
        return this;
    }

    @Override
    public DialectOverrides castType(String type, String sql) {
        castTypes.add(0, new TypeOverride(TypePattern.of(type), Spelling.sql(sql)));
        return this;
    }

    @Override
    public DialectOverrides refuseType(String type, String reason) {
        TypeOverride refusal = new TypeOverride(TypePattern.of(type), Spelling.refused(reason));
        columnTypes.add(0, refusal);
        castTypes.add(0, refusal);
        return this;
    }

    @Override
    public DialectOverrides function(BuiltInFunction function, String template, String... operandTypes) {
        functions.add(0, FunctionOverride.of(function, Spelling.sql(template), operandTypes));
        return this;
    }

    @Override
    public DialectOverrides refuseFunction(BuiltInFunction function, String reason, String... operandTypes) {
        functions.add(0, FunctionOverride.of(function, Spelling.refused(reason), operandTypes));
        return this;
    }

    @Override
    public DialectOverrides raisedMessage(Pattern pattern) {
        checkArgument(pattern.matcher("").groupCount() > 0, "the pattern for a raised message needs a group");
        raisedMessage = pattern;
        return this;
    }

    @Override
    public DialectOverrides limit(Limit limit, int most) {
        int least = limit == Limit.NAME_LENGTH ? SHORTEST_NAME_LIMIT : 2;
        checkArgument(most >= least, "the limit %s is at least %s", limit, least);
        limits.put(limit, most);
        return this;
    }

    @Override
    public DialectOverrides statement(StatementKind kind, String... templates) {
        checkArgument(
                SEVERAL.contains(kind) ? templates.length > 0 : templates.length == 1,
                "%s cannot be %s statements",
                kind,
                templates.length);
        List<String> names = placeholders(kind);
        for (String template : templates) {
            checkArgument(
                    names.containsAll(Template.of(template).keys()),
                    "%s has only the placeholders %s: %s",
                    kind,
                    names,
                    template);
        }
        if (kind == StatementKind.CREATE_TABLE) {
            checkArgument(templates[0].contains(" IF NOT EXISTS"), "CREATE_TABLE needs IF NOT EXISTS");
            statements.put(
                    Statement.CREATE_NEW_TABLE, List.of(String.join("", templates[0].split(" IF NOT EXISTS", 2))));
        }
        statements.put(
                Statement.valueOf(kind.name()),
                Stream.of(templates).filter(template -> !template.isEmpty()).toList());
        hasOwnStatements = true;
        return this;
    }

    @Override
    public DialectOverrides refuseUpserts(String reason) {
        statements.put(Statement.NO_KEYS_BECAUSE, List.of(reason));
        return this;
    }

    @Override
    public DialectOverrides withoutLocks() {
        EnumSet.range(Statement.LOCK_FOR_SESSION, Statement.PREPARE_LOCKS)
                .forEach(kind -> statements.put(kind, List.of()));
        return this;
    }

    @Override
    public DialectOverrides sessionSettings(String... settings) {
        statements.put(Statement.SETTINGS, List.of(settings));
        hasOwnStatements = true;
        return this;
    }

    @Override
    public DialectOverrides gap(String sentence) {
        gaps.add(sentence);
        return this;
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
