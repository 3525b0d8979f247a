/** What is known of the values in each column, worked out from the sources on. */
@NullMarked
package dev.pipefold.internal.planner.facts;

import org.jspecify.annotations.NullMarked;
