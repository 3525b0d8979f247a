package dev.pipefold.internal.planner.operator;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.SortField;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.facts.UniqueColumns;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ordering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Piece;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one whole row for each key: the first by the filter's field or by an order, and then by the other fields.
 *
 * <pre>
 * SELECT ... FROM (SELECT ..., ROW_NUMBER() OVER (PARTITION BY id ORDER BY price DESC, name) AS place FROM input) WHERE place = 1
 * </pre>
 *
 * @param uniqueFields none means all
 */
public record Deduplicate(List<Text> uniqueFields, @Nullable Preference filterOperation, List<SortField> orderBy)
        implements Operator {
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
                            "For several, write a list such as orderBy: [day desc, id].");
        }
        List<SortField> orderBy = config.order("orderBy");
        if (!orderBy.isEmpty() && !filters.isEmpty()) {
            config.problems()
                    .error(
                            orderBy.get(0).written().span(),
                            config.subject() + " takes 'filterOperation' or 'orderBy', not both");
        }
        return new Deduplicate(
                uniqueFields,
                filters.stream()
                        .findFirst()
                        .flatMap(filter -> preference(config, filter))
                        .orElse(null),
                orderBy);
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
        Relation input = stage.input();
        Ordering ordering = new Ordering(stage, input);
        List<Ordering.Key> listed = ordering.keysOf(orderBy, "orderBy");
        if (stage.hasFailed()) {
            return;
        }
        if (unique.size() == input.schema().fields().size()) {
            new Distinct(List.of()).lower(stage);
            return;
        }
        stage.note(
                Concern.Kind.PICKS_AMONG_DUPLICATES,
                "keeps " + winner() + " where a key has several rows",
                keys.repeated(unique));
        List<RexNode> partition = unique.stream()
                .flatMap(field -> input.columns(field.value()).stream())
                .toList();
        Piece kept = stage.step(
                "",
                ordering.topOfEach(
                        partition,
                        filterOperation == null ? listed : order(ordering, filterOperation),
                        0,
                        OptionalLong.of(1)));
        stage.environment().facts().unique().declare(kept, UniqueColumns.columnsAmong(partition));
        stage.output(Ports.MAIN, new Relation(input.schema(), kept));
    }

    /** The greatest record or union is the last in ascending order, where a null inside it is greater than any value. */
    private static List<Ordering.Key> order(Ordering ordering, Preference preference) {
        boolean descending = preference.choice().takesGreatest();
        List<Ordering.Key> keys = new ArrayList<>();
        ordering.keysOf(preference.field().value(), descending, false)
                .forEach(key -> keys.add(
                        new Ordering.Key(key.value(), descending, descending && !keys.isEmpty(), key.nullable())));
        return keys;
    }

    private String winner() {
        return !orderBy.isEmpty()
                ? "the first row by "
                        + orderBy.stream()
                                .map(item -> "'" + item.written() + "'")
                                .collect(joining(", "))
                : filterOperation == null
                        ? "the row whose other fields are least"
                        : "the row with the %s '%s'"
                                .formatted(
                                        filterOperation.choice().takesGreatest() ? "greatest" : "least",
                                        filterOperation.field());
    }
}
