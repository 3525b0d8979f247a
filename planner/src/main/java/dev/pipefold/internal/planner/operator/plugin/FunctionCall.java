package dev.pipefold.internal.planner.operator.plugin;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.TypeNames;
import dev.pipefold.internal.planner.expression.Computation;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.function.PluginFunction;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.operator.Operator;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.spi.operator.SqlFunction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.calcite.rex.RexNode;

/** Computes one field with a plugin's SQL function of some expressions. */
record FunctionCall(Text field, SqlFunction function, List<Text> arguments) implements Operator {
    @Override
    public void lower(Lowering stage) {
        Type.Scalar type = resultType();
        Computation computation = new Computation(stage, stage.input(), Scope.of(stage.input()), false);
        List<RexNode> operands = arguments.stream()
                .flatMap(argument -> operand(stage, computation, argument).stream())
                .toList();
        if (stage.hasFailed()) {
            return;
        }
        Relation rows = computation.accepted();
        RexNode result = stage.expressions(field)
                .call(
                        new PluginFunction(function.name(), new TreeMap<>(function.templates())),
                        type,
                        operands.stream().map(computation::placed).toArray(RexNode[]::new));
        Map<String, Scope.Bound> output = new LinkedHashMap<>();
        rows.schema()
                .fields()
                .forEach(next -> output.put(next.name(), new Scope.Bound(next, rows.columns(next.name()))));
        output.put(field.value(), new Scope.Bound(new Field(field.value(), type, true), List.of(result)));
        stage.output(
                Ports.MAIN,
                stage.from(rows),
                rows.schema()
                        .withFields(
                                output.values().stream().map(Scope.Bound::field).toList()),
                output.values().stream()
                        .flatMap(bound -> bound.columns().stream())
                        .toList());
    }

    private Optional<RexNode> operand(Lowering stage, Computation computation, Text argument) {
        Optional<Scope.Bound> bound = Expression.parse(
                        stage, argument, name -> stage.input().field(name).isPresent())
                .flatMap(parsed -> computation.field(field.value(), parsed));
        if (bound.isPresent() && !(bound.get().field().type() instanceof Type.Scalar)) {
            stage.error(
                    argument.span(),
                    "cannot pass " + argument + " to " + function.name() + ", since it is a record or a union",
                    null);
        }
        return bound.map(value -> value.columns().get(0));
    }

    private Type.Scalar resultType() {
        return TypeNames.parse(new Text(function.resultType(), field.span()), Type.Storage.ENGINE, new Problems())
                .map(Type.Scalar.class::cast)
                .orElseThrow(() -> new IllegalArgumentException(
                        function.name() + " gives '" + function.resultType() + "', which is no type"));
    }
}
