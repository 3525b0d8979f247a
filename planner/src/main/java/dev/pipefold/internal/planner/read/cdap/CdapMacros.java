package dev.pipefold.internal.planner.read.cdap;

import dev.pipefold.internal.planner.config.Macros;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.TextLimit;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Expands macros as CDAP does: from the inside out, and again in what they give. The result is in the pipeline file's
 * notation, so a macro without a value is still a macro, and nothing else is.
 */
final class CdapMacros {
    private static final int MOST_LEVELS = 10;
    /** CDAP's own runtime argument for the time of a run. */
    private static final String START_TIME = "logical.start.time";

    private final Map<String, String> values;
    private final @Nullable Instant now;

    /**
     * A value with its macros expanded.
     *
     * @param plain the text itself, if no macro is unset
     * @param unset the macros that {@code written} still holds
     */
    record Filled(Text written, String plain, List<String> unset) {
        boolean isComplete() {
            return unset.isEmpty();
        }

        Span span() {
            return written.span();
        }

        Value value() {
            return new Value.Scalar(written);
        }
    }

    /** With no present time, {@code logicalStartTime} stays a macro unless the run's time is among the values. */
    CdapMacros(Map<String, String> values, @Nullable Instant now) {
        this.values = values;
        this.now = now;
    }

    /** Empty if the value cannot be expanded, which is reported. */
    Optional<Filled> fill(Text text, Problems problems) {
        if (!text.value().contains("${")) {
            return Optional.of(new Filled(text, text.value(), List.of()));
        }
        try {
            Output output = new Output();
            new Expansion(text.span(), problems).scan(text.value(), 0, 0, 0, output);
            return Optional.of(
                    new Filled(new Text(output.written(), text.span()), output.run.toString(), output.unset));
        } catch (BadMacroException bad) {
            problems.error(text.span(), String.valueOf(bad.getMessage()), bad.hint);
            return Optional.empty();
        }
    }

    /** A runtime argument as it was typed. */
    Optional<String> given(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** Reports a macro whose value decides what the pipeline is, so that even an import needs it. */
    static void reportUnset(String name, Span span, Problems problems) {
        problems.error(span, "macro '" + name + "' has no value", "Give it one with --set " + name + "=VALUE.");
    }

    private final class Expansion {
        private final Span span;
        private final Problems problems;
        private long scanned;

        Expansion(Span span, Problems problems) {
            this.span = span;
            this.problems = problems;
        }

        /** Expands from an index on. Inside a macro it stops after the closing brace, and gives that index. */
        int scan(String text, int from, int nesting, int level, Output output) {
            int index = from;
            while (index < text.length()) {
                if (!TextLimit.VALUE_LENGTH.allows(++scanned)) {
                    throw new BadMacroException("with its macros filled, " + TextLimit.VALUE_LENGTH.breach(), null);
                }
                char next = text.charAt(index++);
                if (next == '\\') {
                    output.run.append(text, index, Math.min(++index, text.length()));
                } else if (next == '$' && text.startsWith("{", index)) {
                    if (!TextLimit.DEPTH.allows(nesting + 1L)) {
                        throw new BadMacroException(TextLimit.DEPTH.breach(), null);
                    }
                    Output inside = new Output();
                    index = scan(text, index + 1, nesting + 1, level, inside);
                    substitute(inside, level, output);
                } else if (next == '}' && nesting > 0) {
                    return index;
                } else {
                    output.isCall |= next == '(';
                    output.run.append(next);
                }
            }
            if (nesting > 0) {
                throw new BadMacroException("a macro is written ${name}", "For the characters themselves, write \\${.");
            }
            return index;
        }

        private void substitute(Output inside, int level, Output output) {
            if (!inside.unset.isEmpty()) {
                String inner = inside.unset.get(0);
                throw new BadMacroException(
                        "macro '" + inner + "' has no value, and another macro's name is made of it",
                        "Give it one with --set " + inner + "=VALUE.");
            }
            String name = inside.run.toString().strip();
            if (inside.isCall) {
                call(name, output);
            } else if (!values.containsKey(name)) {
                output.leave(name);
            } else if (level == MOST_LEVELS) {
                throw new BadMacroException(
                        "macro '" + name + "' expands past " + MOST_LEVELS + " levels",
                        "See whether its value leads back to it.");
            } else {
                scan(values.get(name), 0, 0, level + 1, output);
            }
        }

        private void call(String call, Output output) {
            String function = call.substring(0, call.indexOf('('));
            if (!call.endsWith(")")) {
                throw new BadMacroException(
                        "the arguments of macro function '" + function + "' need a closing parenthesis", null);
            }
            if (!function.equals("logicalStartTime")) {
                throw new BadMacroException(
                        "macro function '" + function + "' has no value outside CDAP",
                        "Stored secrets and connections are never read. Put a plain macro in its place, or use --bind.");
            }
            String arguments = call.substring(function.length() + 1, call.length() - 1);
            try {
                Instant start = values.containsKey(START_TIME)
                        ? Instant.ofEpochMilli(
                                Long.parseLong(values.get(START_TIME).strip()))
                        : now;
                String time = LogicalStartTime.format(start == null ? Instant.EPOCH : start, arguments);
                if (start != null) {
                    output.run.append(time);
                    return;
                }
            } catch (NumberFormatException notANumber) {
                throw new BadMacroException("'" + START_TIME + "' needs milliseconds since 1970", null);
            } catch (IllegalArgumentException | ArithmeticException invalid) {
                throw new BadMacroException(
                        "cannot work out " + call + ": " + invalid.getMessage(),
                        "For example: ${logicalStartTime(yyyy-MM-dd,1d-4h+30m,UTC)}.");
            }
            output.leave(call);
            problems.warning(
                    span,
                    "a pipeline file has no clock, so " + call + " becomes a plain macro",
                    "Give each run its value with --set \"" + call + "=VALUE\".");
        }
    }

    /** Text that is being expanded. */
    private static final class Output {
        private final StringBuilder done = new StringBuilder();
        /** The plain text since the last unset macro. */
        private final StringBuilder run = new StringBuilder();

        private final List<String> unset = new ArrayList<>();
        private boolean isCall;

        void leave(String name) {
            if (name.isEmpty()) {
                throw new BadMacroException("a macro is written ${name}", "For the characters themselves, write \\${.");
            }
            // The pipeline file's notation can write neither of these.
            if (name.contains("}") || (!run.isEmpty() && run.charAt(run.length() - 1) == '\\')) {
                throw new BadMacroException(
                        "macro '" + name + "' has no value", "Give it one with --set " + name + "=VALUE.");
            }
            done.append(Macros.escape(run.toString())).append("${").append(name).append('}');
            run.setLength(0);
            unset.add(name);
        }

        String written() {
            return done + Macros.escape(run.toString());
        }
    }

    private static final class BadMacroException extends RuntimeException {
        private static final long serialVersionUID = 1;
        private final @Nullable String hint;

        BadMacroException(String message, @Nullable String hint) {
            super(message);
            this.hint = hint;
        }
    }
}
