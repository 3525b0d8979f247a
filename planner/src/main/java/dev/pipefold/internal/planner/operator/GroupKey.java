package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.StringForms;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.schema.Schema;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A key of a {@link GroupByAggregate}: a field, or an expression with a name. */
public record GroupKey(Text name, @Nullable Text expression) {
    private static final String PROPERTY = "groupByFields";
    private static final Pattern NAMED = Pattern.compile("(?is)(.*\\S)\\s+as\\s+(\\w+)");

    static List<GroupKey> read(Config config) {
        Value value = config.value(PROPERTY).orElse(null);
        List<Value> items = value instanceof Value.Sequence list
                ? list.items()
                : Stream.ofNullable(value).toList();
        if (items.stream().noneMatch(Value.Mapping.class::isInstance)) {
            return config.list(PROPERTY).stream()
                    .map(field -> new GroupKey(field, null))
                    .toList();
        }
        return items.stream()
                .flatMap(item ->
                        item instanceof Value.Mapping map
                                ? map.entries().stream()
                                        .flatMap(entry -> config
                                                .textOf(PROPERTY, entry.value())
                                                .map(text -> new GroupKey(entry.key(), text))
                                                .stream())
                                : config.textOf(PROPERTY, item).map(field -> new GroupKey(field, null)).stream())
                .toList();
    }

    /** Reads {@code expression AS name}, unless a field has that very name. */
    public GroupKey among(Schema input) {
        Matcher named = NAMED.matcher(name.value());
        return expression == null && input.field(name.value()).isEmpty() && named.matches()
                ? new GroupKey(
                        StringForms.part(name, named.start(2), named.end(2)), StringForms.part(name, 0, named.end(1)))
                : this;
    }

    /** Empty if it is invalid, which is reported. */
    Optional<Expression> parse(Lowering stage, Scope scope) {
        if (expression != null) {
            return Expression.parse(stage, expression, scope::has);
        }
        if (name.value().contains("(") && !scope.has(name.value())) {
            stage.error(name.span(), "needs a name for the key " + name, "Write: " + name + " AS name");
            return Optional.empty();
        }
        new Keys(stage).check(List.of(name), PROPERTY);
        return Optional.of(new Expression(
                name,
                new Syntax.Name(
                        List.of(name.value()),
                        true,
                        new Syntax.Place(0, name.value().length()))));
    }
}
