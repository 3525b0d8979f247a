package dev.pipefold.internal.dialects.script;

import dev.pipefold.internal.planner.plan.Plan;

/** A pipeline's plan, and the script that runs it. */
public record Compilation(Plan plan, Script script) {}
