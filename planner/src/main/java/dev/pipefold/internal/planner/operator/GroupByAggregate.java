package dev.pipefold.internal.planner.operator;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.expression.Aggregator;
import dev.pipefold.internal.planner.expression.Computation;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Grouping;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Gives one row for each combination of some keys, or one in all if there are none: the keys, and then aggregates of the group's rows. */
public record GroupByAggregate(List<GroupKey> groupByFields, List<Config.Pair> aggregates, boolean distinctCountsNull)
        implements Operator {
    static GroupByAggregate configure(Config config) {
        config.ignore("numPartitions");
        return new GroupByAggregate(
                GroupKey.read(config),
                config.requiredExpressions("aggregates"),
                config.flag("distinctCountsNull", config.cdapDefaults()));
    }

    @Override
    public void lower(Lowering stage) {
        Relation input = stage.input();
        Scope scope = Scope.of(input);
        List<GroupKey> keys =
                groupByFields.stream().map(key -> key.among(input.schema())).toList();
        checkNames(stage, keys);
        Map<String, Expression> keyValues = new LinkedHashMap<>();
        keys.forEach(key -> key.parse(stage, scope)
                .ifPresent(value -> keyValues.put(key.name().value(), value)));
        Map<String, FieldAggregate> calls = new LinkedHashMap<>();
        Map<String, Expression> expressions = new LinkedHashMap<>();
        for (Config.Pair item : aggregates) {
            Optional<FieldAggregate> call = FieldAggregate.of(item.value(), input.schema());
            if (call.isPresent()) {
                call.get().check(stage);
                calls.put(item.key().value(), call.get());
            } else if (!FieldAggregate.isUnknown(stage, item.value())) {
                Expression.parse(stage, item.value(), scope::has)
                        .ifPresent(value -> expressions.put(item.key().value(), value));
            }
        }
        if (stage.hasFailed()) {
            return;
        }
        Computation perRow = new Computation(stage, input, scope, false);
        Aggregator aggregator = new Aggregator(stage, input, perRow);
        Map<String, String> keyFields = new LinkedHashMap<>();
        keyValues.forEach((name, value) -> keyFields.put(name, aggregator.addKey(value, name)));
        expressions.forEach((name, value) -> aggregator.addAggregates(value, name));
        if (stage.hasFailed()) {
            return;
        }
        aggregator
                .group(
                        perRow.accepted(),
                        List.of(Set.copyOf(keyFields.values())),
                        grouping -> compute(stage, grouping, calls))
                .ifPresent(groups -> output(stage, groups, keyFields, expressions));
    }

    private List<Scope.Bound> compute(Lowering stage, Grouping grouping, Map<String, FieldAggregate> calls) {
        Set<AggregateFunction> picks =
                EnumSet.of(AggregateFunction.FIRST, AggregateFunction.LAST, AggregateFunction.ANY);
        String picked = calls.entrySet().stream()
                .filter(call -> picks.contains(call.getValue().function()))
                .map(call -> "'" + call.getKey() + "'")
                .collect(joining(", "));
        if (!picked.isEmpty()) {
            stage.note(
                    Concern.Kind.PICKS_AMONG_DUPLICATES,
                    "picks " + picked + " by value, not by arrival, where a key has several rows",
                    grouping.repeatedKeys());
        }
        AggregateColumns columns =
                new AggregateColumns(stage, grouping, List.copyOf(calls.values()), distinctCountsNull);
        return calls.entrySet().stream()
                .map(call -> columns.of(call.getKey(), call.getValue()))
                .toList();
    }

    private void output(
            Lowering stage,
            Aggregator.Groups groups,
            Map<String, String> keyFields,
            Map<String, Expression> expressions) {
        Relation rows = groups.rows();
        Scope scope = groups.scope();
        List<Scope.Bound> fields = new ArrayList<>();
        keyFields.forEach((name, held) -> {
            Scope.Bound key = named(rows, held, name);
            fields.add(key);
            if (!scope.has(name)) {
                scope.add(List.of(name), key.field(), key.columns());
            }
        });
        Map<String, Expression> rewritten =
                ImmutableMap.copyOf(Maps.transformValues(expressions, value -> value.with(groups.over(value.tree()))));
        Computation perGroup = new Computation(stage, rows, scope, false)
                .withWindows(List.copyOf(rewritten.values()), rows.schema().names());
        Iterator<String> computed = rows.schema()
                .names()
                .listIterator(Set.copyOf(keyFields.values()).size());
        for (Config.Pair item : aggregates) {
            String name = item.key().value();
            Expression value = rewritten.get(name);
            if (value == null) {
                fields.add(named(rows, computed.next(), name));
            } else if (groups.areGrouped(stage, value, scope)) {
                perGroup.field(name, value).ifPresent(fields::add);
            }
        }
        if (!stage.hasFailed()) {
            stage.output(Ports.MAIN, perGroup.select(Ports.MAIN, perGroup.checked(), fields));
        }
    }

    private static Scope.Bound named(Relation rows, String field, String name) {
        return new Scope.Bound(rows.field(field).orElseThrow().withName(name), rows.columns(field));
    }

    private void checkNames(Lowering stage, List<GroupKey> keys) {
        Set<String> names = new HashSet<>();
        keys.stream()
                .map(GroupKey::name)
                .filter(name -> !names.add(name.value()))
                .forEach(name -> stage.error(name.span(), "lists field '" + name + "' twice in groupByFields", null));
        aggregates.stream()
                .map(Config.Pair::key)
                .filter(name -> !names.add(name.value()))
                .forEach(name -> stage.error(
                        name.span(), "has two output fields named '" + name + "'", "Give the aggregate another name."));
    }
}
