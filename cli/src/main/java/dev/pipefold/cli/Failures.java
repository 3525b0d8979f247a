package dev.pipefold.cli;

import com.google.common.base.Throwables;
import dev.pipefold.internal.flow.RefusedException;
import dev.pipefold.internal.planner.problem.PluginException;
import dev.pipefold.internal.runner.Cancellation;
import dev.pipefold.internal.runner.NoDriverException;
import dev.pipefold.internal.runner.RunFailedException;
import dev.pipefold.internal.runner.connect.Secrets;
import java.util.Set;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words whatever stopped a command, and picks the exit status. */
final class Failures {
    private Failures() {}

    static int report(Throwable failure, boolean debug, Terminal terminal) {
        if (failure instanceof RefusedException refused) {
            terminal.noticed(refused.problems());
            return ExitStatus.WRONG_INPUT;
        }
        terminal.error(message(failure, debug, terminal.passwords()));
        if (debug) {
            terminal.note(terminal.passwords()
                    .hideEverywhere(Throwables.getStackTraceAsString(failure).stripTrailing()));
        }
        if (failure instanceof StoppedException stopped && stopped.reason() == Cancellation.Reason.INTERRUPTED) {
            return ExitStatus.INTERRUPTED;
        }
        return failure instanceof NoDriverException || failure instanceof PluginException
                ? ExitStatus.WRONG_INPUT
                : ExitStatus.RUN_FAILED;
    }

    private static String message(Throwable failure, boolean debug, Passwords passwords) {
        if (failure instanceof StoppedException
                || failure instanceof RunFailedException
                || failure instanceof NoDriverException
                || failure instanceof PluginException) {
            return String.valueOf(failure.getMessage());
        }
        if (failure instanceof OutOfMemoryError) {
            return "out of memory\n   Give Java more, for example with JAVA_OPTS=-Xmx8g.";
        }
        return "Pipefold has a fault of its own: "
                + passwords
                        .hideEverywhere(failure.toString())
                        .lines()
                        .findFirst()
                        .orElse("")
                + (debug ? "" : "\n   Run again with --debug to see where.");
    }

    static int reportUsage(ParameterException mistake, Terminal terminal) {
        terminal.error(terminal.passwords().hideEverywhere(usageMessage(mistake)));
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getSuggestions().isEmpty()) {
            terminal.note("   did you mean '" + unmatched.getSuggestions().get(0) + "'?");
        }
        Set<String> commands = mistake.getCommandLine().getSubcommands().keySet();
        String listed = commands.isEmpty() ? "" : "The commands are " + String.join(", ", commands) + ". ";
        terminal.note("   " + listed + "See '"
                + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return ExitStatus.WRONG_INPUT;
    }

    /** An unknown flag's value is left out, since the flag may be a guess such as {@code --password}. */
    private static String usageMessage(ParameterException mistake) {
        if (mistake instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String first = unmatched.getUnmatched().get(0);
            if (first.startsWith("-")) {
                return "there is no flag '"
                        + (first.startsWith("--")
                                ? first.split("[= ]", 2)[0]
                                : first.substring(0, Math.min(2, first.length())))
                        + "'";
            }
            boolean commandExpected = !mistake.getCommandLine().getSubcommands().isEmpty();
            return (commandExpected ? "there is no command '" : "unexpected argument '")
                    + new Secrets(";" + first, null).safeUrl().substring(1) + "'";
        }
        String message = String.valueOf(mistake.getMessage()).replace("option option", "option");
        return Character.toLowerCase(message.charAt(0)) + message.substring(1);
    }
}
