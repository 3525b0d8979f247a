package dev.pipefold.cli;

import dev.pipefold.internal.flow.Installed;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "dialects",
        description = "List the dialects, how far each is proven, and its known gaps.",
        footer = "  pipefold dialects")
final class DialectsCommand implements Runnable {
    @Mixin
    final PluginFlags plugins = new PluginFlags();

    private final Terminal terminal;

    DialectsCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        terminal.out().print(Installed.dialects());
    }
}
