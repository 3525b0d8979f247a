package dev.pipefold.internal.planner.problem;

import java.util.Locale;

/** What a message, a piece or a statement is about. Its text is as messages name it, which is unique: {@code stage 'wide'}. */
public record Subject(Kind kind, String name) {
    public static final Subject RUN = partOfRun("the run");

    /** Sinks have names of their own, so a name alone does not tell. */
    public enum Kind {
        SOURCE,
        STAGE,
        SINK,
        /** Work that belongs to none of those. */
        RUN;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Subject source(String name) {
        return new Subject(Kind.SOURCE, name);
    }

    public static Subject stage(String name) {
        return new Subject(Kind.STAGE, name);
    }

    public static Subject sink(String name) {
        return new Subject(Kind.SINK, name);
    }

    public static Subject partOfRun(String description) {
        return new Subject(Kind.RUN, description);
    }

    @Override
    public String toString() {
        return kind == Kind.RUN ? name : kind + " '" + name + "'";
    }
}
