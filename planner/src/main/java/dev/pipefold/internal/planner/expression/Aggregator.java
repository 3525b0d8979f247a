package dev.pipefold.internal.planner.expression;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.lower.Grouping;
import dev.pipefold.internal.planner.lower.Input;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SetOperations;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;

/**
 * Groups rows by expressions, for expressions that hold aggregates. It computes the keys and the aggregates' arguments for each row,
 * groups by those, and rewrites each expression to read the groups.
 */
public final class Aggregator {
    private final Lowering stage;
    private final Relation input;
    private final Computation computation;
    private final List<Scope.Bound> computed = new ArrayList<>();
    private final Map<Object, String> fieldsByValue = new HashMap<>();
    private final Map<Object, Key> keys = new LinkedHashMap<>();
    private final Map<Object, Named> aggregates = new LinkedHashMap<>();

    private record Key(Syntax tree, String name, String field) {}

    /** An aggregate, and the name of the result that it is first a part of. */
    record Named(Expression call, String name) {}

    /**
     * The groups.
     *
     * @param rows their keys, then what the caller added, and then the aggregates
     * @param counts the fields that are 0, and not null, for no rows
     */
    public record Groups(
            Relation rows,
            Map<Object, Syntax> replacements,
            Map<List<String>, String> fieldsByPath,
            Set<String> counts) {
        public Scope scope() {
            return scopeOver(rows, UnaryOperator.identity());
        }

        /** Over other rows that hold the groups' fields, by the names that a function gives. */
        public Scope scopeOver(Relation other, UnaryOperator<String> renamed) {
            Scope scope = new Scope();
            fieldsByPath.forEach((path, field) -> scope.add(
                    path, other.field(renamed.apply(field)).orElseThrow(), other.columns(renamed.apply(field))));
            return scope;
        }

        /** The expression, with the groups' fields in the places of its keys and aggregates. */
        public Syntax over(Syntax tree) {
            return Parts.replace(
                    tree,
                    part -> Optional.ofNullable(
                            part instanceof Syntax.Literal ? null : replacements.get(Parts.identity(part))));
        }

        /** Reports each name of a {@linkplain #over rewritten} expression that a group has no one value for. */
        public boolean areGrouped(Lowering stage, Expression rewritten, Scope scope) {
            List<Syntax.Name> loose = Parts.ofKind(rewritten.tree(), Syntax.Name.class).stream()
                    .filter(name -> !scope.knows(name))
                    .toList();
            loose.forEach(name -> Expression.report(
                    stage,
                    rewritten.text(),
                    new InvalidExpressionException(
                            name.place(),
                            "uses '"
                                    + rewritten
                                            .text()
                                            .value()
                                            .substring(
                                                    name.place().start(),
                                                    name.place().end())
                                    + "', which is neither a key nor inside an aggregate",
                            "Group by it, or write MAX(...) or MIN(...) around it.")));
            return loose.isEmpty();
        }
    }

    /** The computation reads the input. */
    public Aggregator(Lowering stage, Relation input, Computation computation) {
        this.stage = stage;
        this.input = input;
        this.computation = computation;
    }

    /** Gives the key's field among the groups, whose name is as near to the given one as it can be. */
    public String addKey(Expression key, String name) {
        String free =
                Schema.unusedName(name, keys.values().stream().map(Key::name).toList());
        return keys.computeIfAbsent(
                        Parts.identity(key.tree()), unused -> new Key(key.tree(), free, fieldFor(key, name)))
                .name();
    }

    /** Takes on the aggregates of an expression, whose result has a name. */
    public void addAggregates(Expression expression, String name) {
        for (Syntax.Aggregate call : Parts.ofKind(expression.tree(), Syntax.Aggregate.class)) {
            if (aggregates.putIfAbsent(Parts.identity(call), new Named(expression.with(call), name)) == null
                    && call.function() != Aggregation.GROUPING) {
                GroupValues.valuesOf(call).forEach(value -> fieldFor(expression.with(value), name));
            }
        }
    }

