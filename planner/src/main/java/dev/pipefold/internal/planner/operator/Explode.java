package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.TableFunction;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.Unnest;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.source.JsonElements;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** Gives a row for each element of an array, or for each piece of a string. Null and an empty array keep their row, with null. */
public record Explode(
        Text field, @Nullable Text delimiter, @Nullable Text positionField) implements Operator {
    static Explode configure(Config config) {
        return new Explode(
                config.requiredText("field"),
                config.exactText("delimiter").orElse(null),
                config.text("positionField").orElse(null));
    }

    @Override
    public void lower(Lowering stage) {
        Relation input = stage.input();
        Optional<Type> elementType = stage.field(input, field).flatMap(whole -> elementOf(stage, whole.type()));
        if (positionField != null && input.field(positionField.value()).isPresent()) {
            stage.error(
                    positionField.span(),
                    "would have two fields named '" + positionField + "'",
                    "Choose another name.");
        }
        if (elementType.isEmpty() || stage.hasFailed()) {
            return;
        }
        Expressions sql = stage.expressions(field);
        RexNode whole = input.first(field.value());
        boolean isJson = Expressions.typeOf(whole) instanceof Type.ArrayOf array
                && array.storage().jsonText();
        Type.Scalar given = isJson ? Type.Simple.STRING : (Type.Scalar) elementType.get();
        RexNode call = delimiter == null
                ? sql.call(TableFunction.UNNEST, given, whole)
                : sql.call(TableFunction.UNNEST, given, whole, sql.string(delimiter.value()));
        RelNode unnested = new Unnest(input.piece().scan(), (RexCall) call);
        Relation rows = new Relation(input.schema(), stage.step("elements", Shapes.withSelectLists(unnested)));
        int width = input.piece().rowType().getFieldCount();
        RexNode value = RexInputRef.of(width, rows.piece().rowType());
        Field element = new Field(
                field.value(),
                elementType.get(),
                delimiter == null || input.field(field.value()).orElseThrow().nullable());
        JsonElements decoded = isJson
                ? JsonElements.decode(stage, rows, field, element, value)
                : new JsonElements(rows.piece(), element, List.of(value));
        List<Field> fields = new ArrayList<>();
        List<RexNode> columns = new ArrayList<>();
        for (Field next : input.schema().fields()) {
            boolean isExploded = next.name().equals(field.value());
            fields.add(isExploded ? decoded.field() : next);
            columns.addAll(isExploded ? decoded.columns() : input.columns(next.name()));
        }
        if (positionField != null) {
            fields.add(new Field(positionField.value(), Type.Simple.INT, element.nullable()));
            columns.add(sql.call(
                    Conversion.CAST,
                    Type.Simple.INT,
                    RexInputRef.of(width + 1, rows.piece().rowType())));
        }
        stage.output(Ports.MAIN, stage.from(decoded.rows()), input.schema().withFields(fields), columns);
        stage.note(
                Concern.Kind.MULTIPLIES_ROWS,
                "repeats a row for each element of '" + field + "'",
                new Concern.Unmeasured());
    }

    private Optional<Type> elementOf(Lowering stage, Type whole) {
        if (whole == Type.Simple.STRING && delimiter != null) {
            return Optional.of(whole);
        }
        if (whole instanceof Type.ArrayOf array && delimiter == null) {
            if (array.storage().jsonText()
                    || (array.element() instanceof Type.Scalar && !(array.element() instanceof Type.Container))) {
                return Optional.of(array.element());
            }
            stage.error(
                    field.span(),
                    "cannot explode field '%s': a table's own array needs elements of a simple type, not %s"
                            .formatted(field, array.element()),
                    "Select the array as JSON, and give it the encoding 'json'.");
        } else {
            stage.error(
                    field.span(),
                    "needs an array, or a string and a 'delimiter', but field '%s' is %s%s"
                            .formatted(field, whole, delimiter == null ? "" : " and there is a delimiter"),
                    null);
        }
        return Optional.empty();
    }
}
