package dev.pipefold.internal.planner.operator;

import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.lower.Attempts;
import dev.pipefold.internal.planner.lower.ConversionConcerns;
import dev.pipefold.internal.planner.lower.Conversions;
import dev.pipefold.internal.planner.lower.Decimals;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SharedValues;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Fraction;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/** Drops or keeps fields, then converts them, then renames them. All four use the input's names. */
public record Projection(
        List<Text> drop,
        List<Text> keep,
        List<Convert> convert,
        List<Config.Pair> rename,
        boolean rounding,
        boolean lenientBooleans,
        boolean emptyAsNull,
        OnInvalid onInvalid)
        implements Operator {
    /** What a value that does not convert does to its row. */
    public enum OnInvalid {
        REJECT,
        NULL
    }

    /** A field, and the type that it becomes. */
    public record Convert(Text field, Type type) {}

    static Projection configure(Config config) {
        List<Text> drop = config.list("drop");
        List<Text> keep = config.list("keep");
        if (!drop.isEmpty() && !keep.isEmpty()) {
            config.problems()
                    .error(
                            keep.get(0).span(),
                            "a Projection takes 'drop' or 'keep', not both",
                            "List the fields to remove, or those that stay.");
        }
        List<Convert> convert = config.pairs("convert").stream()
                .flatMap(pair -> config.type(pair.value()).map(type -> new Convert(pair.key(), type)).stream())
                .toList();
        return new Projection(
                drop,
                keep,
                convert,
                config.pairs("rename"),
                config.flag("rounding", config.cdapDefaults()),
                config.flag("lenientBooleans", config.cdapDefaults()),
                config.flag("emptyAsNull", false),
                config.choice("onInvalid", OnInvalid.REJECT));
    }

    @Override
    public void lower(Lowering stage) {
        Relation input = stage.input();
        Map<String, Convert> conversions = byField(stage, input, convert, Convert::field, "converts");
        Map<String, Config.Pair> renames = byField(stage, input, rename, Config.Pair::key, "renames");
        List<Field> survivors = survivors(stage, input);
        refuseNameClashes(stage, survivors, renames);

        List<Field> fields = new ArrayList<>();
        List<RexNode> columns = new ArrayList<>();
        SharedValues shared = new SharedValues(stage, input);
        Map<String, RexNode> rounded = roundedExactly(stage, shared);
        Attempts attempts = new Attempts(stage, shared.build());
        for (Field field : survivors) {
            Convert conversion = conversions.get(field.name());
            Config.Pair renamed = renames.get(field.name());
            String name = renamed == null ? field.name() : renamed.value().value();
            if (conversion == null) {
                fields.add(field.withName(name));
                columns.addAll(input.columns(field.name()));
            } else {
                Optional<Conversions.Converted> result = converted(
                        stage,
                        field,
                        conversion,
                        Optional.ofNullable(rounded.get(field.name())).map(shared::placed),
                        attempts);
                boolean addsNulls = emptiesToNull(field)
                        || (onInvalid == OnInvalid.NULL
                                && result.map(Conversions.Converted::converts).isPresent());
                fields.add(new Field(name, conversion.type(), field.nullable() || addsNulls));
                result.map(Conversions.Converted::value).ifPresent(columns::add);
            }
        }
        if (!stage.hasFailed()) {
            attempts.output(input.schema().withFields(fields), columns);
        }
    }

    /** The digits of each decimal quotient that becomes a whole number, by its field. */
    private Map<String, RexNode> roundedExactly(Lowering stage, SharedValues shared) {
        Map<String, RexNode> digits = new HashMap<>();
        Expressions sql = stage.expressions();
        for (Convert next : convert) {
            String name = next.field().value();
            if (stage.input()
                            .field(name)
                            .filter(field -> field.type() == Type.Simple.DOUBLE)
                            .isPresent()
                    && Types.isInteger(next.type())) {
                Decimals decimals = new Decimals(sql, value -> shared.share(value, name + "_part"));
                shared.earlierFraction((RexInputRef) stage.input().first(name))
                        .filter(Fraction::isDecimal)
                        .ifPresent(exact -> digits.put(
                                name,
                                shared.share(
                                        sql.call(
                                                Conversion.DECIMAL_TO_STRING,
                                                Type.Simple.STRING,
                                                shared.share(decimals.roundHalfUp(exact), name + "_rounded")),
                                        name + "_digits")));
            }
        }
        return digits;
    }

    private List<Field> survivors(Lowering stage, Relation input) {
        keep.forEach(name -> stage.field(input, name));
        for (Text name : drop) {
            if (input.field(name.value()).isEmpty()) {
                stage.warning(
                        name.span(),
                        "has no input field '" + name + "' to drop",
                        Suggestions.hint(name.value(), "fields", input.schema().names()));
            }
        }
        Set<String> listed =
                (keep.isEmpty() ? drop : keep).stream().map(Text::value).collect(toSet());
        List<Field> survivors = input.schema().fields().stream()
                .filter(field -> listed.contains(field.name()) != keep.isEmpty())
                .toList();
        if (survivors.isEmpty() && !drop.isEmpty()) {
            stage.error(drop.get(0).span(), "drops every field", "A row needs at least one field.");
        }
        return survivors;
    }

    private static <T> Map<String, T> byField(
            Lowering stage, Relation input, List<T> items, Function<T, Text> fieldOf, String verb) {
        Map<String, T> found = new HashMap<>();
        for (T item : items) {
            Text field = fieldOf.apply(item);
            if (stage.field(input, field).isPresent() && found.putIfAbsent(field.value(), item) != null) {
                stage.error(field.span(), verb + " field '" + field + "' twice", null);
            }
        }
        return found;
    }

    private static void refuseNameClashes(Lowering stage, List<Field> survivors, Map<String, Config.Pair> renames) {
        Set<String> taken = new HashSet<>(survivors.stream().map(Field::name).toList());
        taken.removeAll(renames.keySet());
        for (Field field : survivors) {
            Config.Pair renamed = renames.get(field.name());
            if (renamed != null && !taken.add(renamed.value().value())) {
                stage.error(
                        renamed.value().span(),
                        "would have two fields named '" + renamed.value() + "'",
                        "Drop or rename the other one.");
            }
        }
    }

    private boolean emptiesToNull(Field field) {
        return emptyAsNull && field.type() == Type.Simple.STRING;
    }

    private Optional<Conversions.Converted> converted(
            Lowering stage, Field field, Convert conversion, Optional<RexNode> digits, Attempts attempts) {
        Expressions expressions = stage.expressions(conversion.field());
        RexNode value = stage.input().first(field.name());
        if (emptiesToNull(field)) {
            value = expressions.when(
                    expressions.not(expressions.equal(
                            expressions.call(TextFunction.LENGTH, Type.Simple.LONG, value), expressions.integer(0))),
                    value);
        }
        Optional<Conversions.Converted> result =
                field.type() instanceof Type.Scalar && conversion.type() instanceof Type.Scalar target
                        ? new Conversions(expressions, lenientBooleans).convert(value, target)
                        : Optional.empty();
        String what = "field '%s' from %s to %s".formatted(field.name(), field.type(), conversion.type());
        if (result.isEmpty()) {
            boolean viaText = Types.isNumber(field.type())
                    && (Types.isNumber(conversion.type()) || conversion.type() == Type.Simple.BOOLEAN);
            stage.error(
                    conversion.field().span(),
                    "cannot convert " + what,
                    viaText
                            ? "Convert it to string first: a second Projection then rejects the values that do not fit."
                            : null);
            return Optional.empty();
        }
        if (Conversions.rounds(field.type(), conversion.type()) && !rounding) {
            stage.error(
                    conversion.field().span(),
                    "would have to round to convert " + what,
                    "Add 'rounding: true' to allow it.");
        }
        new ConversionConcerns(stage, stage.input().piece(), "field '" + field.name() + "'")
                .note(value, result.get(), onInvalid == OnInvalid.REJECT);
        if (digits.isPresent()) {
            RexNode whole = new Conversions(expressions, false)
                    .convert(digits.get(), Expressions.typeOf(result.get().value()))
                    .orElseThrow()
                    .value();
            result = Optional.of(new Conversions.Converted(whole, expressions.isNotNull(whole)));
        }
        RexNode converts = result.get().converts();
        if (converts != null && onInvalid == OnInvalid.REJECT) {
            RexNode message = stage.message()
                    .text("cannot convert field '" + field.name() + "' to " + conversion.type() + ": ")
                    .value(value)
                    .build();
            attempts.add(new Attempts.Attempt(
                    field.name() + "_" + conversion.type().tag(),
                    value,
                    result.get().value(),
                    converts,
                    message));
        }
        return result;
    }
}
