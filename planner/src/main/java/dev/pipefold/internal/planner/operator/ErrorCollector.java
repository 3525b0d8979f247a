package dev.pipefold.internal.planner.operator;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.lower.Input;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Rejections;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SetOperations;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Appends to the rows of error ports why each was rejected, a code, and the name of the stage that rejected it. With a {@code rowField}, that field holds each row as JSON text. */
public record ErrorCollector(
        @Nullable Text messageField,
        @Nullable Text codeField,
        @Nullable Text stageField,
        @Nullable Text rowField) implements Operator {

    static ErrorCollector configure(Config config) {
        return new ErrorCollector(
                config.text("messageField").orElse(null),
                config.text("codeField").orElse(null),
                config.text("stageField").orElse(null),
                config.text("rowField").orElse(null));
    }

    @Override
    public void lower(Lowering stage) {
        stage.inputs().forEach(input -> check(stage, input));
        if (stage.hasFailed()) {
            return;
        }
        boolean alone = stage.inputs().size() == 1;
        List<Input> explained = stage.inputs().stream()
                .map(input -> new Input(
                        input.name(),
                        explain(
                                stage,
                                input,
                                alone ? "" : requireNonNull(input.origin()).node())))
                .toList();
        stage.output(Ports.MAIN, new SetOperations(stage).combine(SetOperations.Kind.UNION, explained, ""));
    }

    private void check(Lowering stage, Input input) {
        Input.Origin origin = requireNonNull(input.origin());
        if (!origin.port().equals(Ports.ERROR)) {
            stage.error(
                    input.name().span(),
                    "collects rejected rows, but '" + input.name() + "' is no error port",
                    "Read '" + origin.node() + "." + Ports.ERROR + "'.");
            return;
        }
        Set<String> taken =
                new HashSet<>(rowField == null ? input.rows().schema().names() : List.of(rowField.value()));
        Stream.of(messageField, codeField, stageField)
                .filter(Objects::nonNull)
                .filter(name -> !taken.add(name.value()))
                .forEach(name -> stage.error(
                        name.span(),
                        "would have two fields named '" + name + "' in the rows of '" + input.name() + "'",
                        "Choose another name."));
    }

    private Relation explain(Lowering stage, Input input, String suffix) {
        Input.Origin origin = requireNonNull(input.origin());
        Expressions expressions = stage.expressions();
        Rejections rejections = origin.rejections();
        Schema schema = input.rows().schema();
        List<Field> fields = new ArrayList<>(schema.fields());
        RelBuilder rows =
                stage.from(messageField == null ? input.rows().piece() : rejections.withMessages(expressions));
        List<RexNode> columns =
                new ArrayList<>(rows.fields().subList(0, schema.columns().size()));
        if (rowField != null) {
            fields = new ArrayList<>(List.of(new Field(rowField.value(), Type.Simple.STRING, false)));
            columns = new ArrayList<>(
                    List.of(new RowAsJson(stage.expressions(rowField), columns.iterator()).object(schema.fields())));
        }
        if (messageField != null) {
            fields.add(new Field(messageField.value(), Type.Simple.STRING, false));
            columns.add(Util.last(rows.fields()));
        }
        if (codeField != null) {
            fields.add(new Field(codeField.value(), Type.Simple.INT, false));
            columns.add(expressions.call(
                    Conversion.CAST,
                    Type.Simple.INT,
                    expressions.integer(rejections.cause().code())));
        }
        if (stageField != null) {
            fields.add(new Field(stageField.value(), Type.Simple.STRING, false));
            columns.add(expressions.string(origin.node()));
        }
        return stage.select(suffix, rows, schema.withFields(fields), columns);
    }
}
