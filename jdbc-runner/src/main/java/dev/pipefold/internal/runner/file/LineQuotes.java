package dev.pipefold.internal.runner.file;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.runner.value.BadValueException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Takes the quotes off the cells that they wholly enclose, in a line that was split at every delimiter. Any other
 * quote is text, unless it could open a cell that closes on a later line: that file has two readings.
 */
final class LineQuotes {
    private static final String ADVICE =
            "set quote: '\"' if quotes enclose cells, or quote: none if they are part of the text";

    private final String delimiter;
    private long openedOn;

    LineQuotes(char delimiter) {
        this.delimiter = String.valueOf(delimiter);
    }

    /** The line's cells. A quoted one holds delimiters only if there are more parts than the expected width. */
    List<@Nullable String> cells(List<@Nullable String> parts, int width, long line) {
        if (parts.stream().noneMatch(part -> part != null && part.indexOf('"') >= 0)) {
            return parts;
        }
        if (openedOn > 0) {
            refuseIfClosed(parts, line);
        }
        List<@Nullable String> cells = new ArrayList<>();
        for (int first = 0; first < parts.size(); first++) {
            String part = parts.get(first);
            if (part == null || !part.startsWith("\"")) {
                cells.add(part);
                continue;
            }
            int last = first;
            int quote = loneQuote(part, 1);
            while (quote < 0 && last + 1 < parts.size()) {
                quote = loneQuote(textOf(parts.get(++last)), 0);
            }
            boolean encloses = quote >= 0 && quote == textOf(parts.get(last)).length() - 1;
            if (encloses && (last == first || parts.size() != width)) {
                String whole = parts.subList(first, last + 1).stream()
                        .map(LineQuotes::textOf)
                        .collect(joining(delimiter));
                cells.add(whole.substring(1, whole.length() - 1).replace("\"\"", "\""));
                first = last;
            } else {
                cells.add(part);
                openedOn = quote < 0 ? line : openedOn;
            }
        }
        return cells;
    }

    /** What may settle a row of the wrong width, if a quote is open. */
    Optional<String> advice() {
        return openedOn == 0 ? Optional.empty() : Optional.of("a quote opens on line " + openedOn + "; " + ADVICE);
    }

    private void refuseIfClosed(List<@Nullable String> parts, long line) {
        for (String part : parts) {
            int quote = loneQuote(textOf(part), 0);
            if (quote >= 0 && quote == textOf(part).length() - 1) {
                throw new BadValueException("the quotes from line " + openedOn + " to line " + line
                                + " may enclose one cell, or stand in separate rows")
                        .advising(ADVICE);
            }
            if (quote >= 0) {
                openedOn = 0;
                return;
            }
        }
    }

    /** The position of the first quote that is not doubled, or -1. */
    private static int loneQuote(String text, int from) {
        int quote = text.indexOf('"', from);
        while (quote >= 0 && text.startsWith("\"\"", quote)) {
            quote = text.indexOf('"', quote + 2);
        }
        return quote;
    }

    private static String textOf(@Nullable String part) {
        return requireNonNullElse(part, "");
    }
}
