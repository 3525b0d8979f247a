package dev.pipefold.internal.planner.expression.regex;

/** What is wrong at one place of a pattern. The message goes on from the stage's name. */
public final class InvalidRegexException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int start;
    private final int end;
    private final String hint;

    InvalidRegexException(int start, int end, String predicate, String hint) {
        super(predicate);
        this.start = start;
        this.end = end;
        this.hint = hint;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    public String hint() {
        return hint;
    }
}
