package dev.pipefold.internal.planner.engine;

import java.util.function.Function;

/**
 * What planning needs to know of a dialect.
 *
 * @param engine the dialect's name, for messages
 * @param sharesCtes whether a CTE that is read twice is planned and computed once
 * @param ordersNatives whether a native type has an order of its own, and is not just text
 */
public record Capabilities(
        String engine,
        Limits limits,
        boolean sharesCtes,
        Rollback rollback,
        Tuning tuning,
        Joining joining,
        boolean ordersNatives,
        Function<Signature, Spelling> functions) {}
