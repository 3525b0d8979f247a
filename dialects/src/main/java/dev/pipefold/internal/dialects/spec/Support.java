package dev.pipefold.internal.dialects.spec;

import java.util.List;

/**
 * How far a dialect is proven, and where it falls short.
 *
 * @param engine the product and the versions that it is written for
 * @param gaps one short sentence each
 */
public record Support(Level level, String engine, List<String> gaps) {
    /** The kind of proof. */
    public enum Level {
        /** Its scripts ran on the engine. */
        EXECUTED,
        /** Its queries were analyzed and evaluated by the makers' reference implementation, but never by the service. */
        EVALUATED,
        /** Its scripts were parsed, and read against the vendor's documentation, but never ran. */
        CHECKED,
        /** A plugin adds it, so nothing here has proven it. */
        THIRD_PARTY
    }
}
