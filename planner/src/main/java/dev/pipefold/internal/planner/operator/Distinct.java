package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Grouping;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import java.util.List;

/**
 * Gives each combination of some fields once, and drops the other fields.
 *
 * @param fields in the output's order; none means all
 */
public record Distinct(List<Text> fields) implements Operator {
    static Distinct configure(Config config) {
        config.ignore("numPartitions");
        return new Distinct(config.list("fields"));
    }

    @Override
    public void lower(Lowering stage) {
        Keys keys = new Keys(stage);
        List<Text> kept = keys.orAll(fields);
        keys.check(kept, "fields");
        if (stage.hasFailed()) {
            return;
        }
        Relation input = stage.input();
        Grouping grouping = new Grouping(stage, input, kept);
        stage.output(
                Ports.MAIN,
                grouping.groups(),
                input.schema()
                        .withFields(kept.stream()
                                .map(name -> input.field(name.value()).orElseThrow())
                                .toList()),
                grouping.keyValues());
    }
}
