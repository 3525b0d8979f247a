package dev.pipefold.internal.planner.read;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Declared;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.schema.SchemaReader;
import dev.pipefold.internal.planner.endpoint.Node;
import dev.pipefold.internal.planner.operator.Operator;
import dev.pipefold.internal.planner.operator.Operators;
import dev.pipefold.internal.planner.operator.plugin.OperatorPlugins;
import dev.pipefold.internal.planner.pipeline.Stage;
import dev.pipefold.internal.planner.problem.PluginException;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Reads one entry of {@code stages}: an {@code op} with its properties, or a pasted CDAP {@code plugin}. */
final class StageReader {
    private StageReader() {}

    /** An operator, and the mapping that holds its properties. */
    private record Chosen(Operators.Definition definition, Config properties) {}

    /** Empty if the stage is broken, which is reported. */
    static Optional<Stage> read(Text name, Config config) {
        int errorsBefore = config.problems().errorCount();
        Optional<Chosen> chosen = CommonKeys.exactlyOne(config, "op", "plugin")
                .flatMap(key -> key.equals("op")
                        ? definition(config.requiredText("op"), config)
                                .map(definition -> new Chosen(definition, config))
                        : plugin(config));
        List<Text> inputs = CommonKeys.inputs(config);
        if (chosen.isEmpty()) {
            return Optional.empty();
        }
        Config properties = chosen.get().properties();
        Operator operator = chosen.get().definition().configure().apply(properties);
        Node.Notes notes = CommonKeys.notes(config);
        Declared declared = declared(name, config, properties).orElse(null);
        boolean sound = config.problems().errorCount() == errorsBefore;
        config.rejectUnknownKeys();
        properties.rejectUnknownKeys();
        return sound ? Optional.of(new Stage(name, operator, inputs, declared, notes)) : Optional.empty();
    }

    private static Optional<Operators.Definition> definition(Text name, Config config) {
        if (name.value().isEmpty()) {
            return Optional.empty();
        }
        try {
            Optional<Operators.Definition> definition =
                    Operators.named(name.value()).or(() -> OperatorPlugins.named(name.value()));
            if (definition.isEmpty()) {
                List<String> known = Stream.concat(Operators.names().stream(), OperatorPlugins.names().stream())
                        .toList();
                config.problems()
                        .error(
                                name.span(),
                                "there is no operator '" + name + "'",
                                Suggestions.hint(name.value(), "operators", known));
            }
            return definition;
        } catch (PluginException broken) {
            config.problems().error(name.span(), "'" + name + "' is no built-in operator, and " + broken.getMessage());
            return Optional.empty();
        }
    }

    private static Optional<Chosen> plugin(Config stage) {
        Optional<Config> found = stage.nested("plugin", "the plugin of " + stage.subject(), false);
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Config plugin = found.get();
        Optional<Operators.Definition> definition = definition(plugin.requiredText("name"), plugin);
        plugin.text("type").ifPresent(type -> definition.ifPresent(known -> checkType(type, known, stage.problems())));
        Optional<Config> properties = plugin.nested("properties", stage.subject(), true);
        plugin.ignore("label");
        plugin.ignore("artifact");
        plugin.rejectUnknownKeys();
        return definition.flatMap(known -> properties.map(config -> new Chosen(known, config)));
    }

    private static void checkType(Text type, Operators.Definition definition, Problems problems) {
        if (definition.pluginTypes().stream().noneMatch(type.value()::equalsIgnoreCase)) {
            problems.error(
                    type.span(),
                    "there is no plugin " + definition.name() + " of type '" + type + "'",
                    Suggestions.hint(type.value(), "types", new TreeSet<>(definition.pluginTypes())));
        }
    }

    /** An operator that has taken {@code schema} for itself, if only to ignore it, declares none. */
    private static Optional<Declared> declared(Text name, Config stage, Config properties) {
        if (properties.wasAsked("schema")) {
            stage.ignore("schema");
            return Optional.empty();
        }
        Optional<Declared> pasted = declared(name, properties);
        if (!properties.cdapDefaults()) {
            return pasted;
        }
        Optional<Declared> own = declared(name, stage);
        if (own.isPresent() && pasted.isPresent()) {
            stage.problems()
                    .error(
                            own.get().span(),
                            stage.subject() + " has a 'schema', and so has its plugin",
                            "Keep one of them.");
        }
        return own.or(() -> pasted);
    }

    private static Optional<Declared> declared(Text name, Config config) {
        return new SchemaReader(config, Type.Storage.ENGINE, name.value())
                .schema()
                .map(schema -> new Declared(
                        schema, config.value("schema").orElseThrow().span()));
    }
}
