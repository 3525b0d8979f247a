package dev.pipefold.internal.dialects.print;

import dev.pipefold.internal.planner.function.Template;
import java.util.List;
import java.util.Map;

/**
 * A printed query.
 *
 * @param with its CTEs and a line break, or nothing
 */
public record Query(String with, String select) {
    /** The same rows, from a query that takes a LIMIT at its end whatever this one ends in. */
    public Query enclosed() {
        return new Query(with, "SELECT * FROM (\n" + select + "\n) limited");
    }

    public String text() {
        return with + select;
    }

    /** The placeholders that a statement's template may use for it. */
    public Map<String, String> parts() {
        return Map.of("query", text(), "with", with, "select", select);
    }

    static Query of(String opening, List<String> ctes, String select) {
        String with = ctes.isEmpty() ? "" : opening + String.join("," + Layout.BREAK, ctes) + Layout.BREAK;
        return new Query(Template.finish(with), Template.finish(select));
    }
}
