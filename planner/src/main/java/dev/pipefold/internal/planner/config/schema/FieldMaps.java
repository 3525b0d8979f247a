package dev.pipefold.internal.planner.config.schema;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Macros;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.TypeNames;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the pipeline file's own notation: {@code {id: long not null, item: [int, {record: meta, fields: {...}}]}}. */
final class FieldMaps {
    private static final Pattern NOT_NULL = Pattern.compile("(?i)(?<!\\s)\\s++not\\s++null\\s*+$");

    private final Type.Storage storage;
    private final Macros macros;
    private final Problems problems;

    FieldMaps(Type.Storage storage, Macros macros, Problems problems) {
        this.storage = storage;
        this.macros = macros;
        this.problems = problems;
    }

    /** The fields that were readable. */
    List<Field> fields(Value.Mapping fields) {
        return fields.entries().stream()
                .flatMap(entry -> field(entry.key(), entry.value()).stream())
                .toList();
    }

    private Optional<Field> field(Text name, Value type) {
        if (name.value().isEmpty()) {
            problems.error(name.span(), "a field needs a name");
            return Optional.empty();
        }
        if (type instanceof Value.Sequence union) {
            return Branches.read(name.value(), union, branch -> field(name, branch), problems);
        }
        if (type instanceof Value.Mapping record) {
            return record(name, record);
        }
        Text typeName = ((Value.Scalar) type).text();
        if (typeName.value().isBlank()) {
            problems.error(name.span(), "field '" + name + "' needs a type", "For example: {id: long, name: string}.");
            return Optional.empty();
        }
        return macros.fill(typeName, problems).flatMap(filled -> named(name.value(), filled));
    }

    private Optional<Field> named(String name, Text typeName) {
        String bare = NOT_NULL.matcher(typeName.value()).replaceFirst("");
        boolean nullable = bare.equals(typeName.value());
        return TypeNames.parse(new Text(bare, typeName.span()), storage, problems)
                .map(type -> new Field(name, type, nullable));
    }

    private Optional<Field> record(Text name, Value.Mapping mapping) {
        Config config = new Config("the type of field '" + name + "'", name.span(), mapping, false, macros, problems);
        String recordName = config.requiredText("record").value();
        Optional<Value> fields = config.value("fields");
        config.rejectUnknownKeys();
        if (fields.orElse(null) instanceof Value.Mapping fieldMap) {
            return Optional.of(new Field(name.value(), new Type.RecordOf(recordName, fields(fieldMap)), true));
        }
        problems.error(
                fields.map(Value::span).orElse(name.span()),
                config.subject() + " needs 'fields', a map from names to types");
        return Optional.empty();
    }
}
