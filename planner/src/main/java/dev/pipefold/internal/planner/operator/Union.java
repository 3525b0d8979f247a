package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.lower.Alignment;
import dev.pipefold.internal.planner.lower.Input;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.SetOperations;
import dev.pipefold.internal.planner.schema.Types;
import java.util.List;

/** UNION ALL, INTERSECT or EXCEPT of two or more inputs, whose fields are matched by name. */
public record Union(SetOperations.Kind operation, boolean fillMissing, boolean widen) implements Operator {
    static Union configure(Config config) {
        return new Union(
                config.choice("operation", SetOperations.Kind.UNION),
                config.flag("fillMissing", false),
                config.flag("widen", false));
    }

    @Override
    public void lower(Lowering stage) {
        List<Input> inputs = new Alignment(stage, fillMissing, widen).of(stage.inputs());
        Input first = inputs.get(0);
        if (stage.inputs().size() < 2) {
            stage.error(
                    first.name().span(),
                    "needs two or more inputs",
                    "Write them as a list: input: [" + first.name() + ", other]");
        }
        if (operation != SetOperations.Kind.UNION) {
            first.rows().schema().fields().stream()
                    .filter(Types::holdsContainer)
                    .forEach(
                            field -> stage.error(
                                    first.name().span(),
                                    "cannot compare field '%s' of type %s".formatted(field.name(), field.type()),
                                    "Arrays and maps are never compared, so intersect and except need a Projection to drop them first."));
        }
        stage.output(Ports.MAIN, new SetOperations(stage).combine(operation, inputs, ""));
    }
}
