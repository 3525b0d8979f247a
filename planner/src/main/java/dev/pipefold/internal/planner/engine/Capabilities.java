package dev.pipefold.internal.planner.engine;

import dev.pipefold.internal.planner.function.RegexSyntax;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import java.util.Set;

/** What planning needs to know of a dialect. */
public interface Capabilities {
    /** What {@code --dialect} takes, and messages show. */
    String name();

    Limits limits();

    Set<Trait> traits();

    default boolean has(Trait trait) {
        return traits().contains(trait);
    }

    default Rollback rollback() {
        return Rollback.ROWS_AND_DDL;
    }

    default RegexSyntax regexSyntax() {
        return RegexSyntax.JAVA;
    }

    /** A template whose only holes are for the operands, or a refusal. */
    Spelling function(Signature call);
}
