package dev.pipefold.internal.dialects.print;

import dev.pipefold.internal.planner.function.Template;
import java.util.List;

/** Lays out lines, which {@link Template#BREAK} separates until the statement is finished. */
public final class Layout {
    static final String BREAK = String.valueOf(Template.BREAK);

    private static final int WIDTH = 88;

    private Layout() {}

    /** The items on one line if they fit, and otherwise each on an indented line of its own. */
    static String list(String keyword, List<String> items) {
        String line = keyword + " " + String.join(", ", items);
        return fits(line) ? line : keyword + indent(BREAK + String.join("," + BREAK, items));
    }

    /** Items with commas between them, on one line if they fit. */
    public static String items(List<String> items) {
        String line = String.join(", ", items);
        return fits(line) ? line : indent(String.join("," + BREAK, items));
    }

    /** A parenthesized list, laid out likewise. */
    public static String parenthesized(List<String> items) {
        String line = "(" + String.join(", ", items) + ")";
        return line.length() <= WIDTH - 20 ? line : block(String.join("," + BREAK, items));
    }

    /** Text in parentheses, indented on lines of its own. */
    static String block(String text) {
        return "(" + indent(BREAK + text) + BREAK + ")";
    }

    static boolean fits(String line) {
        return line.length() <= WIDTH && !line.contains(BREAK);
    }

    static String indent(String text) {
        return text.replace(BREAK, BREAK + "  ");
    }
}
