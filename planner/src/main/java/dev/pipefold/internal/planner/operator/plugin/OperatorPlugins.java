package dev.pipefold.internal.planner.operator.plugin;

import dev.pipefold.internal.planner.operator.Operators;
import dev.pipefold.internal.planner.plugin.Providers;
import dev.pipefold.internal.planner.problem.PluginException;
import dev.pipefold.spi.operator.OperatorPlugin;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The operators that third parties add. Each method throws a {@link PluginException} if any of them is broken. */
public final class OperatorPlugins {
    private OperatorPlugins() {}

    public static List<String> names() {
        return List.copyOf(load().keySet());
    }

    public static Optional<Operators.Definition> named(String name) {
        return load().entrySet().stream()
                .filter(plugin -> plugin.getKey().equals(name))
                .findFirst()
                .map(plugin -> new Operators.Definition(
                        name, Set.of(), config -> PluginOperator.configure(name, plugin.getValue(), config)));
    }

    private static Map<String, OperatorPlugin> load() {
        return Providers.load(OperatorPlugin.class, OperatorPlugin::name, Operators.names());
    }
}
