package dev.pipefold.internal.dialects.dbt;

import static java.util.stream.Collectors.joining;

import java.util.regex.Pattern;

/** Keeps users' text from being read as Jinja, which dbt applies to models and to schema files. */
final class Jinja {
    private static final Pattern OPENER = Pattern.compile("\\{(?=[{%#])");

    private Jinja() {}

    /** A template that renders as the text. */
    static String text(String text) {
        return OPENER.matcher(text).replaceAll("{{ '{' }}");
    }

    /** A string literal. */
    static String literal(String text) {
        return text.codePoints()
                .mapToObj(point -> Character.isLetterOrDigit(point) || "_ -".indexOf(point) >= 0
                        ? Character.toString(point)
                        : "\\U%08x".formatted(point))
                .collect(joining("", "'", "'"));
    }

    /** A string literal of several lines. */
    static String block(String text) {
        return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
}
