package dev.pipefold.internal.planner.operator.plugin;

import dev.pipefold.internal.planner.lower.Input;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.spi.operator.Rows;
import dev.pipefold.spi.operator.SqlFunction;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A {@link Relation} as a plugin sees it. */
record PluginRows(PluginStage stage, Input input) implements Rows {
    @Override
    public List<Field> fields() {
        return input.rows().schema().fields().stream()
                .map(field -> new Field(field.name(), field.type().toString(), field.nullable()))
                .toList();
    }

    @Override
    public Optional<Field> field(String name) {
        return stage.lowering()
                .field(input.rows(), stage.places().text(name))
                .map(field -> new Field(field.name(), field.type().toString(), field.nullable()));
    }

    @Override
    public String name() {
        return input.name().value();
    }

    @Override
    public Rows named(String name) {
        return new PluginRows(stage, new Input(stage.places().text(name), input.rows(), input.origin()));
    }

    @Override
    public Ports apply(String operator, Map<String, ?> properties, Rows... moreInputs) {
        List<Input> inputs = Stream.concat(Stream.of(this), Stream.of(moreInputs))
                .map(stage::own)
                .toList();
        return new PluginPorts(stage, operator, stage.step(stage.builtIn(operator, properties), inputs));
    }

    @Override
    public Rows call(String field, SqlFunction function, String... arguments) {
        FunctionCall call = new FunctionCall(
                stage.places().text(field),
                function,
                Stream.of(arguments).map(stage.places()::text).toList());
        return new PluginPorts(stage, function.name(), stage.step(call, List.of(input))).main();
    }

    @Override
    public void reject(String reason) {
        stage.step(new Reject(reason), List.of(input));
    }
}
