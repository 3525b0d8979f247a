package dev.pipefold.internal.dialects.plugin;

import dev.pipefold.internal.dialects.ClientSyntax;
import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.dialects.Enlisting;
import dev.pipefold.internal.dialects.LooseTypes;
import dev.pipefold.internal.dialects.Naming;
import dev.pipefold.internal.dialects.Quirk;
import dev.pipefold.internal.dialects.Safeguards;
import dev.pipefold.internal.dialects.Statements;
import dev.pipefold.internal.dialects.Support;
import dev.pipefold.internal.dialects.Syntax;
import dev.pipefold.internal.planner.engine.Aggregation;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Joining;
import dev.pipefold.internal.planner.engine.Limits;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.engine.Tuning;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A third party's dialect. Of its overrides the first that matches wins, and the base answers the rest. */
record PluginDialect(
        String name,
        Dialect base,
        List<String> urlPrefixes,
        Support support,
        Naming naming,
        Limits limits,
        Statements statements,
        Optional<Enlisting> enlisting,
        Safeguards safeguards,
        UnaryOperator<String> literal,
        List<TypeOverride> columnTypes,
        List<TypeOverride> castTypes,
        List<FunctionOverride> functions)
        implements Dialect {
    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public Tuning tuning() {
        return base.tuning();
    }

    @Override
    public Syntax syntax() {
        return base.syntax();
    }

    @Override
    public Joining joins() {
        return base.joins();
    }

    @Override
    public Set<Quirk> quirks() {
        return base.quirks();
    }

    @Override
    public Optional<LooseTypes> looseTypes() {
        return base.looseTypes();
    }

    @Override
    public Optional<ClientSyntax> clientSyntax() {
        return base.clientSyntax();
    }

    @Override
    public String raisedText(String quoted) {
        return base.raisedText(quoted);
    }

    @Override
    public String stringLiteral(String text) {
        return literal.apply(text);
    }

    @Override
    public Spelling columnType(Type.Scalar type) {
        return first(columnTypes, override -> override.spell(type)).orElseGet(() -> base.columnType(type));
    }

    @Override
    public Spelling castType(Type.Scalar type) {
        return first(castTypes, override -> override.spell(type)).orElseGet(() -> base.castType(type));
    }

    @Override
    public Spelling function(Fn function, Signature call) {
        return first(functions, override -> override.spell(call)).orElseGet(() -> base.function(function, call));
    }

    @Override
    public Spelling calculation(Calculation function, Signature call) {
        return first(functions, override -> override.spell(call)).orElseGet(() -> base.calculation(function, call));
    }

    @Override
    public Spelling aggregation(Aggregation function, Signature call) {
        return first(functions, override -> override.spell(call)).orElseGet(() -> base.aggregation(function, call));
    }

    private static <T> Optional<Spelling> first(List<T> overrides, Function<T, Optional<Spelling>> spell) {
        return overrides.stream().map(spell).flatMap(Optional::stream).findFirst();
    }
}
