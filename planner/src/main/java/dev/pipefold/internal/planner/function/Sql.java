package dev.pipefold.internal.planner.function;

/** An expression as it is printed. {@link Template#BREAK} separates its lines. */
public record Sql(String text, Precedence precedence) {
    public static Sql atom(String text) {
        return new Sql(text, Precedence.ATOM);
    }

    /** The text, in parentheses unless it holds together at least so tightly. */
    public String atLeast(Precedence needed) {
        return precedence.isAtLeast(needed) ? text : "(" + text + ")";
    }
}
