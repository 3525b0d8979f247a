package dev.pipefold.internal.planner.plugin;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.problem.PluginException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Loads the providers of a service. Nothing is kept, since each thread's context class loader may have others. */
public final class Providers {
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_-]*");

    private Providers() {}

    /**
     * The providers by name, in the order of their names.
     *
     * @throws PluginException if one is broken, or its name is taken in any letter case
     */
    public static <T> Map<String, T> load(Class<T> service, Function<T, String> nameOf, Collection<String> builtIn) {
        Map<String, T> found = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (T provider : instances(service)) {
            String name = ask(provider, () -> nameOf.apply(provider));
            if (!NAME.matcher(name).matches()) {
                throw PluginException.of(
                        provider, "is named '" + name + "', but a name is a letter and then letters, digits, _ and -");
            }
            if (builtIn.stream().anyMatch(name::equalsIgnoreCase)) {
                throw PluginException.of(provider, "is named '" + name + "', which is built in");
            }
            T other = found.put(name, provider);
            if (other != null) {
                throw PluginException.of(
                        provider,
                        "is named '" + name + "', and so is " + other.getClass().getName());
            }
        }
        return found;
    }

    /**
     * Runs a plugin's own code.
     *
     * @throws PluginException if that throws, or gives null
     */
    public static <T> T ask(Object plugin, Supplier<T> question) {
        try {
            return requireNonNull(question.get(), "it gave null");
        } catch (RuntimeException | LinkageError failure) {
            String reason = failure instanceof IllegalArgumentException ? failure.getMessage() : failure.toString();
            throw new PluginException("the plugin " + plugin.getClass().getName() + " failed: " + reason, failure);
        }
    }

    private static <T> List<T> instances(Class<T> service) {
        try {
            return ServiceLoader.load(service).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError | LinkageError failure) {
            Throwable cause = failure.getCause();
            throw new PluginException(
                    "cannot load a plugin: " + failure.getMessage() + (cause == null ? "" : ": " + cause), failure);
        }
    }
}
