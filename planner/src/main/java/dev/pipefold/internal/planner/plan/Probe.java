package dev.pipefold.internal.planner.plan;

import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.schema.Schema;
import java.util.OptionalLong;

/** A query whose rows, or at most {@code limit} of them, go to the caller, and to no sink. */
public record Probe(Topic topic, Schema schema, Piece rows, OptionalLong limit) {
    /** What a probe is about: a vertex, by its subject, and a position among its ports, concerns or checks. */
    public record Topic(Subject subject, Kind kind, int index) {}

    /** What a probe's rows hold. */
    public enum Kind {
        /** A port's own rows. */
        PREVIEW,
        /** One count. */
        PORT,
        /** One count, or names with a count each. */
        CONCERN,
        /** One count, and one of the messages. */
        CHECK
    }
}
