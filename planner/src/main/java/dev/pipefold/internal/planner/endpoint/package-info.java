/** Where rows come from and go to: sources, sinks, tables and files. */
@NullMarked
package dev.pipefold.internal.planner.endpoint;

import org.jspecify.annotations.NullMarked;
