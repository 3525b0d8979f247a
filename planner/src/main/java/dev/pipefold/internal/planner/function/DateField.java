package dev.pipefold.internal.planner.function;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One run of letters in a pattern of java.time's, of those that we take. */
public enum DateField {
    YEAR("yyyy|uuuu", 4),
    SHORT_YEAR("yy|uu", 2),
    MONTH("MM", 2),
    BARE_MONTH("M", 0),
    SHORT_MONTH_NAME("MMM", 3),
    MONTH_NAME("MMMM", 0),
    DAY("dd", 2),
    BARE_DAY("d", 0),
    SHORT_WEEKDAY("E{1,3}", 3),
    WEEKDAY("EEEE", 0),
    HOUR("HH", 2),
    BARE_HOUR("H", 0),
    CLOCK_HOUR("hh", 2),
    BARE_CLOCK_HOUR("h", 0),
    HALF_OF_DAY("a", 2),
    MINUTE("mm", 2),
    SECOND("ss", 2),
    FRACTION("S{1,6}", 0),
    OFFSET("X{1,3}", 0),
    /** Text that stands for itself. */
    TEXT("", 0);

    private static final Pattern PART =
            Pattern.compile("\\G(?:([A-Za-z])\\1*+|''|'(?:[^']|'')++'|[^A-Za-z'\\[\\]{}#]++)");

    private final String letters;
    private final int width;

    /** A field with its letters, or some text. */
    public record Part(DateField field, String text) {
        /** Its characters, or 0 if that varies. */
        public int width() {
            return field == TEXT || field == FRACTION ? text.codePointCount(0, text.length()) : field.width;
        }
    }

    DateField(String letters, int width) {
        this.letters = letters;
        this.width = width;
    }

    public boolean isOfClock() {
        return compareTo(HOUR) >= 0 && this != TEXT;
    }

    /** The parts of a pattern. It throws what a function makes of the first that we do not take. */
    public static List<Part> parse(String pattern, Function<String, RuntimeException> refusal) {
        List<Part> parts = new ArrayList<>();
        int end = 0;
        for (MatchResult found : PART.matcher(pattern).results().toList()) {
            String text = found.group();
            end = found.end();
            if (found.group(1) != null) {
                parts.add(new Part(
                        Stream.of(values())
                                .filter(field -> text.matches(field.letters))
                                .findFirst()
                                .orElseThrow(() -> refusal.apply(text)),
                        text));
            } else {
                String before = !parts.isEmpty() && parts.get(parts.size() - 1).field() == TEXT
                        ? parts.remove(parts.size() - 1).text()
                        : "";
                parts.add(new Part(
                        TEXT,
                        before
                                + (text.length() > 2 && text.startsWith("'")
                                                ? text.substring(1, text.length() - 1)
                                                : text)
                                        .replace("''", "'")));
            }
        }
        if (end < pattern.length() || parts.isEmpty()) {
            throw refusal.apply(pattern.substring(end));
        }
        return parts;
    }
}
