package dev.pipefold.internal.planner.config;

import dev.pipefold.internal.planner.problem.Span;

/** A name or a value as it was typed, with macros filled in, and where it stands. */
public record Text(String value, Span span) {
    @Override
    public String toString() {
        return value;
    }
}
