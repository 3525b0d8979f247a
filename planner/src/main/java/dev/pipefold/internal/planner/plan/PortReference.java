package dev.pipefold.internal.planner.plan;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.Node;

/** An input, split into the source or stage that it names and that one's port. */
record PortReference(Text text, Node node, String port) {}
