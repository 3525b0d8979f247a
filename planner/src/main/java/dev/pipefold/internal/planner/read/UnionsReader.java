package dev.pipefold.internal.planner.read;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.endpoint.UnionEncoding;
import dev.pipefold.internal.planner.schema.Column;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a source's {@code unions}. */
final class UnionsReader {
    private UnionsReader() {}

    static List<UnionEncoding> read(Config source) {
        Value unions = source.valueUnlessNull("unions").orElse(null);
        if (unions == null) {
            return List.of();
        }
        if (!(unions instanceof Value.Mapping byField)) {
            source.reportShape("unions", "a map such as {item: json}", unions);
            return List.of();
        }
        if (source.value("file").isPresent()) {
            source.problems()
                    .error(
                            unions.span(),
                            source.subject() + " reads a file, which takes no 'unions'",
                            "A file's format says how it holds a union. 'unions' is for a table or a query.");
            return List.of();
        }
        return byField.entries().stream()
                .flatMap(entry -> encoding(source, entry).stream())
                .toList();
    }

    private static Optional<UnionEncoding> encoding(Config source, Value.Entry entry) {
        Text field = entry.key();
        Value.Mapping keys = entry.value() instanceof Value.Mapping given
                ? given
                : new Value.Mapping(
                        List.of(new Value.Entry(new Text("encoding", field.span()), entry.value())), field.span());
        Config config = new Config(
                "union '" + field + "' of " + source.subject(),
                field.span(),
                keys,
                false,
                source.macros(),
                source.problems());
        int errorsBefore = config.problems().errorCount();
        UnionEncoding usual = UnionEncoding.of(field, config.choice("encoding", UnionEncoding.Kind.COLUMNS));
        if (config.problems().errorCount() > errorsBefore) {
            return Optional.empty();
        }
        UnionEncoding encoding = switch (usual.kind()) {
            case COLUMNS ->
                new UnionEncoding(
                        field,
                        usual.kind(),
                        hasNoTag(config, keys) ? null : tag(config, usual),
                        usual.column(),
                        names(config, "columns"));
            case TAGGED ->
                new UnionEncoding(field, usual.kind(), tag(config, usual), column(config, "value", usual), Map.of());
            case JSON, VARIANT ->
                new UnionEncoding(field, usual.kind(), null, column(config, "column", usual), Map.of());
            case NATIVE ->
                new UnionEncoding(field, usual.kind(), null, column(config, "column", usual), names(config, "members"));
        };
        config.rejectUnknownKeys();
        return Optional.of(encoding);
    }

    private static boolean hasNoTag(Config config, Value.Mapping keys) {
        return keys.get("tag").isPresent()
                && config.valueUnlessNull("tag")
                        .flatMap(value -> config.text("tag"))
                        .filter(text -> !Set.of("none", "false").contains(text.value()))
                        .isEmpty();
    }

    private static @Nullable String tag(Config config, UnionEncoding usual) {
        return config.text("tag").map(Text::value).orElse(usual.tag());
    }

    private static String column(Config config, String key, UnionEncoding usual) {
        return config.text(key).map(Text::value).orElse(usual.column());
    }

    private static Map<String, Text> names(Config config, String key) {
        Map<String, Text> names = new LinkedHashMap<>();
        if (config.value(key).orElse(null) instanceof Value.Mapping nested) {
            addNames(config, key, "", nested, names);
        } else {
            config.pairs(key).forEach(pair -> names.put(path(pair.key()), pair.value()));
        }
        return names;
    }

    private static void addNames(
            Config config, String key, String prefix, Value.Mapping entries, Map<String, Text> names) {
        for (Value.Entry entry : entries.entries()) {
            String path =
                    prefix.isEmpty() ? path(entry.key()) : prefix + entry.key().value();
            if (entry.value() instanceof Value.Mapping nested) {
                addNames(config, key, path + Column.SEPARATOR, nested, names);
            } else {
                config.textOf(key, entry.value()).ifPresent(name -> names.put(path, name));
            }
        }
    }

    private static String path(Text key) {
        return key.value().equals("bool") ? "boolean" : key.value();
    }
}
