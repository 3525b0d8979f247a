/** What a dialect is: the facts that each engine's folder states, and their standard values. */
@NullMarked
package dev.pipefold.internal.dialects.spec;

import org.jspecify.annotations.NullMarked;
