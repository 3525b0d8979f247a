package dev.pipefold.internal.planner.problem;

import java.util.List;

/**
 * A stretch of one line of a pipeline file.
 *
 * @param line counted from 1
 * @param column counted from 1, in code points
 * @param length in code points
 * @param lineText the whole line, for showing under a message
 * @param laterLines the rest of a value that has several lines
 */
public record Span(String file, int line, int column, int length, String lineText, List<String> laterLines) {
    public Span(String file, int line, int column, int length, String lineText) {
        this(file, line, column, length, lineText, List.of());
    }

    public Span continuedBy(List<String> lines) {
        return new Span(file, line, column, length, lineText, lines);
    }
}
