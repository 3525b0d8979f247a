package dev.pipefold.internal.planner.operator.wrangler;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SharedValues;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** The columns of a row as a recipe changes them. */
public final class Sheet {

    private final Lowering stage;
    private final SharedValues values;
    private final TypeChanges types;
    private final @Nullable Schema declared;
    private final List<Slot> slots = new ArrayList<>();
    private Text line;

    /** The wrangled rows: the input's columns and more, the output's columns among these, and what rejects a row. */
    public record Result(Relation rows, Schema schema, List<RexNode> columns, List<Violation> violations) {}

    /** Starts from some of the input's fields. */
    public Sheet(Lowering stage, List<Field> fields, @Nullable Schema declared) {
        this.stage = stage;
        this.values = new SharedValues(stage, stage.input());
        this.types = new TypeChanges(stage, values);
        this.declared = declared;
        this.line = stage.name();
        fields.forEach(field -> slots.add(new Slot(field, stage.input().columns(field.name()), null)));
    }

    public void apply(Directive.Line directive) {
        line = directive.text();
        directive.action().accept(this);
    }

    /** Fits the columns to the declared schema, if there is one. Problems with that are reported at {@code span}. */
    public Result finish(Span span) {
        OutputFit fit = new OutputFit(stage, types, slots, span);
        List<Slot> output = declared == null ? fit.ownColumns() : fit.declaredColumns(declared);
        Relation rows = values.build();
        return new Result(
                rows,
                stage.input()
                        .schema()
                        .withFields(output.stream().map(Slot::field).toList()),
                output.stream()
                        .flatMap(slot -> slot.columns().stream())
                        .map(values::placed)
                        .toList(),
                types.violations().stream()
                        .map(next -> new Violation(
                                values.placed(next.holds()),
                                values.placed(next.holdsNot()),
                                values.placed(next.message())))
                        .toList());
    }

    Lowering stage() {
        return stage;
    }

    Expressions sql() {
        return stage.expressions();
    }

    TypeChanges types() {
        return types;
    }

    /** For a directive to change. */
    List<Slot> slots() {
        return slots;
    }

    Optional<Field> declared(String name) {
        return Stream.ofNullable(declared)
                .flatMap(schema -> schema.fields().stream())
                .filter(field -> field.name().equalsIgnoreCase(name))
                .findFirst();
    }

    Slot computed(String name, String how, RexNode value, boolean nullable) {
        return Slot.of(name, values.share(value, name + "_" + how), nullable);
    }

    Slot changed(Slot slot, Type type, RoundingMode rounding) {
        return types.change(slot, type, rounding, line.span());
    }

    /** The column with its text edited. In a column of another type, that is only what fills its nulls. */
    Slot withText(Slot slot, String how, UnaryOperator<RexNode> edit) {
        if (slot.isString()) {
            return computed(
                    slot.name(), how, edit.apply(slot.value()), slot.field().nullable());
        }
        RexNode fill = slot.fill();
        return fill == null
                ? slot
                : new Slot(slot.field(), slot.columns(), values.share(edit.apply(fill), slot.name()));
    }

    void setName(int index, String name) {
        slots.set(index, slots.get(index).named(name));
    }

    void update(String name, UnaryOperator<Slot> change) {
        lookUp(name).ifPresent(index -> slots.set(index, change.apply(slots.get(index))));
    }

    OptionalInt find(String name) {
        return Slots.find(slots, name, 0);
    }

    /** Finds a column for a directive that does nothing without it. */
    OptionalInt lookUp(String name) {
        if (find(name).isEmpty()) {
            warnOfMissing(name);
        }
        return find(name);
    }

    OptionalInt require(String name) {
        if (find(name).isEmpty()) {
            error(
                    "has no column '" + name + "' for '" + line + "'",
                    Suggestions.hint(name, "columns", Slots.names(slots)));
        }
        return find(name);
    }

    void warnOfMissing(String name) {
        stage.warning(
                line.span(),
                "has no column '" + name + "' for '" + line + "'",
                Suggestions.hint(name, "columns", Slots.names(slots)));
    }

    void error(String predicate, @Nullable String hint) {
        stage.error(line.span(), predicate, hint);
    }

    void errorInLine(String predicate, @Nullable String hint) {
        error(predicate + ", in '" + line + "'", hint);
    }
}
