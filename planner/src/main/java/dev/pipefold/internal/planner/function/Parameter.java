package dev.pipefold.internal.planner.function;

import dev.pipefold.internal.planner.schema.Type;
import java.util.Optional;

/** What a function takes in one place. */
public enum Parameter {
    ANY,
    NUMBER,
    TEXT,
    /** An int, or a long that fits one. */
    COUNT,
    /** A count that is a fault if it is negative. */
    LENGTH,
    /** A count that is taken as zero if it is negative. */
    TIMES,
    DATE,
    /** A date, a datetime or a timestamp. */
    DAY,
    /** A time, a datetime or a timestamp. */
    CLOCK;

    /** The type of every argument in such a place, if there is only one. */
    public Optional<Type.Scalar> type() {
        return switch (this) {
            case TEXT -> Optional.of(Type.Simple.STRING);
            case COUNT, LENGTH, TIMES -> Optional.of(Type.Simple.INT);
            case DATE -> Optional.of(Type.Simple.DATE);
            case ANY, NUMBER, DAY, CLOCK -> Optional.empty();
        };
    }
}
