package dev.pipefold.internal.planner.operator;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Grouping;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;

/** Gives one row for each combination of some fields: those fields, and then aggregates of the group's rows. */
public record GroupByAggregate(List<Text> groupByFields, List<Item> aggregates, boolean distinctCountsNull)
        implements Operator {
    /** One {@code alias:function(field)}. */
    public record Item(Text alias, AggregateFunction function, Text field) {
        public boolean countsRows() {
            return function == AggregateFunction.COUNT && field.value().equals("*");
        }
    }

    static GroupByAggregate configure(Config config) {
        config.ignore("numPartitions");
        return new GroupByAggregate(
                config.requiredList("groupByFields"),
                config.requiredCalls("aggregates").stream()
                        .flatMap(call -> item(config, call).stream())
                        .toList(),
                config.flag("distinctCountsNull", config.cdapDefaults()));
    }

    private static Optional<Item> item(Config config, Config.Call call) {
        Optional<AggregateFunction> function =
                AggregateFunction.named(call.function().value());
        if (function.isEmpty()) {
            reportUnknown(config, call.function());
        }
        return function.map(known -> new Item(call.name(), known, call.argument()));
    }

    private static void reportUnknown(Config config, Text function) {
        String name = function.value().toLowerCase(Locale.ROOT);
        String refusal = config.subject() + " cannot compute " + function + ": ";
        if (name.matches("collect(list|set)(if)?")) {
            config.problems()
                    .error(
                            function.span(),
                            refusal + "engines share no way to build an array",
                            "concat and concatDistinct join strings.");
        } else if (name.endsWith("if")
                && AggregateFunction.named(name.replaceFirst("if\\z", "")).isPresent()) {
            config.problems()
                    .error(
                            function.span(),
                            refusal + "its condition is JEXL, which has no SQL form",
                            "Derive a field with CASE WHEN condition THEN value END, and aggregate that.");
        } else {
            config.problems()
                    .error(
                            function.span(),
                            config.subject() + " has no aggregate function '" + function + "'",
                            Suggestions.hint(
                                    function.value(),
                                    "functions",
                                    Stream.of(AggregateFunction.values())
                                            .map(String::valueOf)
                                            .toList()));
        }
    }

    @Override
    public void lower(Lowering stage) {
        Keys keys = new Keys(stage);
        keys.check(groupByFields, "groupByFields");
        checkAggregates(stage);
        if (stage.hasFailed()) {
            return;
        }
        Relation input = stage.input();
        Grouping grouping = new Grouping(stage, groupByFields);
        AggregateColumns computed = new AggregateColumns(stage, grouping, this);
        List<Field> fields = new ArrayList<>();
        List<RexNode> columns = new ArrayList<>(grouping.keyValues());
        groupByFields.forEach(name -> fields.add(input.field(name.value()).orElseThrow()));
        for (Item item : aggregates) {
            Field result = item.countsRows()
                    ? new Field("*", Type.Simple.LONG, false)
                    : item.function()
                            .resultFor(input.field(item.field().value()).orElseThrow());
            fields.add(result.withName(item.alias().value()));
            columns.addAll(computed.of(item));
        }
        notePicks(stage, keys);

        RelBuilder groups = stage.environment().workspace().from(grouping.tree());
        if (!computed.overflows().isEmpty()) {
            Piece totals = stage.step("groups", groups.build());
            stage.failIfAny(totals, computed.overflows());
            groups = stage.from(totals);
        }
        stage.output(Ports.MAIN, groups, input.schema().withFields(fields), columns);
    }

    private void checkAggregates(Lowering stage) {
        Set<String> names = new HashSet<>();
        groupByFields.forEach(key -> names.add(key.value()));
        for (Item item : aggregates) {
            if (!names.add(item.alias().value())) {
                stage.error(
                        item.alias().span(),
                        "has two output fields named '" + item.alias() + "'",
                        "Give the aggregate another name.");
            }
            if (isSqlDistinct(stage, item)) {
                stage.error(
                        item.field().span(),
                        "cannot aggregate '" + item.field() + "'",
                        "Write countDistinct(field), or put a Distinct before this stage.");
            } else if (!item.countsRows()) {
                stage.field(stage.input(), item.field())
                        .ifPresent(field -> item.function()
                                .unmetNeed(field)
                                .ifPresent(need -> stage.error(
                                        item.field().span(),
                                        "needs %s for %s, but field '%s' is %s"
                                                .formatted(need, item.function(), field.name(), field.type()),
                                        field.type() instanceof Type.Simple
                                                ? "A Projection can convert it first."
                                                : null)));
            }
        }
    }

    private static boolean isSqlDistinct(Lowering stage, Item item) {
        String name = item.field().value();
        return name.matches("(?is)distinct[\\s(].*")
                && stage.input().field(name).isEmpty();
    }

    private void notePicks(Lowering stage, Keys keys) {
        Set<AggregateFunction> picks =
                EnumSet.of(AggregateFunction.FIRST, AggregateFunction.LAST, AggregateFunction.ANY);
        String picked = aggregates.stream()
                .filter(item -> picks.contains(item.function()))
                .map(item -> "'" + item.alias() + "'")
                .collect(joining(", "));
        if (!picked.isEmpty()) {
            stage.note(
                    Concern.Kind.PICKS_AMONG_DUPLICATES,
                    "picks " + picked + " by value, not by arrival, where a key has several rows",
                    keys.repeated(groupByFields));
        }
    }
}
