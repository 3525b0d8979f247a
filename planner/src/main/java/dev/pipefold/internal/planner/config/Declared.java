package dev.pipefold.internal.planner.config;

import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.schema.Schema;

/** A schema that a stage claims for its rows, and where it does. */
public record Declared(Schema schema, Span span) {}
