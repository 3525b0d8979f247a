package dev.pipefold.internal.planner.operator;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Declared;
import dev.pipefold.internal.planner.config.StringForms;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.config.schema.SchemaReader;
import dev.pipefold.internal.planner.lower.ConversionConcerns;
import dev.pipefold.internal.planner.lower.Conversions;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SetOperations;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/**
 * Turns columns into rows of name and value. Every output field is a string.
 *
 * <pre>
 * SELECT id, 'w' AS name, w AS value FROM input WHERE w IS NOT NULL UNION ALL SELECT id, 'h', h FROM ...
 * </pre>
 *
 * @param fieldMapping the input fields that each output row repeats, and their names there
 * @param outputSchema fixes the order of the output's fields, and may add some that are always null
 */
public record Normalize(
        List<Config.Pair> fieldMapping,
        List<Normalized> fieldNormalizing,
        @Nullable Declared outputSchema) implements Operator {
    private static final String NORMALIZING = "fieldNormalizing";

    /** An input field, and the output fields that take its name and its value. */
    public record Normalized(Text column, Text nameField, Text valueField) {}

    static Normalize configure(Config config) {
        Value given = config.valueUnlessNull(NORMALIZING).orElse(null);
        Stream<List<Text>> triples = given == null || given instanceof Value.Scalar
                ? config.requiredList(NORMALIZING).stream()
                        .map(item -> parts(item).map(StringForms::strip).toList())
                : triples(config, given);
        return new Normalize(
                config.pairs("fieldMapping"),
                triples.flatMap(parts -> normalized(config, parts).stream()).toList(),
                new SchemaReader(config, Type.Storage.ENGINE, "row")
                        .schema("outputSchema")
                        .map(schema -> new Declared(
                                schema,
                                config.value("outputSchema").orElseThrow().span()))
                        .orElse(null));
    }

    private static Stream<List<Text>> triples(Config config, Value value) {
        if (value instanceof Value.Mapping map) {
            return map.entries().stream()
                    .map(entry -> Stream.concat(Stream.of(entry.key()), parts(config, entry.value()))
                            .toList());
        }
        return ((Value.Sequence) value)
                .items().stream()
                        .flatMap(item -> item instanceof Value.Mapping
                                ? triples(config, item)
                                : Stream.of(parts(config, item).toList()));
    }

    private static Stream<Text> parts(Config config, Value value) {
        return value instanceof Value.Sequence list
                ? list.items().stream().flatMap(item -> config.textOf(NORMALIZING, item).stream())
                : config.textOf(NORMALIZING, value).stream().flatMap(Normalize::parts);
    }

    private static Stream<Text> parts(Text item) {
        return StringForms.split(item, ':').stream();
    }

    private static Optional<Normalized> normalized(Config config, List<Text> parts) {
        if (parts.size() == 3 && parts.stream().noneMatch(part -> part.value().isEmpty())) {
            return Optional.of(new Normalized(parts.get(0), parts.get(1), parts.get(2)));
        }
        config.problems()
                .error(
                        parts.isEmpty() ? config.span() : parts.get(0).span(),
                        "%s needs items such as column:nameField:valueField, not '%s'"
                                .formatted(
                                        config.describe(NORMALIZING),
                                        parts.stream().map(Text::value).collect(joining(":"))),
                        parts.size() > 3
                                ? "For a name that holds a colon, write a list: [[\"a:1\", name, value]]."
                                : null);
        return Optional.empty();
    }

    @Override
    public void lower(Lowering stage) {
        checkColumns(stage);
        Schema schema = schema(stage);
        Map<String, RexNode> texts = new LinkedHashMap<>();
        List<Violation> violations = new ArrayList<>();
        Stream.concat(
                        fieldMapping.stream().map(Config.Pair::key),
                        fieldNormalizing.stream().map(Normalized::column))
                .filter(name -> !texts.containsKey(name.value()))
                .forEachOrdered(
                        name -> asText(stage, name, violations).ifPresent(text -> texts.put(name.value(), text)));
        if (stage.hasFailed()) {
            return;
        }
        Relation input = stage.input();
        Relation converted = stage.select(
                "text",
                stage.reject(input, violations),
                schema.withFields(texts.keySet().stream()
                        .map(name -> new Field(name, Type.Simple.STRING, true))
                        .toList()),
                List.copyOf(texts.values()));
        List<RelNode> arms = fieldNormalizing.stream()
                .map(column -> rowsOf(stage, converted, column, schema))
                .toList();
        stage.output(Ports.MAIN, new Relation(schema, stage.step("", new SetOperations(stage).stack(arms))));
    }

    private RelNode rowsOf(Lowering stage, Relation converted, Normalized normalized, Schema schema) {
        Expressions expressions = stage.expressions();
        RexNode value = converted.first(normalized.column().value());
        Map<String, RexNode> columns = new HashMap<>();
        fieldMapping.forEach(pair ->
                columns.put(pair.value().value(), converted.first(pair.key().value())));
        columns.put(
                normalized.nameField().value(),
                expressions.string(normalized.column().value()));
        columns.put(normalized.valueField().value(), value);
        return Shapes.project(
                stage.where(converted.piece(), expressions.isNotNull(value)).build(),
                schema.names().stream()
                        .map(name ->
                                columns.computeIfAbsent(name, unfilled -> expressions.typedNull(Type.Simple.STRING)))
                        .toList(),
                schema.names());
    }

    private static Optional<RexNode> asText(Lowering stage, Text name, List<Violation> violations) {
        Relation input = stage.input();
        Field field = stage.field(input, name).orElse(null);
        if (field == null) {
            return Optional.empty();
        }
        Expressions expressions = stage.expressions(name);
        RexNode value = input.first(name.value());
        Optional<Conversions.Converted> text = field.type() instanceof Type.Scalar
                ? new Conversions(expressions, false).convert(value, Type.Simple.STRING)
                : Optional.empty();
        if (text.isEmpty()) {
            stage.error(
                    name.span(),
                    "cannot convert field '%s' from %s to string".formatted(name, field.type()),
                    "Records, unions, arrays and maps have no text.");
            return Optional.empty();
        }
        new ConversionConcerns(stage, input.piece(), "field '" + name + "'").note(value, text.get(), true);
        RexNode converts = text.get().converts();
        if (converts != null) {
            violations.add(new Violation(
                    expressions.and(expressions.isNotNull(value), expressions.not(converts)),
                    expressions.or(expressions.isNull(value), converts),
                    stage.message()
                            .text("cannot convert field '" + name + "' to string: ")
                            .value(value)
                            .build()));
        }
        return Optional.of(text.get().value());
    }

    private void checkColumns(Lowering stage) {
        Normalized first = fieldNormalizing.get(0);
        Set<String> mapped =
                fieldMapping.stream().map(pair -> pair.key().value()).collect(toSet());
        Set<String> seen = new HashSet<>();
        for (Normalized next : fieldNormalizing) {
            Text column = next.column();
            if (mapped.contains(column.value())) {
                stage.error(column.span(), "both maps and normalizes field '" + column + "'", null);
            } else if (!seen.add(column.value())) {
                stage.error(column.span(), "normalizes field '" + column + "' twice", null);
            }
            if (!next.nameField().value().equals(first.nameField().value())
                    || !next.valueField().value().equals(first.valueField().value())) {
                stage.error(
                        next.nameField().span(),
                        "puts '%s' in %s:%s, but '%s' in %s:%s"
                                .formatted(
                                        first.column(),
                                        first.nameField(),
                                        first.valueField(),
                                        column,
                                        next.nameField(),
                                        next.valueField()),
                        "All columns share one name field and one value field.");
            }
        }
    }

    private Schema schema(Lowering stage) {
        Relation input = stage.input();
        Map<String, Field> fields = new LinkedHashMap<>();
        BiConsumer<Text, Boolean> add = (name, nullable) -> {
            if (fields.put(name.value(), new Field(name.value(), Type.Simple.STRING, nullable)) != null) {
                stage.error(name.span(), "would have two fields named '" + name + "'", null);
            } else if (outputSchema != null
                    && outputSchema.schema().field(name.value()).isEmpty()) {
                stage.error(
                        name.span(),
                        "gives field '" + name + "', which its outputSchema lacks",
                        Suggestions.hint(
                                name.value(), "fields", outputSchema.schema().names()));
            }
        };
        fieldMapping.forEach(pair -> add.accept(
                pair.value(),
                input.field(pair.key().value()).map(Field::nullable).orElse(true)));
        add.accept(fieldNormalizing.get(0).nameField(), false);
        add.accept(fieldNormalizing.get(0).valueField(), false);
        if (outputSchema == null) {
            return input.schema().withFields(List.copyOf(fields.values()));
        }
        for (Field field : outputSchema.schema().fields()) {
            if (field.type() != Type.Simple.STRING) {
                stage.error(
                        outputSchema.span(),
                        "declares field '%s' as %s in its outputSchema, but gives only strings"
                                .formatted(field.name(), field.type()),
                        "Convert it with a Projection afterwards.");
            }
        }
        return input.schema()
                .withFields(outputSchema.schema().names().stream()
                        .map(name -> fields.getOrDefault(name, new Field(name, Type.Simple.STRING, true)))
                        .toList());
    }
}
