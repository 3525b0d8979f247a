package dev.pipefold.internal.planner.config;

import dev.pipefold.internal.planner.problem.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Takes apart a list or a pair that is written as one string, keeping each part's position. */
public final class StringForms {
    /** Finding a part's own place takes time in proportion to its line, for each part. */
    private static final int LONGEST_SEARCHED_LINE = 10_000;

    private StringForms() {}

    /** The items of {@code a, b, c:decimal(12,2),} without their outer spaces. */
    static List<Text> items(Text text) {
        List<Text> items = new ArrayList<>(
                split(text, ',').stream().map(StringForms::strip).toList());
        if (items.get(items.size() - 1).value().isEmpty()) {
            items.remove(items.size() - 1);
        }
        return items;
    }

    /** Splits at each separator that is not between parentheses. */
    public static List<Text> split(Text text, char separator) {
        String value = text.value();
        int[] partners = closingParentheses(value);
        List<Text> parts = new ArrayList<>();
        int start = 0;
        int enclosedUntil = 0;
        for (int index = 0; index < value.length(); index++) {
            enclosedUntil = Math.max(enclosedUntil, partners[index]);
            if (value.charAt(index) == separator && index >= enclosedUntil) {
                parts.add(part(text, start, index));
                start = index + 1;
            }
        }
        parts.add(part(text, start, value.length()));
        return parts;
    }

    /** At each opening parenthesis, its partner's index. One without a partner is an ordinary character of a name. */
    private static int[] closingParentheses(String value) {
        int[] partners = new int[value.length()];
        Deque<Integer> open = new ArrayDeque<>();
        for (int index = 0; index < value.length(); index++) {
            if (value.charAt(index) == '(') {
                open.push(index);
            } else if (value.charAt(index) == ')' && !open.isEmpty()) {
                partners[open.pop()] = index;
            }
        }
        return partners;
    }

    public static Text strip(Text text) {
        int start = text.value().length() - text.value().stripLeading().length();
        return part(text, start, start + text.value().strip().length());
    }

    /** Where a stretch of a text starts, on whichever line. YAML folds and indents a value, which leaves all but its white space as it is. */
    public static Span locate(Text text, int start, int end) {
        Span span = text.span();
        String value = text.value();
        int next = 0;
        for (int line = 0;
                !span.laterLines().isEmpty() && line <= span.laterLines().size();
                line++) {
            String source = line == 0 ? span.lineText() : span.laterLines().get(line - 1);
            int from = line == 0 ? source.offsetByCodePoints(0, span.column() - 1) : 0;
            for (int at = from; at < source.length(); at++) {
                while (next < value.length() && Character.isWhitespace(value.charAt(next))) {
                    next++;
                }
                if (next < value.length() && value.charAt(next) == source.charAt(at)) {
                    if (next++ >= start) {
                        return new Span(
                                span.file(),
                                span.line() + line,
                                source.codePointCount(0, at) + 1,
                                Math.max(1, source.codePointCount(at, Math.min(source.length(), at + end - start))),
                                source);
                    }
                } else if (line == 0 && at == from && "|>".indexOf(source.charAt(at)) >= 0) {
                    break;
                }
            }
        }
        return part(text, start, end).span();
    }

    /** A substring. It keeps the whole text's span where escapes, macros or line breaks hide its own. */
    public static Text part(Text text, int start, int end) {
        String value = text.value();
        String part = value.substring(start, end);
        Span span = text.span();
        String line = span.lineText();
        if (line.length() > LONGEST_SEARCHED_LINE || end > line.length()) {
            return new Text(part, span);
        }
        int valueStart = line.offsetByCodePoints(0, Math.min(span.column() - 1, line.codePointCount(0, line.length())));
        int quote = line.startsWith("\"", valueStart) || line.startsWith("'", valueStart) ? 1 : 0;
        if (part.isEmpty() || !line.regionMatches(valueStart + quote, value, 0, end)) {
            return new Text(part, span);
        }
        int column = span.column() + quote + value.codePointCount(0, start);
        return new Text(part, new Span(span.file(), span.line(), column, part.codePointCount(0, part.length()), line));
    }
}
