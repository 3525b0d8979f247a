/** The subset of regular expressions that means the same on every engine. */
@NullMarked
package dev.pipefold.internal.planner.expression.regex;

import org.jspecify.annotations.NullMarked;
