package dev.pipefold.internal.dialects.plugin;

import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.planner.plugin.Providers;
import dev.pipefold.internal.planner.problem.PluginException;
import dev.pipefold.spi.dialect.DialectPlugin;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Loads the dialects that third parties add. */
public final class DialectPlugins {
    private DialectPlugins() {}

    /**
     * The dialects, in the order of their names.
     *
     * @throws PluginException if one is broken, or claims another's name or URLs
     */
    public static List<Dialect> load(List<Dialect> builtIn) {
        List<String> taken = builtIn.stream()
                .flatMap(dialect -> Stream.concat(Stream.of(dialect.name()), dialect.aliases().stream()))
                .toList();
        List<Dialect> all = new ArrayList<>(builtIn);
        Providers.load(DialectPlugin.class, DialectPlugin::name, taken).forEach((name, plugin) -> {
            List<String> prefixes = Providers.ask(plugin, () -> List.copyOf(plugin.urlPrefixes()));
            prefixes.forEach(prefix -> requireFree(plugin, prefix, all));
            Dialect base = baseOf(plugin, builtIn);
            all.add(Providers.ask(plugin, () -> {
                Overrides overrides = new Overrides(plugin, base);
                plugin.configure(overrides);
                return new PluginDialect(name, base, prefixes, overrides);
            }));
        });
        return List.copyOf(all.subList(builtIn.size(), all.size()));
    }

    private static Dialect baseOf(DialectPlugin plugin, List<Dialect> builtIn) {
        String name = Providers.ask(plugin, plugin::base);
        return builtIn.stream()
                .filter(dialect -> dialect.answersTo(name))
                .findFirst()
                .orElseThrow(
                        () -> PluginException.of(plugin, "starts from '" + name + "', which is no built-in dialect"));
    }

    private static void requireFree(DialectPlugin plugin, String prefix, List<Dialect> others) {
        for (Dialect other : others) {
            if (other.urlPrefixes().stream().anyMatch(taken -> taken.startsWith(prefix) || prefix.startsWith(taken))) {
                throw PluginException.of(
                        plugin,
                        "has the URL prefix '" + prefix + "', which overlaps one of the dialect " + other.name());
            }
        }
    }
}
