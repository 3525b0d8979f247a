package dev.pipefold.internal.planner.endpoint;

import dev.pipefold.internal.planner.problem.Span;
import java.util.List;

/** A table's name as typed, split into its parts. */
public record TableName(List<String> parts, Span span) implements Source.Origin {
    public TableName {
        parts = List.copyOf(parts);
    }

    @Override
    public String toString() {
        return String.join(".", parts);
    }
}
