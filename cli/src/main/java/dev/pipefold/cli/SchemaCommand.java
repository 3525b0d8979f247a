package dev.pipefold.cli;

import dev.pipefold.internal.flow.FoundTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "schema",
        description = "Print a table as a source, ready to paste into a pipeline.",
        footer = "  pipefold schema public.orders --url jdbc:postgresql://localhost/shop --user etl")
final class SchemaCommand implements Runnable {
    @Parameters(
            paramLabel = "TABLE",
            arity = "1..3",
            description = "The table's name, split at dots; or its parts, one by one.")
    private List<String> table = new ArrayList<>();

    @Option(names = "--exact-names", description = "Keep the letter case of every table and column name.")
    private boolean exactNames;

    @Mixin
    private final DatabaseFlags databaseFlags;

    private final Terminal terminal;

    SchemaCommand(Terminal terminal) {
        this.terminal = terminal;
        this.databaseFlags = new DatabaseFlags(terminal);
    }

    @Override
    public void run() {
        FoundTable found = FoundTable.find(table, databaseFlags.access(Path.of("")), exactNames);
        found.guesses().forEach(terminal::warn);
        terminal.out().print(found.asSource(found.shortName()));
    }
}
