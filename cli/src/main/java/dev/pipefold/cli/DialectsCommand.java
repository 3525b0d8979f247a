package dev.pipefold.cli;

import dev.pipefold.internal.dialects.Dialects;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.Support;
import java.util.List;
import java.util.Locale;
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
        List<Dialect> dialects = Dialects.all();
        for (Dialect dialect : dialects) {
            Support support = dialect.support();
            String aliases = dialect.aliases().isEmpty() ? "" : " (also " + String.join(", ", dialect.aliases()) + ")";
            terminal.out()
                    .print("%-24s %-10s %s\n"
                            .formatted(
                                    dialect.name() + aliases,
                                    support.level()
                                            .name()
                                            .toLowerCase(Locale.ROOT)
                                            .replace('_', '-'),
                                    support.engine()));
            support.gaps().forEach(gap -> terminal.out().print("  - " + gap + "\n"));
        }
        terminal.out().print("""

                executed:  the tests run its scripts on the engine.
                evaluated: the makers' reference implementation evaluates its queries; they never ran on the service.
                checked:   its scripts are parsed, and were read against the vendor's docs; they never ran.
                """);
        if (dialects.stream().anyMatch(dialect -> dialect.support().level() == Support.Level.THIRD_PARTY)) {
            terminal.out().print("third-party: a plugin adds it; it is unproven, and may have its base's gaps too.\n");
        }
    }
}
