package dev.pipefold.internal.planner.config.document;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.ReaderException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Names the cause of the mistakes that YAML invites. */
final class YamlMistakes {
    private static final String INSIDE_BRACKETS = "Inside {...} and [...], ";
    private static final Pattern OPENS_TYPE = Pattern.compile("(?i)\\b((decimal|native)\\s*\\(|(map|array)\\s*<)");
    private static final Pattern MACRO_START = Pattern.compile("\\$\\{[^}]*}?");

    private YamlMistakes() {}

    static void reportSyntax(YamlEngineException invalid, String text, Positions positions, Problems problems) {
        if (invalid instanceof MarkedYamlEngineException marked
                && marked.getProblemMark().isPresent()) {
            var mark = marked.getProblemMark().get();
            Span span = positions.at(mark.getLine(), mark.getColumn(), 1);
            problems.error(span, "this is not valid YAML: " + reason(marked), hint(marked, span));
        } else if (invalid instanceof ReaderException unreadable) {
            int offset = text.indexOf(unreadable.getCodePoint());
            List<String> linesUpToIt = text.substring(0, offset + 1).lines().toList();
            String last = linesUpToIt.get(linesUpToIt.size() - 1);
            problems.error(
                    positions.at(linesUpToIt.size() - 1, last.codePointCount(0, last.length()) - 1, 1),
                    "YAML does not allow the character U+%04X".formatted(unreadable.getCodePoint()),
                    "Between double quotes, write it as \\u%04X.".formatted(unreadable.getCodePoint()));
        } else {
            problems.error(positions.at(0, 0, 1), "this is not valid YAML: " + invalid.getMessage());
        }
    }

    private static String reason(MarkedYamlEngineException invalid) {
        return invalid.getProblem().startsWith("but ")
                ? invalid.getContext() + ", " + invalid.getProblem()
                : invalid.getProblem();
    }

    private static @Nullable String hint(MarkedYamlEngineException invalid, Span span) {
        String line = span.lineText();
        int offset = line.offsetByCodePoints(0, span.column() - 1);
        Matcher macro = MACRO_START.matcher(line).region(Math.max(0, offset - 1), line.length());
        if (macro.lookingAt()) {
            return INSIDE_BRACKETS + "a value with a macro needs quotes: \"" + macro.group() + "\".";
        }
        if (line.startsWith("\t", offset)) {
            return "YAML is indented with spaces, not tabs.";
        }
        if (invalid.getProblem().startsWith("mapping values are not allowed")) {
            return "Check the indentation, and put a value that holds ': ' in quotes.";
        }
        if (invalid.getProblem().contains("escape")) {
            return "Between single quotes, a backslash is an ordinary character.";
        }
        return invalid.getContextMark()
                .filter(mark -> mark.getLine() + 1 != span.line())
                .map(mark -> "The part that it was reading starts on line " + (mark.getLine() + 1) + ".")
                .orElse(null);
    }

    /**
     * Inside brackets YAML cuts {@code decimal(12,2)} at the comma. This reports it, and takes the other pieces from
     * {@code rest}, so that they raise no errors of their own.
     */
    static <T> Value rejoinType(Value first, Iterator<T> rest, Function<T, Value> piece, Problems problems) {
        if (!(first instanceof Value.Scalar scalar)
                || !isCutType(scalar.text().value())
                || !rest.hasNext()
                || isQuoted(first.span())) {
            return first;
        }
        String whole = scalar.text().value();
        Span start = first.span();
        Span last = start;
        while (isCutType(whole) && rest.hasNext() && piece.apply(rest.next()) instanceof Value.Scalar next) {
            whole += "," + next.text().value();
            last = next.span().line() == start.line() ? next.span() : last;
        }
        Span span = new Span(
                start.file(),
                start.line(),
                start.column(),
                last.column() + last.length() - start.column(),
                start.lineText());
        problems.error(
                span,
                "YAML splits '" + whole + "' at its comma",
                INSIDE_BRACKETS + "it needs quotes: \"" + whole + "\".");
        return new Value.Scalar(new Text(whole, span));
    }

    static boolean lacksColon(Span key) {
        return key.lineText()
                .codePoints()
                .skip(key.column() - 1L + key.length())
                .dropWhile(Character::isWhitespace)
                .limit(1)
                .noneMatch(point -> point == ':');
    }

    /** YAML takes {@code a:int} in <code>{a:int}</code>, and {@code b} in <code>{keep: a,b}</code>, for keys with no value. */
    static void reportLoneKey(Text key, Problems problems) {
        String colon = key.value().contains(":") ? "A key's colon needs a space after it. " : "";
        problems.error(
                key.span(),
                "YAML reads '" + key + "' as a key with no value",
                colon + INSIDE_BRACKETS + "a value that holds a comma needs quotes.");
    }

    private static boolean isQuoted(Span span) {
        return span.lineText()
                .codePoints()
                .skip(span.column() - 1L)
                .limit(1)
                .anyMatch(point -> point == '"' || point == '\'');
    }

    private static boolean isCutType(String text) {
        return OPENS_TYPE.matcher(text).find() && count(text, "(<") > count(text, ")>");
    }

    private static long count(String text, String characters) {
        return text.chars()
                .filter(character -> characters.indexOf(character) >= 0)
                .count();
    }
}
