package dev.pipefold.internal.planner.operator;

import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one whole row for each key: the first by the filter's field, and then by the other fields.
 *
 * <pre>
 * SELECT ... FROM (SELECT ..., ROW_NUMBER() OVER (PARTITION BY id ORDER BY price DESC, name) AS place FROM input) WHERE place = 1
 * </pre>
 *
 * @param uniqueFields none means all
 */
public record Deduplicate(List<Text> uniqueFields, @Nullable Preference filterOperation) implements Operator {
    /** CDAP's ways to choose a row. Rows have no order here, so all of them go by the field's value. */
    public enum Choice {
        MAX,
        MIN,
        ANY,
        FIRST,
        LAST;

        public boolean takesGreatest() {
            return this == MAX || this == LAST;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Which of a key's rows to keep. */
    public record Preference(Text field, Choice choice) {}

    static Deduplicate configure(Config config) {
        config.ignore("numPartitions");
        List<Text> uniqueFields = config.list("uniqueFields");
        List<Config.Pair> filters = config.pairs("filterOperation");
        if (filters.size() > 1) {
            config.problems()
                    .error(
                            filters.get(1).key().span(),
                            config.describe("filterOperation") + " takes one field, not " + filters.size(),
                            "Ties are broken by the other fields, in the input's order.");
        }
        return new Deduplicate(
                uniqueFields,
                filters.stream()
                        .findFirst()
                        .flatMap(filter -> preference(config, filter))
                        .orElse(null));
    }

    private static Optional<Preference> preference(Config config, Config.Pair filter) {
        // CDAP's editor writes "First (Deprecated)".
        String word = filter.value().value().strip().replaceFirst("(?s) .*", "");
        Optional<Choice> choice = Stream.of(Choice.values())
                .filter(next -> next.name().equalsIgnoreCase(word))
                .findFirst();
        if (choice.isEmpty()) {
            config.problems()
                    .error(
                            filter.value().span(),
                            config.describe("filterOperation") + " has no function '" + filter.value() + "'",
                            Suggestions.hint(
                                    word,
                                    "functions",
                                    Stream.of(Choice.values())
                                            .map(Choice::toString)
                                            .toList()));
        }
        return choice.map(chosen -> new Preference(filter.key(), chosen));
    }

    @Override
    public void lower(Lowering stage) {
        Keys keys = new Keys(stage);
        List<Text> unique = keys.orAll(uniqueFields);
        keys.check(unique, "uniqueFields");
        if (filterOperation != null) {
            keys.check(List.of(filterOperation.field()), "filterOperation");
            keys.requireOrder(filterOperation.field());
        }
        if (stage.hasFailed()) {
            return;
        }
        Set<String> keyNames = unique.stream().map(Text::value).collect(toSet());
        List<Text> others = keys.orAll(List.of()).stream()
                .filter(name -> !keyNames.contains(name.value()))
                .toList();
        if (others.isEmpty()) {
            new Distinct(List.of()).lower(stage);
            return;
        }
        others.forEach(name -> warnIfUnordered(stage, name));
        stage.note(
                Concern.Kind.PICKS_AMONG_DUPLICATES,
                "keeps " + winner() + " where a key has several rows",
                keys.repeated(unique));

        Relation input = stage.input();
        List<RexNode> partition = keys.equality(unique);
        List<RexNode> order = order(keys, others);
        List<Column> columns = input.schema().columns();
        RelBuilder rows = stage.from(input);
        List<RexNode> ranked = new ArrayList<>(rows.fields().subList(0, columns.size()));
        // Some engines number no rows without an order.
        ranked.add(keys.place(partition, order.isEmpty() ? keys.ascending(unique.get(0)) : order));
        List<String> names = Stream.concat(columns.stream().map(Column::name), Stream.of("place"))
                .toList();
        Piece places = stage.step("ranked", Shapes.project(rows.build(), ranked, names));
        Expressions expressions = stage.expressions();
        stage.outputWhere(
                Ports.MAIN,
                new Relation(input.schema(), places),
                expressions.equal(RexInputRef.of(columns.size(), places.rowType()), expressions.integer(1)));
    }

    private List<RexNode> order(Keys keys, List<Text> others) {
        List<RexNode> order = new ArrayList<>();
        if (filterOperation != null) {
            Text field = filterOperation.field();
            order.addAll(
                    filterOperation.choice().takesGreatest() ? keys.descending(field, true) : keys.ascending(field));
        }
        others.stream()
                .filter(name -> filterOperation == null
                        || !name.value().equals(filterOperation.field().value()))
                .forEach(name -> order.addAll(keys.ascending(name)));
        return order;
    }

    private String winner() {
        return filterOperation == null
                ? "the row whose other fields are least"
                : "the row with the %s '%s'"
                        .formatted(
                                filterOperation.choice().takesGreatest() ? "greatest" : "least",
                                filterOperation.field());
    }

    private static void warnIfUnordered(Lowering stage, Text name) {
        if (!Keys.isOrdered(stage.input().field(name.value()).orElseThrow())) {
            stage.warning(
                    name.span(),
                    "cannot break ties by field '" + name + "', so of rows that differ only there it may keep any",
                    "A table's arrays and maps have no order.");
        }
    }
}
