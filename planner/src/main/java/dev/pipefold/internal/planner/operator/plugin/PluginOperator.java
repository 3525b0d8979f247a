package dev.pipefold.internal.planner.operator.plugin;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.operator.Operator;
import dev.pipefold.internal.planner.plugin.Providers;
import dev.pipefold.internal.planner.problem.PluginException;
import dev.pipefold.spi.operator.OperatorPlugin;

/** A stage of a third party's operator. What the plugin throws becomes a problem at the stage. */
record PluginOperator(String displayName, OperatorPlugin plugin, OperatorPlugin.Definition definition, Places places)
        implements Operator {
    static Operator configure(String name, OperatorPlugin plugin, Config config) {
        PluginProperties properties = new PluginProperties(config);
        try {
            OperatorPlugin.Definition definition = Providers.ask(plugin, () -> plugin.configure(properties));
            return new PluginOperator(name, plugin, definition, properties.close());
        } catch (PluginException failure) {
            config.problems().error(config.span(), config.subject() + " cannot be read, since " + failure.getMessage());
            return stage -> {};
        }
    }

    @Override
    public void lower(Lowering stage) {
        PluginStage builder = new PluginStage(stage, places);
        try {
            Providers.ask(plugin, () -> {
                definition.define(builder);
                return builder;
            });
        } catch (PluginException failure) {
            // After a reported mistake, an exception is only how the definition ends.
            if (!stage.hasFailed()) {
                stage.error(stage.name().span(), "cannot be compiled, since " + failure.getMessage(), null);
            }
        }
        if (!stage.hasFailed()) {
            builder.finish();
        }
    }
}
