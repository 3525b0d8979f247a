package dev.pipefold.internal.planner.plan;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.config.Declared;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.rex.RexNode;

/** Compares the schema that a stage declares with the one that it gives. Order and nullability do not count. */
final class DeclaredSchema {
    private DeclaredSchema() {}

    /** Gives each widened sum the narrower type that is declared for it. The run fails at one that does not fit. */
    static Relation narrowed(Lowering stage, Declared declared, Relation rows) {
        Expressions expressions = stage.expressions();
        List<Field> fields = new ArrayList<>();
        List<RexNode> columns = new ArrayList<>();
        List<Violation> overflows = new ArrayList<>();
        for (Field field : rows.schema().fields()) {
            Type type = declared.schema().field(field.name()).map(Field::type).orElse(field.type());
            if (!Types.isWidenedFrom(field, type)) {
                fields.add(field);
                columns.addAll(rows.columns(field.name()));
                continue;
            }
            RexNode sum = rows.first(field.name());
            Type.Scalar narrow = (Type.Scalar) type;
            RexNode fits = narrow == Type.Simple.INT
                    ? expressions.fitsInt(sum)
                    : expressions.test(Conversion.FITS_DECIMAL, narrow, sum);
            fields.add(field.withType(type).withWidened(false));
            columns.add(expressions.call(Conversion.CAST, narrow, expressions.when(fits, sum)));
            overflows.add(Violation.of(
                    expressions,
                    expressions.and(expressions.isNotNull(sum), expressions.not(fits)),
                    stage.message()
                            .text("has a value in field '" + field.name() + "' that overflows its declared type, "
                                    + type + ": ")
                            .value(sum)
                            .build()));
        }
        stage.failIfAny(rows.piece(), overflows);
        return overflows.isEmpty()
                ? rows
                : stage.select("declared", stage.from(rows), rows.schema().withFields(fields), columns);
    }

    static void compare(Lowering stage, Declared declared, Schema derived) {
        String hint = "The stage gives {"
                + derived.fields().stream().map(Field::toString).collect(joining(", ")) + "}.";
        for (Field field : declared.schema().fields()) {
            Optional<Field> actual = derived.field(field.name());
            if (actual.isEmpty()) {
                stage.error(
                        declared.span(),
                        "declares field '" + field.name() + "' in its schema, but does not give it",
                        hint);
            } else if (!Types.same(field.type(), actual.get().type())) {
                stage.error(
                        declared.span(),
                        "declares field '%s' as %s in its schema, but gives %s"
                                .formatted(
                                        field.name(), field.type(), actual.get().type()),
                        hint);
            }
        }
        derived.names().stream()
                .filter(name -> declared.schema().field(name).isEmpty())
                .forEach(name ->
                        stage.error(declared.span(), "gives field '" + name + "', which its schema lacks", hint));
    }
}
