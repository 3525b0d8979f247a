package dev.pipefold.internal.planner.expression.syntax;

import org.jspecify.annotations.Nullable;

/**
 * A keyword, a sign, or a whole name or literal.
 *
 * @param text in upper case for a keyword or a function
 */
record Token(
        Role role,
        String text,
        Syntax.Place place,
        @Nullable Syntax operand) {
    enum Role {
        GRAMMAR,
        OPERAND,
        FUNCTION,
        TYPE
    }
}
