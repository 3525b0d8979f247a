package dev.pipefold.internal.planner.config.schema;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Macros;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.config.document.JsonDocument;
import dev.pipefold.internal.planner.config.document.TextFiles;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Reads a {@code schema} or {@code avroSchema} property. The result is complete only if no error was reported. */
public final class SchemaReader {
    private final Config config;
    private final Type.Storage storage;
    private final String recordName;

    /** The record name is for a schema that has none of its own. */
    public SchemaReader(Config config, Type.Storage storage, String recordName) {
        this.config = config;
        this.storage = storage;
        this.recordName = recordName;
    }

    /** A map from names to types, or CDAP's JSON. */
    public Optional<Schema> schema() {
        return schema("schema");
    }

    /** As {@link #schema()}, under another key. */
    public Optional<Schema> schema(String key) {
        return config.valueUnlessNull(key).flatMap(value -> {
            if (value instanceof Value.Mapping mapping) {
                return isAvroRecord(mapping)
                        ? avro(mapping, config.macros())
                        : Optional.of(new Schema(
                                recordName,
                                new FieldMaps(storage, config.macros(), config.problems()).fields(mapping)));
            }
            if (value instanceof Value.Sequence) {
                return refuse(key, value);
            }
            return config.text(key).flatMap(text -> isJson(text) ? embedded(text) : refuse(key, value));
        });
    }

    /** Avro's or CDAP's JSON: in place, as text, or in the file at a path. */
    public Optional<Schema> avroSchema(Function<Text, Optional<Path>> resolve) {
        return config.valueUnlessNull("avroSchema")
                .flatMap(value -> value instanceof Value.Scalar
                        ? config.text("avroSchema")
                                .flatMap(text -> isJson(text)
                                        ? embedded(text)
                                        : resolve.apply(text).flatMap(file -> file(file, text.span())))
                        : avro(value, config.macros()));
    }

    /** The schema in an Avro file's header. Problems are reported where the file is named. */
    public static Optional<Schema> ofAvroFile(Text json, Problems problems) {
        return JsonDocument.parseEmbedded(json, problems)
                .flatMap(value -> new AvroSchemas(Type.Storage.JSON_TEXT, Macros.NONE, problems).schema(value, "row"));
    }

    private Optional<Schema> embedded(Text json) {
        return JsonDocument.parseEmbedded(json, config.problems()).flatMap(value -> avro(value, Macros.NONE));
    }

    private Optional<Schema> file(Path file, Span namedAt) {
        return TextFiles.read(file, namedAt, config.problems())
                .flatMap(json -> JsonDocument.parse(json, file.toString(), config.problems()))
                .flatMap(value -> avro(value, Macros.NONE));
    }

    private Optional<Schema> avro(Value json, Macros macros) {
        return new AvroSchemas(storage, macros, config.problems()).schema(json, recordName);
    }

    private Optional<Schema> refuse(String key, Value value) {
        config.problems()
                .error(
                        value.span(),
                        config.describe(key) + " needs a map from names to types",
                        "For example: {id: long, name: string}. The path of an Avro schema goes under a source's 'avroSchema'.");
        return Optional.empty();
    }

    /** {@code record} is not a type's name, so no map of fields is taken for this. */
    private static boolean isAvroRecord(Value.Mapping mapping) {
        return mapping.get("type").orElse(null) instanceof Value.Scalar type
                && type.text().value().equals("record")
                && mapping.get("fields").isPresent();
    }

    private static boolean isJson(Text text) {
        String start = text.value().stripLeading();
        return start.startsWith("{") || start.startsWith("[");
    }
}
