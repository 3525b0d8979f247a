/** Joins, in the forms that each engine runs well. */
@NullMarked
package dev.pipefold.internal.planner.lower.join;

import org.jspecify.annotations.NullMarked;
