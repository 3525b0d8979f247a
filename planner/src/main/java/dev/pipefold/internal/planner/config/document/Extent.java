package dev.pipefold.internal.planner.config.document;

import dev.pipefold.internal.planner.config.TextLimit;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Supplier;

/** Measures a document while it is parsed, and stops the parser at the first limit that it passes. */
final class Extent {
    /** For each open list or map: the totals before it, and the deepest level reached outside it. */
    private final Deque<Size> open = new ArrayDeque<>();

    private long values;
    private long characters;
    private int deepest;

    /** What a part of the document amounts to, and so what each alias of it adds. */
    record Size(long values, long characters, int depth) {}

    /** A document is past a limit. */
    static final class TooLargeException extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Span span;

        private TooLargeException(TextLimit limit, Span span) {
            super(limit.breach());
            this.span = span;
        }

        void report(Problems problems) {
            problems.error(span, String.valueOf(getMessage()));
        }
    }

    Size value(String text, Supplier<Span> place) {
        require(TextLimit.VALUE_LENGTH, text.length(), place);
        Size size = new Size(1, text.length(), 0);
        add(size, place);
        return size;
    }

    void open(Supplier<Span> place) {
        open.push(new Size(values, characters, deepest));
        deepest = open.size();
        require(TextLimit.DEPTH, deepest, place);
    }

    Size close() {
        Size before = open.pop();
        Size size = new Size(values - before.values(), characters - before.characters(), deepest - open.size());
        deepest = Math.max(deepest, before.depth());
        return size;
    }

    void add(Size size, Supplier<Span> place) {
        values += size.values();
        characters += size.characters();
        deepest = Math.max(deepest, open.size() + size.depth());
        require(TextLimit.DEPTH, deepest, place);
        require(TextLimit.VALUES, values, place);
        require(TextLimit.TEXT, characters, place);
    }

    private static void require(TextLimit limit, long amount, Supplier<Span> place) {
        if (!limit.allows(amount)) {
            throw new TooLargeException(limit, place.get());
        }
    }
}