    private String fieldFor(Expression value, String name) {
        return fieldsByValue.computeIfAbsent(
                Parts.identity(value.tree()),
                unused -> computation
                        .field(name, value)
                        .map(bound -> input.schema().names().stream()
                                .filter(own -> input.columns(own).equals(bound.columns()))
                                .findFirst()
                                .orElseGet(() -> {
                                    String free = Schema.unusedName(
                                            name,
                                            Stream.concat(
                                                            input.schema().names().stream(),
                                                            computed.stream()
                                                                    .map(other -> other.field()
                                                                            .name()))
                                                    .toList());
                                    computed.add(new Scope.Bound(bound.field().withName(free), bound.columns()));
                                    return free;
                                }))
                        .orElse(""));
    }

    /**
     * Groups the rows that the computation has let through. Empty if anything is invalid, which is reported.
     *
     * @param sets the keys of each grouping set, by the names that {@link #addKey} gave
     * @param more further aggregates of one grouping
     */
    public Optional<Groups> group(Relation passed, List<Set<String>> sets, Function<Grouping, List<Scope.Bound>> more) {
        Relation rows = computed.isEmpty()
                ? passed
                : computation.select(
                        "values",
                        passed,
                        Stream.concat(
                                        input.schema().fields().stream()
                                                .map(field -> new Scope.Bound(field, input.columns(field.name()))),
                                        computed.stream())
                                .toList());
        new Keys(stage, rows)
                .check(
                        keys.values().stream()
                                .map(Key::field)
                                .distinct()
                                .map(this::text)
                                .toList(),
                        "its keys");
        List<Groups> each = new ArrayList<>();
        for (Set<String> set : sets) {
            if (!stage.hasFailed()) {
                each.add(group(rows, set, sets.contains(Set.of()), more));
            }
        }
        if (stage.hasFailed()) {
            return Optional.empty();
        }
        Relation all = new SetOperations(stage)
                .combine(
                        SetOperations.Kind.UNION,
                        each.stream()
                                .map(groups -> new Input(stage.name(), groups.rows()))
                                .toList(),
                        "all_groups");
        return Optional.of(new Groups(
                all,
                each.get(0).replacements(),
                each.get(0).fieldsByPath(),
                each.get(0).counts()));
    }

    private Groups group(
            Relation rows, Set<String> set, boolean withCount, Function<Grouping, List<Scope.Bound>> more) {
        List<String> keyFields = keys.values().stream()
                .filter(key -> set.contains(key.name()))
                .map(Key::field)
                .distinct()
                .toList();
        Grouping grouping =
                new Grouping(stage, rows, keyFields.stream().map(this::text).toList());
        Map<String, List<RexNode>> keyColumns = new HashMap<>();
        Iterator<RexNode> keyValues = grouping.keyValues().iterator();
        keyFields.forEach(field -> keyColumns.put(
                field,
                rows.columns(field).stream().map(unused -> keyValues.next()).toList()));
        GroupValues values = new GroupValues(
                stage,
                grouping,
                tree -> requireNonNull(fieldsByValue.get(Parts.identity(tree))),
                tree -> Optional.ofNullable(keys.get(Parts.identity(tree))).map(key -> set.contains(key.name())));
        Map<Object, Syntax> replacements = new HashMap<>();
        keys.forEach((identity, key) -> {
            Field field = rows.field(key.field()).orElseThrow().withName(key.name());
            Syntax held = values.hold(
                    set.contains(key.name())
                            ? new Scope.Bound(field, requireNonNull(keyColumns.get(key.field())))
                            : new Scope.Bound(
                                    field.withNullable(true),
                                    Column.of(field).stream()
                                            .map(column -> stage.expressions().typedNull(column.type()))
                                            .toList()),
                    key.tree().place());
            if (!(key.tree() instanceof Syntax.Name)) {
                replacements.put(identity, held);
            }
        });
        more.apply(grouping).forEach(bound -> values.hold(bound, new Syntax.Place(0, 0)));
        aggregates.forEach((identity, named) -> named.call()
                .attempt(stage, () -> values.of(named))
                .ifPresent(found -> replacements.put(identity, found)));
        Relation groups = values.rows(withCount);
        Map<List<String>, String> paths = new HashMap<>();
        groups.schema().names().forEach(field -> paths.put(GroupValues.pathOf(field), field));
        keys.values().stream()
                .filter(key -> key.tree() instanceof Syntax.Name)
                .forEach(key -> paths.put(((Syntax.Name) key.tree()).path(), key.name()));

        return new Groups(groups, replacements, paths, values.counts());
    }

    private Text text(String field) {
        return new Text(field, stage.name().span());
    }
}
