package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.function.CalendarFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.calcite.rex.RexNode;

/** Gives inputs the same fields and types, as far as it may: null for a field that one lacks, and the narrowest type that holds every value. */
public record Alignment(Lowering stage, boolean fillsMissing, boolean widens) {
    public List<Input> of(List<Input> inputs) {
        Map<String, Field> wanted = new LinkedHashMap<>();
        inputs.forEach(input -> input.rows()
                .schema()
                .fields()
                .forEach(field -> wanted.merge(
                        field.name(),
                        field,
                        (one, other) -> widens
                                ? holdingBoth(one.type(), other.type())
                                        .map(one::withType)
                                        .orElse(one)
                                : one)));
        return inputs.stream().map(input -> aligned(input, wanted.values())).toList();
    }

    private Input aligned(Input input, Collection<Field> wanted) {
        Relation rows = input.rows();
        List<Field> fields = new ArrayList<>();
        List<RexNode> columns = new ArrayList<>();
        boolean changes = false;
        for (Field target : wanted) {
            Expressions sql =
                    stage.expressions(new Text(target.name(), input.name().span()));
            Field own = rows.field(target.name()).orElse(null);
            if (own == null && fillsMissing) {
                fields.add(target.withNullable(true));
                Column.of(target).forEach(column -> columns.add(sql.typedNull(column.type())));
                changes = true;
            } else if (own != null
                    && widens
                    && !Types.same(own.type(), target.type())
                    && holdingBoth(own.type(), target.type()).equals(Optional.of(target.type()))) {
                fields.add(own.withType(target.type()));
                columns.add(widened(sql, rows.first(own.name()), (Type.Scalar) target.type()));
                changes = true;
            } else if (own != null) {
                fields.add(own);
                columns.addAll(rows.columns(own.name()));
            }
        }
        return changes
                ? new Input(
                        input.name(),
                        stage.select(
                                input.name().value(),
                                stage.from(rows),
                                rows.schema().withFields(fields),
                                columns))
                : input;
    }

    private static RexNode widened(Expressions sql, RexNode value, Type.Scalar type) {
        return type == Type.Simple.DATETIME
                ? sql.call(CalendarFunction.MIDNIGHT, type, value)
                : new Conversions(sql, false).convert(value, type).orElseThrow().value();
    }

    private static Optional<Type> holdingBoth(Type one, Type other) {
        List<Type> both = List.of(one, other);
        if (Types.same(one, other)) {
            return Optional.of(one);
        }
        if (both.stream().allMatch(type -> type == Type.Simple.INT || Types.isFloating(type))) {
            return Optional.of(Type.Simple.DOUBLE);
        }
        if (both.containsAll(List.of(Type.Simple.DATE, Type.Simple.DATETIME))) {
            return Optional.of(Type.Simple.DATETIME);
        }
        return Types.exactCommon(one, other)
                .filter(common -> both.contains(common)
                        || !(common instanceof Type.Decimal decimal)
                        || decimal.precision() <= Type.Decimal.USUAL_LIMIT);
    }
}
