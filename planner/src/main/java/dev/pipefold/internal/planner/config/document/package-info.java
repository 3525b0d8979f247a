/** Turns YAML and JSON text into values that know their positions. */
@NullMarked
package dev.pipefold.internal.planner.config.document;

import org.jspecify.annotations.NullMarked;
