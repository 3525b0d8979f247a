package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.SortField;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ordering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.rel.Shapes;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;

/** The operator Top: the first rows of an order, of all rows or of each partition. Ties go by the other fields. */
public record TopRows(List<SortField> orderBy, int limit, List<Text> partitionBy) implements Operator {
    static TopRows configure(Config config) {
        return new TopRows(
                config.requiredList("orderBy").stream().map(SortField::of).toList(),
                config.requiredCount("limit"),
                config.list("partitionBy"));
    }

    @Override
    public void lower(Lowering stage) {
        Relation input = stage.input();
        Ordering ordering = new Ordering(stage, input);
        List<Ordering.Key> keys = ordering.keysOf(orderBy, "orderBy");
        new Keys(stage).check(partitionBy, "partitionBy");
        if (stage.hasFailed()) {
            return;
        }
        List<RexNode> partition = partitionBy.stream()
                .flatMap(field -> input.columns(field.value()).stream())
                .toList();
        RelNode kept = partition.isEmpty()
                ? ordering.top(keys, 0, OptionalLong.of(limit))
                : ordering.topOfEach(partition, keys, 0, OptionalLong.of(limit));
        stage.output(Ports.MAIN, new Relation(input.schema(), stage.step("", Shapes.withSelectLists(kept))));
        List<Text> ranked = Stream.concat(
                        partitionBy.stream(),
                        orderBy.stream().map(item -> item.among(input.schema()).field()))
                .toList();
        if (!ordering.tellsApart(ranked.stream()
                .flatMap(field -> input.columns(field.value()).stream())
                .toList())) {
            stage.note(
                    Concern.Kind.PICKS_AMONG_DUPLICATES,
                    "prefers the row whose other fields are least where rows tie in its order",
                    new Keys(stage).repeated(ranked));
        }
    }

    @Override
    public String displayName() {
        return "Top";
    }
}
