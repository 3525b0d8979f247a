/** A pipeline as it was read. */
@NullMarked
package dev.pipefold.internal.planner.pipeline;

import org.jspecify.annotations.NullMarked;
