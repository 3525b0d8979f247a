package dev.pipefold.internal.planner.problem;

import org.jspecify.annotations.Nullable;

/** A third party's plugin cannot be used. The message names it, and says why. */
public final class PluginException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    public PluginException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** The predicate goes on from the plugin's name. */
    public static PluginException of(Object plugin, String predicate) {
        return new PluginException("the plugin " + plugin.getClass().getName() + " " + predicate, null);
    }
}
