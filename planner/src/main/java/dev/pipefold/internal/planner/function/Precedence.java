package dev.pipefold.internal.planner.function;

/** How tightly an expression holds together, from least to most. The order is one that every engine agrees on. */
public enum Precedence {
    /** It has an operator on which engines differ. */
    UNKNOWN,
    OR,
    AND,
    NOT,
    COMPARISON,
    CONCATENATION,
    SUM,
    PRODUCT,
    SIGN,
    COLLATION,
    CAST,
    ATOM;

    public boolean isAtLeast(Precedence other) {
        return compareTo(other) >= 0;
    }
}
