package dev.pipefold.internal.planner.function;

import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** How an engine writes a function or a type, or why it cannot. */
public sealed interface Spelling {
    /** The function changes nothing on this engine, so plans leave it out. */
    Spelling UNCHANGED = sql("{0}");

    static Spelling sql(String template) {
        return new Sql(template, null);
    }

    static Spelling inexact(String template, String warning) {
        return new Sql(template, warning);
    }

    /** The warning of SQL that calls a function which only the runner's own connection has. */
    String ONLY_IN_A_RUN =
            "it has no such function of its own. 'pipefold run' supplies one, but not to a printed script or a view";

    static Spelling refused(String reason) {
        return new Refused(reason);
    }

    /** Another spelling, made from this one's template. A refusal stays as it is. */
    default Spelling map(UnaryOperator<String> outer) {
        return this instanceof Sql sql ? new Sql(outer.apply(sql.template()), sql.warning()) : this;
    }

    /** The template, which the caller knows that there is. */
    default String text() {
        if (this instanceof Refused refused) {
            throw new IllegalStateException("planning let a refusal through: " + refused.reason());
        }
        return ((Sql) this).template();
    }

    /**
     * A {@link Template}.
     *
     * @param warning a known inexactness that no SQL avoids
     */
    record Sql(String template, @Nullable String warning) implements Spelling {}

    /** The engine cannot do it exactly. */
    record Refused(String reason) implements Spelling {}
}
