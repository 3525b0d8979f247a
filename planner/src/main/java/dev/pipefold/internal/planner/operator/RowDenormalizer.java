package dev.pipefold.internal.planner.operator;

import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.Sink;
import dev.pipefold.internal.planner.endpoint.TableName;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Conversions;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Aggregates;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.tools.RelBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Pivots rows of key, name and value into one row per key.
 *
 * <pre>
 * SELECT id, MAX(CASE WHEN name = 'A' THEN value END) AS "A" FROM input WHERE id IS NOT NULL GROUP BY id
 * </pre>
 */
public record RowDenormalizer(
        List<Text> keyFields,
        Text nameField,
        Text valueField,
        List<Text> outputFields,
        List<Config.Pair> fieldAliases,
        @Nullable Text errorDataset,
        boolean keepTypes,
        OnDuplicate onDuplicate,
        @Nullable Text orderBy)
        implements Operator {

    /** What two rows for one key and output column do. */
    public enum OnDuplicate {
        /** Two different values fail the run, unless {@code orderBy} tells them apart. */
        AGREE,
        GREATEST,
        FAIL
    }

    /** An output column, and the names of the rows that fill it. */
    public record Attribute(Text column, List<String> names) {}

    static RowDenormalizer configure(Config config) {
        config.ignore("numPartitions");
        return new RowDenormalizer(
                config.requiredList("keyField"),
                config.requiredText("nameField"),
                config.requiredText("valueField"),
                config.requiredList("outputFields"),
                config.pairs("fieldAliases"),
                config.text("errorDataset").orElse(null),
                config.flag("keepTypes", false),
                config.choice("onDuplicate", config.cdapDefaults() ? OnDuplicate.GREATEST : OnDuplicate.AGREE),
                config.text("orderBy").orElse(null));
    }

    @Override
    public List<Sink> impliedSinks(Text stageName) {
        if (errorDataset == null) {
            return List.of();
        }
        Text port = new Text(stageName + "." + Ports.ERROR, errorDataset.span());
        TableName table = new TableName(List.of(errorDataset.value().split("\\.", -1)), errorDataset.span());
        return List.of(new Sink(
                new Text(stageName + ".errorDataset", errorDataset.span()),
                List.of(port),
                new Sink.Table(table, Sink.Mode.APPEND)));
    }

    /** The output columns. A row's name is aliased first, and looked up afterwards. */
    public List<Attribute> attributes() {
        Map<String, Text> aliases = new LinkedHashMap<>();
        fieldAliases.forEach(alias -> aliases.putIfAbsent(alias.key().value(), alias.value()));
        Map<String, List<String>> aliased = new HashMap<>();
        aliases.forEach((name, column) -> aliased.computeIfAbsent(column.value(), key -> new ArrayList<>())
                .add(name));
        Map<String, Attribute> attributes = new LinkedHashMap<>();
        for (Text listed : outputFields) {
            Text column = aliases.getOrDefault(listed.value(), listed);
            List<String> names = new ArrayList<>(aliased.getOrDefault(column.value(), List.of()));
            if (!aliases.containsKey(column.value())) {
                names.add(column.value());
            }
            attributes.putIfAbsent(column.value(), new Attribute(column, names));
        }
        return List.copyOf(attributes.values());
    }

    @Override
    public void lower(Lowering stage) {
        List<Attribute> attributes = attributes();
        checkNames(stage, attributes);
        keyFields.forEach(key -> checkField(stage, key, keepTypes, "Add 'keepTypes: true', or convert it first."));
        checkField(stage, nameField, false, "Convert it to string first.");
        checkField(stage, valueField, keepTypes, "Add 'keepTypes: true', or convert it first.");
        if (orderBy != null) {
            checkField(stage, orderBy, true, null);
            new Keys(stage).requireOrder(orderBy);
        }
        if (onDuplicate == OnDuplicate.GREATEST) {
            new Keys(stage).requireOrder(valueField);
        }
        if (stage.hasFailed()) {
            return;
        }
        Relation input = stage.input();
        Expressions expressions = stage.expressions();
        List<Violation> nullKeys = keyFields.stream()
                .filter(key -> input.field(key.value()).orElseThrow().nullable())
                .map(key -> new Violation(
                        expressions.isNull(input.first(key.value())),
                        expressions.isNotNull(input.first(key.value())),
                        stage.message()
                                .text("has a null in key field '" + key + "'")
                                .build()))
                .toList();
        stage.divert(input, nullKeys);

        Piece rows = keyedRows(
                stage,
                stage.where(
                        input.piece(),
                        expressions.and(
                                nullKeys.stream().map(Violation::holdsNot).toList())));
        PivotCells cells = new PivotCells(stage, keyFields, attributes);
        if (onDuplicate == OnDuplicate.FAIL) {
            cells.failOnRepeats(rows);
        }
        noteConcerns(stage, rows, cells, attributes);
        boolean ranks = orderBy != null && onDuplicate != OnDuplicate.FAIL;
        Piece rivals = ranks ? cells.winners(rows, onDuplicate == OnDuplicate.AGREE) : rows;
        Type.Scalar valueType = Expressions.typeOf(RexInputRef.of(keyFields.size() + 1, rows.rowType()));
        SqlAggFunction pick = onDuplicate == OnDuplicate.AGREE
                ? cells.failOnConflicts(rivals, orderBy)
                : stage.expressions(valueField).greatest(valueType);
        pivot(stage, stage.from(rivals), pick, attributes);
    }

    /** The keys, the name, the value and any order field, each converted and in a form that compares exactly. */
    private Piece keyedRows(Lowering stage, RelBuilder rows) {
        List<RexNode> columns = new ArrayList<>();
        List<Text> names = new ArrayList<>(keyFields);
        keyFields.forEach(key -> columns.add(stage.expressions(key).equalityKey(read(stage, key, keepTypes))));
        columns.add(stage.expressions(nameField).equalityKey(read(stage, nameField, false)));
        columns.add(stage.expressions(valueField).orderKey(read(stage, valueField, keepTypes)));
        names.addAll(List.of(nameField, valueField));
        if (orderBy != null) {
            columns.add(stage.expressions(orderBy).orderKey(read(stage, orderBy, true)));
            names.add(orderBy);
        }
        return stage.step(
                "rows",
                Shapes.project(
                        rows.build(), columns, names.stream().map(Text::value).toList()));
    }

    private static RexNode read(Lowering stage, Text field, boolean keepsType) {
        RexNode value = stage.input().first(field.value());
        return keepsType
                ? value
                : new Conversions(stage.expressions(field), false)
                        .convert(value, Type.Simple.STRING)
                        .orElseThrow()
                        .value();
    }

    private void noteConcerns(Lowering stage, Piece rows, PivotCells cells, List<Attribute> attributes) {
        if (onDuplicate == OnDuplicate.GREATEST || (onDuplicate == OnDuplicate.AGREE && orderBy != null)) {
            String winner = orderBy == null ? "the greatest value" : "the row with the greatest '" + orderBy + "'";
            stage.note(
                    Concern.Kind.PICKS_AMONG_DUPLICATES,
                    "keeps " + winner + " where a key has several rows for one attribute",
                    new Concern.Rows(
                            () -> stage.step("repeats", cells.repeated(rows).build()),
                            expressions -> expressions.bool(true)));
        }
        RexNode name = RexInputRef.of(keyFields.size(), rows.rowType());
        Map<String, List<String>> names = new LinkedHashMap<>();
        attributes.forEach(attribute -> names.put(attribute.column().value(), attribute.names()));
        stage.note(
                Concern.Kind.IGNORES_NAMES,
                "ignores the rows of attributes that it does not list",
                new Concern.OtherNames(
                        rows,
                        name,
                        names.values().stream().flatMap(List::stream).toList()));
        stage.note(
                Concern.Kind.NEVER_MATCHES,
                "has output fields that no row fills",
                new Concern.MissingNames(rows, name, names));
        stage.ports().addSurvey(cells.survey(rows, names));
    }

    private void pivot(Lowering stage, RelBuilder rows, SqlAggFunction pick, List<Attribute> attributes) {
        Expressions expressions = stage.expressions(valueField);
        int keyCount = keyFields.size();
        RexNode name = rows.field(keyCount);
        RexNode value = rows.field(keyCount + 1);
        Type.Scalar valueType = Expressions.typeOf(value);
        List<Field> fields = new ArrayList<>();
        List<RexNode> arguments = new ArrayList<>(rows.fields().subList(0, keyCount));
        for (int key = 0; key < keyCount; key++) {
            fields.add(new Field(keyFields.get(key).value(), Expressions.typeOf(arguments.get(key)), false));
        }

        List<AggregateCall> calls = new ArrayList<>();
        for (Attribute attribute : attributes) {
            calls.add(Aggregates.call(
                    pick,
                    arguments.size(),
                    stage.environment().workspace().types().of(valueType),
                    attribute.column().value()));
            arguments.add(expressions.when(expressions.keyIn(name, attribute.names()), value));
            fields.add(new Field(attribute.column().value(), valueType, true));
        }
        Schema schema = stage.input().schema().withFields(fields);
        rows.push(Aggregates.group(Shapes.project(rows.build(), arguments, schema.names()), keyCount, calls));
        List<RexNode> columns = IntStream.range(0, fields.size())
                .mapToObj(i -> i < keyCount
                        ? expressions.fromEqualityKey(rows.field(i))
                        : expressions.fromOrderKey(rows.field(i)))
                .toList();
        stage.output(Ports.MAIN, rows, schema, columns);
    }

    private static void checkField(Lowering stage, Text name, boolean keepsType, @Nullable String hint) {
        stage.field(stage.input(), name).map(Field::type).ifPresent(type -> {
            if (!(type instanceof Type.Scalar) || type instanceof Type.Container) {
                stage.error(
                        name.span(),
                        "cannot compare field '%s' of type %s".formatted(name, type),
                        "It needs a simple type.");
            } else if (!keepsType && type != Type.Simple.STRING && !Types.isInteger(type) && !Types.isFloating(type)) {
                stage.error(
                        name.span(), "needs a string or a number, but field '%s' is %s".formatted(name, type), hint);
            }
        });
    }

    private void checkNames(Lowering stage, List<Attribute> attributes) {
        Set<String> keys = new HashSet<>();
        keyFields.stream()
                .filter(key -> !keys.add(key.value()))
                .forEach(key -> stage.error(key.span(), "lists key field '" + key + "' twice", null));
        attributes.stream()
                .map(Attribute::column)
                .filter(column -> keys.contains(column.value()))
                .forEach(column -> stage.error(
                        column.span(),
                        "has an output column '" + column + "' with its key field's name",
                        "Give it another name in fieldAliases."));
        Set<String> used = attributes.stream()
                .flatMap(attribute -> attribute.names().stream())
                .collect(toSet());
        Set<String> aliased = new HashSet<>();
        for (Config.Pair alias : fieldAliases) {
            Text name = alias.key();
            if (!aliased.add(name.value())) {
                stage.error(name.span(), "has two aliases for '" + name + "'", null);
            } else if (!used.contains(name.value())) {
                stage.warning(
                        name.span(),
                        "has an alias for '" + name + "', which fills no output field",
                        Suggestions.hint(
                                name.value(),
                                "output fields",
                                outputFields.stream().map(Text::value).toList()));
            }
        }
    }
}
