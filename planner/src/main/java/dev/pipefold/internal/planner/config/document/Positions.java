package dev.pipefold.internal.planner.config.document;

import dev.pipefold.internal.planner.problem.Span;
import java.util.List;

/** Makes the spans of one text. Lines and columns are counted from 0 here, and columns in code points. */
interface Positions {
    /** The span is cut at the end of its line. */
    Span at(int line, int column, int length);

    /** The positions of a file's own text. */
    static Positions in(String file, List<String> lines) {
        int[] widths = lines.stream()
                .mapToInt(text -> text.codePointCount(0, text.length()))
                .toArray();
        return (line, column, length) -> {
            if (lines.isEmpty()) {
                return new Span(file, 1, 1, 1, "");
            }
            int shownLine = Math.min(line, lines.size() - 1);
            String text = lines.get(shownLine);
            int width = widths[shownLine];
            int start = line > shownLine ? width : Math.min(column, width);
            return new Span(file, shownLine + 1, start + 1, Math.max(1, Math.min(length, width - start)), text);
        };
    }
}
