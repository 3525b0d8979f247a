package dev.pipefold.internal.dialects.engine.common;

import static dev.pipefold.internal.planner.function.Spelling.sql;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.pipefold.internal.planner.function.DateField;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import java.util.List;
import java.util.Map;

/** An engine's codes for the fields of a date that are digits, which no locale changes. */
public record DatePatterns(Map<DateField, String> codes) {
    public static final DatePatterns TO_CHAR = of("YYYY", "YY", "MM", "DD", "HH24", "MI", "SS");
    public static final DatePatterns STRFTIME = of("%Y", "%y", "%m", "%d", "%H", "%M", "%S");
    public static final DatePatterns DATE_FORMAT = of("%Y", "%y", "%m", "%d", "%H", "%i", "%s");

    private static DatePatterns of(String... codes) {
        List<DateField> fields = List.of(
                DateField.YEAR,
                DateField.SHORT_YEAR,
                DateField.MONTH,
                DateField.DAY,
                DateField.HOUR,
                DateField.MINUTE,
                DateField.SECOND);
        return new DatePatterns(Maps.toMap(fields, field -> codes[fields.indexOf(field)]));
    }

    public DatePatterns withYear(String code) {
        return new DatePatterns(ImmutableMap.<DateField, String>builder()
                .putAll(codes)
                .put(DateField.YEAR, code)
                .buildKeepingLast());
    }

    /** The template with the engine's pattern for {@code <pattern>}. It refuses one that holds more than those fields and punctuation. */
    public Spelling spell(Signature call, String template) {
        List<DateField.Part> parts = call.constant(1)
                .map(pattern -> DateField.parse(pattern, IllegalArgumentException::new))
                .orElse(List.of());
        if (parts.isEmpty()
                || !parts.stream()
                        .allMatch(part ->
                                codes.containsKey(part.field()) || part.text().matches("[-/:., ]+"))) {
            return call.standard();
        }
        return sql(Template.compose(
                template,
                "pattern",
                parts.stream()
                        .map(part -> codes.getOrDefault(part.field(), part.text()))
                        .collect(joining("", "'", "'"))));
    }
}
