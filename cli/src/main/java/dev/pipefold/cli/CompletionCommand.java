package dev.pipefold.cli;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.flow.Installed;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Print a script that completes commands, flags and files in bash and zsh.",
        footer = {"  source <(pipefold completion)", "  pipefold completion > pipefold.bash"})
final class CompletionCommand implements Runnable {
    private static final String FILES = "$( compgen -f -- \"${curr_word}\" )";
    private static final String OFFER_FILES = "COMPREPLY=( " + FILES + " )";

    @Spec
    private @Nullable CommandSpec spec;

    private final Terminal terminal;

    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void run() {
        CommandSpec root = requireNonNull(spec).root();
        root.subcommands().values().forEach(command -> offerValues(command.getCommandSpec()));
        terminal.out().print(mendFileNames(AutoComplete.bash(root.name(), root.commandLine())));
    }

    /**
     * picocli hands file names to {@code compgen -W}, which would expand a quote or a $ in one. And zsh would end a
     * folder's name with a space, so it is left to complete files itself.
     */
    private static String mendFileNames(String script) {
        return script.replace("positionals=" + FILES, OFFER_FILES + "; return")
                .replace(OFFER_FILES, "[ -n \"${ZSH_VERSION-}\" ] || " + OFFER_FILES);
    }

    private static void offerValues(CommandSpec command) {
        for (OptionSpec flag : List.copyOf(command.options())) {
            List<String> values = values(flag);
            if (!values.isEmpty()) {
                command.remove(flag);
                command.addOption(flag.toBuilder().completionCandidates(values).build());
            }
        }
    }

    /** Left alone, picocli would offer an enum's constants in capitals. */
    private static List<String> values(OptionSpec flag) {
        if (flag.longestName().equals("--dialect")) {
            return Installed.dialectNames();
        }
        return Stream.of(flag.auxiliaryTypes())
                .filter(Class::isEnum)
                .flatMap(type -> Stream.of(type.getEnumConstants()))
                .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
                .toList();
    }
}
