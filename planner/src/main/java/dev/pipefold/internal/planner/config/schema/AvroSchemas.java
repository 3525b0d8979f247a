package dev.pipefold.internal.planner.config.schema;

import static java.util.Objects.requireNonNullElse;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Macros;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.TextLimit;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads one schema in Avro's JSON or in CDAP's variant of it, whose names and maps the Avro library refuses. */
final class AvroSchemas {
    private static final Map<String, Type> PRIMITIVES = Stream.of(
                    Type.Simple.BOOLEAN,
                    Type.Simple.INT,
                    Type.Simple.LONG,
                    Type.Simple.FLOAT,
                    Type.Simple.DOUBLE,
                    Type.Simple.BYTES,
                    Type.Simple.STRING)
            .collect(Collectors.toMap(Type::tag, type -> type, (first, second) -> first, LinkedHashMap::new));

    /** As in Avro, any other logical type is read as the type beneath it. */
    private static final Map<String, Type> LOGICAL = Map.of(
            "date",
            Type.Simple.DATE,
            "time-millis",
            Type.Simple.TIME,
            "time-micros",
            Type.Simple.TIME,
            "timestamp-millis",
            Type.Simple.TIMESTAMP,
            "timestamp-micros",
            Type.Simple.TIMESTAMP,
            "local-timestamp-millis",
            Type.Simple.DATETIME,
            "local-timestamp-micros",
            Type.Simple.DATETIME,
            "datetime",
            Type.Simple.DATETIME);

    private final Type.Storage storage;
    private final Macros macros;
    private final Problems problems;

    /** The named types by full name, each as a field of that type. */
    private final Map<String, Field> defined = new LinkedHashMap<>();

    /** How many types each named type stands for, since a reference repeats them all. */
    private final Map<String, Long> sizes = new HashMap<>();

    private long size;

    /** The full names of the records being read, innermost first. */
    private final Deque<String> enclosing = new ArrayDeque<>();

    AvroSchemas(Type.Storage storage, Macros macros, Problems problems) {
        this.storage = storage;
        this.macros = macros;
        this.problems = problems;
    }

    /** A record without a name of its own takes the given one. */
    Optional<Schema> schema(Value json, String recordName) {
        if (!(json instanceof Value.Mapping mapping) || mapping.get("fields").isEmpty()) {
            problems.error(
                    json.span(),
                    "an Avro schema for rows is a record",
                    "For example: {\"type\": \"record\", \"name\": \"row\", \"fields\": [...]}.");
            return Optional.empty();
        }
        Config config = config("the Avro schema", mapping);
        Type.RecordOf record =
                record(config, config.text("name").map(Text::value).orElse(recordName));
        return Optional.of(new Schema(record.name(), record.fields()));
    }

    private Optional<Field> field(String name, Value type) {
        size++;
        if (type instanceof Value.Sequence union) {
            return Branches.read(name, union, branch -> field(name, branch), problems);
        }
        if (Branches.isNull(type)) {
            return field(name, new Value.Sequence(List.of(type), type.span()));
        }
        if (type instanceof Value.Mapping mapping) {
            return complex(name, config("the Avro type of field '" + name + "'", mapping));
        }
        return macros.fill(((Value.Scalar) type).text(), problems).flatMap(typeName -> reference(name, typeName));
    }

    private Optional<Field> reference(String name, Text typeName) {
        Type primitive = PRIMITIVES.get(typeName.value());
        if (primitive != null) {
            return Optional.of(new Field(name, primitive, false));
        }
        for (String candidate : List.of(fullName(typeName.value(), Optional.empty()), typeName.value())) {
            if (enclosing.contains(candidate)) {
                problems.error(
                        typeName.span(),
                        "record '" + typeName + "' holds itself in field '" + name + "'",
                        "A recursive record has no fixed set of columns.");
                return Optional.empty();
            }
            Field known = defined.get(candidate);
            if (known != null) {
                size += sizes.getOrDefault(candidate, 0L);
                if (!TextLimit.AVRO_TYPES.allows(size)) {
                    problems.error(null, TextLimit.AVRO_TYPES.breach());
                    return Optional.empty();
                }
                return Optional.of(known.withName(name));
            }
        }
        List<String> names = Stream.concat(PRIMITIVES.keySet().stream(), defined.keySet().stream())
                .toList();
        problems.error(
                typeName.span(),
                "field '" + name + "' has the unknown Avro type '" + typeName + "'",
                Suggestions.hint(typeName.value(), "types", names));
        return Optional.empty();
    }

