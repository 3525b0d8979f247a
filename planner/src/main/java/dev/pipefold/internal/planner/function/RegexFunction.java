package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.function;
import static dev.pipefold.internal.planner.function.Parameter.COUNT;
import static dev.pipefold.internal.planner.function.Parameter.TEXT;

import dev.pipefold.internal.planner.schema.Type;

/** The functions of regular expressions. A spelling sees the pattern and the replacement as literals in the engine's {@link RegexSyntax}. */
@SuppressWarnings("ImmutableEnumChecker")
public enum RegexFunction implements Routine {
    REGEXP_LIKE(function("REGEXP_LIKE(s, 'pattern')")
            .takes(TEXT, TEXT)
            .condition()
            .spelled("REGEXP_LIKE(@UNCOLLATED({0}), {1})")
            .doc("Whether it matches anywhere")),
    /** Its spelling sees the number, above 0, of a group that every match fills. Where groups can be plain, it is the only one. */
    REGEXP_EXTRACT(
            function("REGEXP_EXTRACT(s, 'pattern'[, group])")
                    .takes(TEXT, TEXT)
                    .mayTake(COUNT)
                    .gives(Type.Simple.STRING)
                    .spelled("CASE WHEN @REGEXP_LIKE({0}, {1}) THEN REGEXP_EXTRACT(@UNCOLLATED({0}), {1}, {2}) END")
                    .doc(
                            "The first match, or one of its groups. Null if nothing matches, and empty for a group that took no part")),
    REGEXP_REPLACE(function("REGEXP_REPLACE(s, 'pattern', 'new')")
            .takes(TEXT, TEXT, TEXT)
            .gives(Type.Simple.STRING)
            .spelled("REGEXP_REPLACE(@UNCOLLATED({0}), {1}, {2})")
            .doc("Replaces every match. `$1` is a group, `$0` the match, and `\\$` a dollar sign"));

    private final Entry entry;

    RegexFunction(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
