package dev.pipefold.internal.planner.operator.wrangler;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.TextFunction;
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
import dev.pipefold.internal.planner.schema.Types;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** The columns of a row as a recipe changes them. */
public final class Sheet {
    /** What Wrangler's trims remove. */
    private static final String WHITE_SPACE =
            " \t\n\u000B\f\r\u0085\u00A0\u1680\u180E\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000";

    private static final Type.Decimal UNSCALED = new Type.Decimal(38, 18);

    private final Lowering stage;
    private final SharedValues values;
    private final TypeChanges types;
    private final @Nullable Schema declared;
    private final List<Slot> slots = new ArrayList<>();

    /** The wrangled rows: the input's columns and more, the output's columns among these, and what rejects a row. */
    public record Result(Relation rows, Schema schema, List<RexNode> columns, List<Violation> violations) {}

    /** Starts from some of the input's fields. */
    public Sheet(Lowering stage, List<Field> fields, @Nullable Schema declared) {
        this.stage = stage;
        this.values = new SharedValues(stage, stage.input());
        this.types = new TypeChanges(stage, values);
        this.declared = declared;
        fields.forEach(field -> slots.add(new Slot(field, stage.input().columns(field.name()), null)));
    }

    public void apply(Directive.Line line) {
        Directive directive = line.directive();
        Text at = line.text();
        if (directive instanceof Directive.Rename rename) {
            lookUp(rename.column(), at).ifPresent(index -> rename(index, rename.name(), at));
        } else if (directive instanceof Directive.Drop drop) {
            drop.columns().forEach(column -> lookUp(column, at).ifPresent(slots::remove));
        } else if (directive instanceof Directive.Keep keep) {
            keep.columns().stream()
                    .filter(column -> !Slots.names(slots).contains(column))
                    .forEach(column -> warnOfMissing(column, at));
            slots.removeIf(slot -> !keep.columns().contains(slot.name()));
        } else if (directive instanceof Directive.Copy copy) {
            require(copy.source(), at).ifPresent(index -> copy(index, copy, at));
        } else if (directive instanceof Directive.Swap swap) {
            OptionalInt left = require(swap.left(), at);
            OptionalInt right = require(swap.right(), at);
            left.ifPresent(index -> setName(index, swap.right()));
            right.ifPresent(index -> setName(index, swap.left()));
        } else if (directive instanceof Directive.Merge merge) {
            merge(merge, at);
        } else if (directive instanceof Directive.Fill fill) {
            fill(fill, at);
        } else if (directive instanceof Directive.SetType setType) {
            lookUp(setType.column(), at).ifPresent(index -> {
                Slot changed = types.change(
                        slots.get(index), typeFor(slots.get(index), setType), setType.rounding(), at.span());
                setType.mostDigits().ifPresent(digits -> types.rejectMoreDigits(changed, digits));
                slots.set(index, changed);
            });
        } else if (directive instanceof Directive.Edit edit) {
            lookUp(edit.column(), at).ifPresent(index -> slots.set(index, edited(slots.get(index), edit.kind())));
        } else if (directive instanceof Directive.CleanseNames) {
            slots.replaceAll(slot ->
                    slot.named(slot.name().trim().toLowerCase(Locale.ROOT).replaceAll("[^a-zA-Z0-9_]", "_")));
        } else if (directive instanceof Directive.ChangeCase change) {
            slots.replaceAll(slot -> slot.named(
                    change.toUpper()
                            ? slot.name().toUpperCase(Locale.ROOT)
                            : slot.name().toLowerCase(Locale.ROOT)));
        } else if (directive instanceof Directive.SetHeaders headers) {
            IntStream.range(0, Math.min(slots.size(), headers.names().size()))
                    .forEach(index -> setName(index, headers.names().get(index)));
        }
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

    private void rename(int index, String name, Text at) {
        if (Slots.find(slots, name, 0).orElse(index) != index) {
            stage.error(at.span(), "has a column '" + name + "' already, in '" + at + "'", "Drop it first.");
        }
        setName(index, name);
    }

    private void copy(int source, Directive.Copy copy, Text at) {
        OptionalInt destination = Slots.find(slots, copy.destination(), 0);
        if (destination.isEmpty()) {
            slots.add(slots.get(source).named(copy.destination()));
        } else if (copy.force() || destination.getAsInt() == source) {
            slots.set(
                    destination.getAsInt(),
                    slots.get(source).named(slots.get(destination.getAsInt()).name()));
        } else {
            stage.error(
                    at.span(),
                    "has a column '" + copy.destination() + "' already, in '" + at + "'",
                    "End the directive with 'true' to overwrite it.");
        }
    }

    private void merge(Directive.Merge merge, Text at) {
        OptionalInt first = lookUp(merge.first(), at);
        OptionalInt second = lookUp(merge.second(), at);
        if (first.isPresent() && second.isPresent()) {
            List<RexNode> parts =
                    new ArrayList<>(List.of(mergedText(first.getAsInt(), at), mergedText(second.getAsInt(), at)));
            if (!merge.separator().isEmpty()) {
                parts.add(1, stage.expressions().string(merge.separator()));
            }
            slots.add(
                    computed(merge.destination(), "merged", stage.expressions().concat(parts), false));
        }
    }

    private RexNode mergedText(int index, Text at) {
        Slot text = types.change(slots.get(index), Type.Simple.STRING, RoundingMode.UNNECESSARY, at.span());
        Expressions expressions = stage.expressions();
        return text.field().nullable() ? expressions.coalesce(text.value(), expressions.string("null")) : text.value();
    }

    private void fill(Directive.Fill fill, Text at) {
        Expressions expressions = stage.expressions();
        RexNode value = expressions.string(fill.value());
        OptionalInt index = Slots.find(slots, fill.column(), 0);
        if (index.isEmpty()) {
            slots.add(computed(
                    fill.column(), "filled", expressions.call(Conversion.CAST, Type.Simple.STRING, value), false));
            return;
        }
        Slot slot = slots.get(index.getAsInt());
        if (slot.isString()) {
            RexNode hasText = expressions.not(TypeChanges.isEmpty(expressions, slot.value()));
            slots.set(
                    index.getAsInt(),
                    computed(
                            slot.name(),
                            "filled",
                            expressions.choose(
                                    Type.Simple.STRING, List.of(new Expressions.When(hasText, slot.value())), value),
                            false));
        } else if (!(slot.field().type() instanceof Type.Scalar) || slot.field().type() instanceof Type.Container) {
            stage.error(
                    at.span(),
                    "cannot fill column '%s' of type %s"
                            .formatted(slot.name(), slot.field().type()),
                    null);
        } else if (slot.fill() == null && slot.field().nullable()) {
            slots.set(index.getAsInt(), new Slot(slot.field(), slot.columns(), value));
        }
    }

    private Slot edited(Slot slot, Directive.Edit.Kind kind) {
        if (slot.isString()) {
            return computed(
                    slot.name(),
                    kind.name().toLowerCase(Locale.ROOT),
                    edit(slot.name(), slot.value(), kind),
                    slot.field().nullable());
        }
        RexNode fill = slot.fill();
        return fill == null
                ? slot
                : new Slot(slot.field(), slot.columns(), values.share(edit(slot.name(), fill, kind), slot.name()));
    }

    private RexNode edit(String name, RexNode text, Directive.Edit.Kind kind) {
        Expressions expressions = stage.expressions();
        TextFunction function = switch (kind) {
            case UPPERCASE -> TextFunction.UPPER;
            case LOWERCASE -> TextFunction.LOWER;
            case TRIM -> TextFunction.TRIM_BOTH;
            case LTRIM -> TextFunction.TRIM_START;
            case RTRIM -> TextFunction.TRIM_END;
        };
        RexNode argument = function == TextFunction.UPPER || function == TextFunction.LOWER
                ? stage.message()
                        .text("cannot change the letter case of field '" + name + "': ")
                        .build()
                : expressions.string(WHITE_SPACE);
        return expressions.call(function, Type.Simple.STRING, text, argument);
    }

    /** Wrangler's decimals need no scale, and a column does. */
    private Type typeFor(Slot slot, Directive.SetType directive) {
        if (!directive.type().equals(Type.Decimal.BARE)) {
            return directive.type();
        }
        Stream<Field> declaredTwin = Stream.ofNullable(declared)
                .flatMap(schema -> schema.fields().stream())
                .filter(field -> field.name().equalsIgnoreCase(slot.name()));
        return Stream.concat(Stream.of(slot.field()), declaredTwin)
                .map(Field::type)
                .filter(Type.Decimal.class::isInstance)
                .findFirst()
                .orElse(Types.isInteger(slot.field().type()) ? new Type.Decimal(19, 0) : UNSCALED);
    }

    private Slot computed(String name, String how, RexNode value, boolean nullable) {
        return Slot.of(name, values.share(value, name + "_" + how), nullable);
    }

    private void setName(int index, String name) {
        slots.set(index, slots.get(index).named(name));
    }

    /** Finds a column for a directive that does nothing without it. */
    private OptionalInt lookUp(String name, Text at) {
        OptionalInt index = Slots.find(slots, name, 0);
        if (index.isEmpty()) {
            warnOfMissing(name, at);
        }
        return index;
    }

    private OptionalInt require(String name, Text at) {
        OptionalInt index = Slots.find(slots, name, 0);
        if (index.isEmpty()) {
            stage.error(
                    at.span(),
                    "has no column '" + name + "' for '" + at + "'",
                    Suggestions.hint(name, "columns", Slots.names(slots)));
        }
        return index;
    }

    private void warnOfMissing(String name, Text at) {
        stage.warning(
                at.span(),
                "has no column '" + name + "' for '" + at + "'",
                Suggestions.hint(name, "columns", Slots.names(slots)));
    }
}
