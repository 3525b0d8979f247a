package dev.pipefold.internal.planner.problem;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Collects problems, so that a user sees all of them at once. */
public final class Problems {
    private static final int MOST_KEPT = 1_000;

    private final Set<Problem> found = new LinkedHashSet<>();
    private int errorCount;

    public void error(@Nullable Span span, String message) {
        error(span, message, null);
    }

    public void error(@Nullable Span span, String message, @Nullable String hint) {
        errorCount++;
        found.add(
                found.size() < MOST_KEPT
                        ? new Problem(Problem.Severity.ERROR, span, message, hint)
                        : new Problem(
                                Problem.Severity.ERROR,
                                null,
                                "there are more errors than the " + MOST_KEPT + " that are shown",
                                null));
    }

    /** Counts as an error, so that nothing is reported which follows from it, but is not among {@link #all}. */
    public void silentError() {
        errorCount++;
    }

    public void warning(@Nullable Span span, String message, @Nullable String hint) {
        found.add(new Problem(Problem.Severity.WARNING, span, message, hint));
    }

    /** A copy, to which an attempt can add without showing it. */
    public Problems draft() {
        Problems copy = new Problems();
        copy.adopt(this);
        return copy;
    }

    /** Takes on what a {@link #draft} has come to hold. */
    public void adopt(Problems draft) {
        found.addAll(draft.found);
        errorCount = draft.errorCount;
    }

    /** Grows with every error reported, so a caller can tell whether a step added one. */
    public int errorCount() {
        return errorCount;
    }

    public boolean hasErrors() {
        return errorCount > 0;
    }

    /** The distinct problems, in the order of the file. */
    public List<Problem> all() {
        Comparator<Span> byPosition = Comparator.comparingInt(Span::line).thenComparingInt(Span::column);
        return found.stream()
                .sorted(Comparator.comparing(Problem::span, Comparator.nullsLast(byPosition)))
                .toList();
    }
}
