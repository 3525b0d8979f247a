/** The catalogue of functions, a file for each family, and the templates that spell them. */
@NullMarked
package dev.pipefold.internal.planner.function;

import org.jspecify.annotations.NullMarked;
