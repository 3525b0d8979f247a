package dev.pipefold.cli;

import dev.pipefold.internal.flow.Access;
import dev.pipefold.internal.flow.DbtFolder;
import dev.pipefold.internal.flow.Flow;
import dev.pipefold.internal.flow.OwnAccess;
import dev.pipefold.internal.flow.RefusedException;
import dev.pipefold.internal.runner.RunFailedException;
import dev.pipefold.internal.runner.file.FileErrors;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "compile",
        description = "Print a pipeline's SQL. Connects only with an explicit --url.",
        footer = {
            "  pipefold compile examples/customers/pipeline.yaml --dialect postgres",
            "  pipefold compile examples/customers/pipeline.yaml --dialect duckdb --select typed.error",
            "  pipefold compile examples/customers/pipeline.yaml --dialect mysql --out customers.sql"
        })
final class CompileCommand implements Runnable {
    @Option(names = "--select", paramLabel = "STAGE[.port]", description = "Print one query, for these rows.")
    private @Nullable String select;

    @Option(
            names = "--out",
            paramLabel = "PATH",
            description = "Write the SQL to this file, or the dbt models to this folder.")
    private @Nullable Path out;

    @Option(names = "--format", paramLabel = "sql|dbt", description = "A script (the default), or dbt models.")
    private Format format = Format.SQL;

    private enum Format {
        SQL,
        DBT
    }

    @Mixin
    private final DatabaseFlags databaseFlags;

    @Mixin
    private final CatalogFlag catalog = new CatalogFlag();

    @Mixin
    private final PipelineFlags pipelineFlags = new PipelineFlags();

    private final Terminal terminal;

    CompileCommand(Terminal terminal) {
        this.terminal = terminal;
        this.databaseFlags = new DatabaseFlags(terminal);
    }

    @Override
    public void run() {
        Flow flow = new Flow(pipelineFlags.request(), catalog.orElse(databaseFlags, this::access), terminal);
        if (format == Format.DBT) {
            writeModels(flow);
        } else {
            Results.deliver(flow.sql(select), out, terminal, pipelineFlags.file());
        }
    }

    private Access access() {
        if (!databaseFlags.namesDialect()) {
            throw new RefusedException(
                    "compile needs --dialect or --url", "The dialects are " + Access.dialectList() + ".");
        }
        OwnAccess access = databaseFlags.access(pipelineFlags.folder());
        return databaseFlags.hasUrlFlag() ? access : access.withoutConnection();
    }

    private void writeModels(Flow flow) {
        if (out == null || select != null) {
            throw new RefusedException(
                    "--format dbt needs --out, and takes no --select",
                    "Name a folder under your dbt project's models.");
        }
        try {
            DbtFolder.write(flow.models(), out).forEach(file -> terminal.out().print(file + "\n"));
        } catch (IOException failure) {
            throw new RunFailedException("cannot write to " + out + ": " + FileErrors.reason(failure), failure);
        }
    }
}