    private Optional<Field> complex(String name, Config config) {
        long sizeBefore = size;
        String kind = config.value("type").orElse(null) instanceof Value.Scalar scalar
                ? scalar.text().value()
                : "";
        Optional<Field> field = switch (kind) {
            case "record" ->
                Optional.of(new Field(
                        name, record(config, config.requiredText("name").value()), false));
            case "enum" -> Optional.of(new Field(name, Type.Simple.STRING, false, true));
            case "fixed" -> Optional.of(new Field(name, Type.Simple.BYTES, false));
            case "array" ->
                part(name, config, "items")
                        .map(items -> new Field(name, new Type.ArrayOf(items.type(), storage), false));
            case "map" -> map(name, config).map(map -> new Field(name, map, false));
            default -> part(name, config, "type");
        };
        field = field.flatMap(plain -> logical(config, plain.type()).map(plain::withType));
        if (field.isPresent() && Set.of("record", "enum", "fixed").contains(kind)) {
            Field named = field.get();
            config.text("name")
                    .map(typeName -> fullName(typeName.value(), config.text("namespace")))
                    .ifPresent(fullName -> {
                        defined.put(fullName, named);
                        sizes.put(fullName, Math.min(size - sizeBefore, TextLimit.AVRO_TYPES.most()));
                    });
        }
        return field;
    }

    private Optional<Type> map(String name, Config config) {
        Optional<Type> keys = config.value("keys").isPresent()
                ? part(name, config, "keys").map(Field::type)
                : Optional.of(Type.Simple.STRING);
        return part(name, config, "values")
                .flatMap(values -> keys.map(key -> new Type.MapOf(key, values.type(), storage)));
    }

    private Optional<Type> logical(Config config, Type beneath) {
        String logicalType = config.text("logicalType").map(Text::value).orElse("");
        if (!logicalType.equals("decimal")) {
            return Optional.of(LOGICAL.getOrDefault(logicalType, beneath));
        }
        String precision = config.requiredText("precision").value();
        String scale = config.text("scale").map(Text::value).orElse("0");
        return precision.isEmpty()
                ? Optional.empty()
                : config.type(new Text("decimal(" + precision + "," + scale + ")", config.span()));
    }

    private Type.RecordOf record(Config config, String recordName) {
        Map<String, Field> fields = new LinkedHashMap<>();
        if (!(config.value("fields").orElse(null) instanceof Value.Sequence list)) {
            problems.error(config.span(), "record '" + recordName + "' needs a list of fields");
            return new Type.RecordOf(recordName, List.of());
        }
        enclosing.push(fullName(recordName, config.text("namespace")));
        for (Value item : list.items()) {
            if (!(item instanceof Value.Mapping mapping)) {
                config.reportShape("fields", "a map with a name and a type", item);
                continue;
            }
            Text name =
                    config("a field of record '" + recordName + "'", mapping).requiredText("name");
            Optional<Field> field = part(name.value(), config("field '" + name + "'", mapping), "type");
            if (field.isPresent() && fields.putIfAbsent(name.value(), field.get()) != null) {
                problems.error(name.span(), "record '" + recordName + "' has two fields named '" + name + "'");
            }
        }
        enclosing.pop();
        return new Type.RecordOf(recordName, List.copyOf(fields.values()));
    }

    private Optional<Field> part(String name, Config config, String key) {
        Optional<Value> type = config.value(key);
        if (type.isEmpty()) {
            problems.error(config.span(), config.subject() + " needs '" + key + "'");
        }
        return type.flatMap(value -> field(name, value));
    }

    private String fullName(String name, Optional<Text> namespace) {
        if (name.contains(".")) {
            return name;
        }
        String outer = requireNonNullElse(enclosing.peek(), "");
        return namespace.map(text -> text + ".").orElse(outer.substring(0, outer.lastIndexOf('.') + 1)) + name;
    }

    private Config config(String subject, Value.Mapping mapping) {
        return new Config(subject, mapping.span(), mapping, false, macros, problems);
    }
}
