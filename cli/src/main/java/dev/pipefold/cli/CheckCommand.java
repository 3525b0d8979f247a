package dev.pipefold.cli;

import dev.pipefold.internal.flow.Flow;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "check",
        description = "Report every problem of a pipeline, and change nothing.",
        footer = {
            "  pipefold check examples/customers/pipeline.yaml",
            "  pipefold check examples/customers/pipeline.yaml --dialect bigquery"
        })
final class CheckCommand implements Runnable {
    @Mixin
    private final DatabaseFlags databaseFlags;

    @Mixin
    private final CatalogFlag catalog = new CatalogFlag();

    @Mixin
    private final PipelineFlags pipelineFlags = new PipelineFlags();

    private final Terminal terminal;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
        this.databaseFlags = new DatabaseFlags(terminal);
    }

    @Override
    public void run() {
        Flow flow = pipelineFlags.flow(databaseFlags, catalog, terminal);
        flow.check();
        terminal.out()
                .println(pipelineFlags.file() + " has no errors on "
                        + flow.access().dialectName() + ".");
    }
}
