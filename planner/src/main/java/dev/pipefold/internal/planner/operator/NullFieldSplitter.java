package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Schema;
import org.apache.calcite.rex.RexNode;

/** Sends each row to the port {@code null} or {@code nonnull}, by one field. */
public record NullFieldSplitter(Text field, boolean modifySchema) implements Operator {
    private static final String NULL_PORT = "null";
    private static final String NON_NULL_PORT = "nonnull";

    static NullFieldSplitter configure(Config config) {
        config.ignore("schema");
        return new NullFieldSplitter(config.requiredText("field"), config.flag("modifySchema", true));
    }

    @Override
    public void lower(Lowering stage) {
        Relation input = stage.input();
        if (stage.field(input, field).isEmpty()) {
            return;
        }
        Expressions expressions = stage.expressions();
        RexNode value = input.first(field.value());
        Schema narrowed = input.schema()
                .withFields(input.schema().fields().stream()
                        .map(next ->
                                modifySchema && next.name().equals(field.value()) ? next.withNullable(false) : next)
                        .toList());
        stage.outputWhere(NON_NULL_PORT, new Relation(narrowed, input.piece()), expressions.isNotNull(value));
        stage.outputWhere(NULL_PORT, input, expressions.isNull(value));
    }
}
