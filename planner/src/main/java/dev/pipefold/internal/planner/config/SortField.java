package dev.pipefold.internal.planner.config;

import dev.pipefold.internal.planner.schema.Schema;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** One item of an {@code orderBy}, such as {@code day desc nulls first}. Nulls are last unless it says otherwise. */
public record SortField(Text written, Text field, boolean descending, boolean nullsFirst) {
    private static final Pattern ENDING =
            Pattern.compile("(?i)(?:\\s++(?:asc|(desc)))?(?:\\s++nulls\\s++(?:last|(first)))?\\s*+\\z");

    public static SortField of(Text item) {
        MatchResult ending = ENDING.matcher(item.value()).results().findFirst().orElseThrow();
        return new SortField(
                item, StringForms.part(item, 0, ending.start()), ending.group(1) != null, ending.group(2) != null);
    }

    /** A field whose own name ends so wins. */
    public SortField among(Schema schema) {
        return schema.field(written.value()).isPresent() ? new SortField(written, written, false, false) : this;
    }
}
