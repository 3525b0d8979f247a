package dev.pipefold.internal.planner.operator;

import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.expression.Computation;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Computes fields from the input's, and from the new ones before them. One that exists is replaced in its place, and a new one goes last. */
public record Derive(List<Config.Pair> fields, boolean rounding) implements Operator {
    static Derive configure(Config config) {
        Optional<Value> fields = config.valueUnlessNull("fields");
        List<Config.Pair> pairs = new ArrayList<>();
        if (fields.isEmpty()) {
            config.problems()
                    .error(
                            config.span(),
                            config.subject() + " needs 'fields'",
                            "Map each name to an expression: {total: price * qty}.");
        } else if (fields.get() instanceof Value.Mapping map) {
            for (Value.Entry entry : map.entries()) {
                if (entry.key().value().isEmpty()) {
                    config.problems().error(entry.key().span(), config.describe("fields") + " has an empty name");
                }
                config.textOf("fields", entry.value()).ifPresent(text -> pairs.add(new Config.Pair(entry.key(), text)));
            }
        } else {
            config.reportShape("fields", "a map from names to expressions", fields.get());
        }
        return new Derive(pairs, config.flag("rounding", false));
    }

    @Override
    public void lower(Lowering stage) {
        Relation input = stage.input();
        Map<String, Scope.Bound> output = new LinkedHashMap<>();
        input.schema()
                .fields()
                .forEach(field -> output.put(field.name(), new Scope.Bound(field, input.columns(field.name()))));
        Map<String, Expression> expressions = new LinkedHashMap<>();
        Set<String> invalid = new HashSet<>();
        for (Config.Pair field : fields) {
            String name = field.key().value();
            Expression.parse(stage, field.value(), read -> output.containsKey(read) || expressions.containsKey(read))
                    .ifPresentOrElse(parsed -> expressions.put(name, parsed), () -> invalid.add(name));
        }
        invalid.removeAll(output.keySet());
        Set<String> read =
                expressions.values().stream().flatMap(Derive::namesIn).collect(toSet());
        Computation computation = new Computation(stage, input, Scope.of(input), rounding)
                .withWindows(List.copyOf(expressions.values()), input.schema().names());
        expressions.forEach((name, expression) -> {
            boolean isNew = input.field(name).isEmpty();
            Optional<Scope.Bound> bound = namesIn(expression).anyMatch(invalid::contains)
                    ? Optional.empty()
                    : isNew && read.contains(name)
                            ? computation.define(name, expression)
                            : computation.field(name, expression);
            if (bound.isPresent()) {
                output.put(name, bound.get());
            } else if (isNew) {
                invalid.add(name);
            }
        });
        if (!stage.hasFailed()) {
            stage.output(
                    Ports.MAIN, computation.select(Ports.MAIN, computation.accepted(), List.copyOf(output.values())));
        }
    }

    private static Stream<String> namesIn(Expression expression) {
        return Parts.ofKind(expression.tree(), Syntax.Name.class).stream()
                .map(name -> name.path().get(0));
    }
}
