package dev.pipefold.internal.dialects.plugin;

import static com.google.common.base.Preconditions.checkArgument;

import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.dialects.Naming;
import dev.pipefold.internal.dialects.Support;
import dev.pipefold.internal.planner.engine.Limits;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.plugin.Providers;
import dev.pipefold.spi.dialect.BuiltInFunction;
import dev.pipefold.spi.dialect.DialectOverrides;
import dev.pipefold.spi.dialect.DialectPlugin;
import dev.pipefold.spi.dialect.Limit;
import dev.pipefold.spi.dialect.StatementKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Collects what a plugin states. A mistake is an {@link IllegalArgumentException}. */
final class Overrides implements DialectOverrides {
    private static final int SHORTEST_NAME_LIMIT = 30;

    private final DialectPlugin plugin;
    private final Dialect base;
    private final Set<String> keywords;
    private final Map<Limit, Integer> limits = new EnumMap<>(Limit.class);
    private final List<TypeOverride> columnTypes = new ArrayList<>();
    private final List<TypeOverride> castTypes = new ArrayList<>();
    private final List<FunctionOverride> functions = new ArrayList<>();
    private final StatementOverrides statements;
    private final List<String> gaps;
    private UnaryOperator<String> quote;
    private UnaryOperator<String> literal;

    Overrides(DialectPlugin plugin, Dialect base) {
        this.plugin = plugin;
        this.base = base;
        this.keywords = new HashSet<>(base.naming().keywords());
        this.statements = new StatementOverrides(base.statements());
        this.gaps = new ArrayList<>();
        this.quote = base.naming().quote();
        this.literal = base::stringLiteral;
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
        return spell(function, Spelling.sql(template), operandTypes);
    }

    @Override
    public DialectOverrides refuseFunction(BuiltInFunction function, String reason, String... operandTypes) {
        return spell(function, Spelling.refused(reason), operandTypes);
    }

    private DialectOverrides spell(BuiltInFunction function, Spelling spelling, String... operandTypes) {
        functions.add(
                0,
                new FunctionOverride(
                        Routines.of(function),
                        Stream.of(operandTypes).map(TypePattern::of).toList(),
                        spelling));
        return this;
    }

    @Override
    public DialectOverrides raisedMessage(Pattern pattern) {
        checkArgument(pattern.matcher("").groupCount() > 0, "the pattern for a raised message needs a group");
        statements.findRaisedMessage(pattern);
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
        statements.spell(kind, List.of(templates));
        return this;
    }

    @Override
    public DialectOverrides refuseUpserts(String reason) {
        statements.refuseUpserts(reason);
        return this;
    }

    @Override
    public DialectOverrides withoutLocks() {
        statements.takeNoLocks();
        return this;
    }

    @Override
    public DialectOverrides sessionSettings(String... settings) {
        statements.replaceSettings(List.of(settings));
        return this;
    }

    @Override
    public DialectOverrides gap(String sentence) {
        gaps.add(sentence);
        return this;
    }

    Dialect toDialect(String name, List<String> urlPrefixes) {
        return new PluginDialect(
                name,
                base,
                urlPrefixes,
                new Support(
                        Support.Level.THIRD_PARTY,
                        "Based on " + base.name() + ", by " + plugin.getClass().getName(),
                        List.copyOf(gaps)),
                naming(),
                limits(),
                statements.toStatements(),
                base.enlisting().flatMap(statements::enlisting),
                statements.safeguards(base.safeguards()),
                literal,
                List.copyOf(columnTypes),
                List.copyOf(castTypes),
                List.copyOf(functions));
    }

    private Naming naming() {
        Naming usual = base.naming();
        return new Naming(
                quote,
                usual.folding(),
                usual.caseSensitive(),
                new Naming.Longest(
                        limits.getOrDefault(Limit.NAME_LENGTH, usual.longest().most()),
                        usual.longest().inCharacters()),
                usual.forbidden(),
                Set.copyOf(keywords),
                usual.reservedColumns());
    }

    private Limits limits() {
        Limits usual = base.limits();
        return new Limits(
                limits.getOrDefault(Limit.COLUMNS, usual.columns()),
                limits.getOrDefault(Limit.SET_OPERATION_INPUTS, usual.setOperationArms()),
                limits.getOrDefault(Limit.CTES, usual.ctes()),
                limits.getOrDefault(Limit.CTE_DEPTH, usual.cteDepth()));
    }
}
