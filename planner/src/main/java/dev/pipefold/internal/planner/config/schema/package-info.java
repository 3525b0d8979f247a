/** Reads declared schemas, in the pipeline file's own notation and in Avro's. */
@NullMarked
package dev.pipefold.internal.planner.config.schema;

import org.jspecify.annotations.NullMarked;
