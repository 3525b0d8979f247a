package dev.pipefold.internal.planner.expression.regex;

import com.google.common.collect.Lists;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.calcite.util.Util;

/** Tells whether backtracking finds the longest match, and the same groups, so that engines of either kind agree. */
final class LongestMatch {
    private LongestMatch() {}

    static boolean isFoundFirst(Regex pattern) {
        return isRowOfCharacters(pattern) || isDecided(pattern, new BitSet());
    }

    /**
     * Two matches of such a row that cross can swap their ends. So one is furthest at every item, and both kinds of engine take it; or,
     * if every repeat is lazy, the one that is nearest.
     */
    private static boolean isRowOfCharacters(Regex pattern) {
        List<Regex> row = pattern.row();
        return row.stream()
                        .allMatch(item -> item.parts().isEmpty()
                                || (item instanceof Regex.Repeat repeat && repeat.inner() instanceof Regex.Characters))
                && row.stream()
                                .filter(item -> item instanceof Regex.Repeat repeat && repeat.least() < repeat.most())
                                .map(item -> ((Regex.Repeat) item).isLazy())
                                .distinct()
                                .count()
                        <= 1;
    }

    /** Whether the next character always says which way to go, given those that can follow the pattern. */
    private static boolean isDecided(Regex pattern, BitSet following) {
        if (pattern instanceof Regex.Repeat repeat) {
            BitSet starts = starts(repeat.inner(), new BitSet());
            return !repeat.isLazy()
                    && (repeat.least() == repeat.most() || !starts.intersects(following))
                    && isDecided(repeat.inner(), repeat.most() > 1 ? union(starts, following) : following);
        }
        List<Regex> parts = pattern.parts();
        if (pattern instanceof Regex.Choice) {
            return parts.stream().allMatch(alternative -> isDecided(alternative, following))
                    && IntStream.range(0, parts.size())
                            .allMatch(later -> parts.subList(0, later).stream()
                                    .allMatch(earlier -> areApart(
                                            earlier.row(), parts.get(later).row(), following)));
        }
        BitSet next = following;
        for (Regex item : Lists.reverse(parts)) {
            if (!isDecided(item, next)) {
                return false;
            }
            next = starts(item, next);
        }
        return true;
    }

    /** Two alternatives may start with the same characters. Only the later may end where the other goes on. */
    private static boolean areApart(List<Regex> earlier, List<Regex> later, BitSet following) {
        if (!earlier.isEmpty()
                && !later.isEmpty()
                && earlier.get(0) instanceof Regex.Characters one
                && later.get(0) instanceof Regex.Characters other) {
            return !one.members().intersects(other.members())
                    || areApart(Util.skip(earlier), Util.skip(later), following);
        }
        Regex first = new Regex.Sequence(earlier);
        return (!first.matchesEmpty() || earlier.equals(List.of(Regex.Anchor.END)))
                && !starts(first, new BitSet()).intersects(starts(new Regex.Sequence(later), following));
    }

    private static BitSet starts(Regex pattern, BitSet following) {
        if (pattern instanceof Regex.Characters characters) {
            return characters.members();
        }
        if (pattern instanceof Regex.Choice) {
            return pattern.parts().stream()
                    .map(alternative -> starts(alternative, following))
                    .reduce(new BitSet(), LongestMatch::union);
        }
        BitSet next = following;
        for (Regex item : Lists.reverse(pattern.parts())) {
            next = starts(item, next);
        }
        return pattern instanceof Regex.Repeat repeat && repeat.least() == 0 ? union(next, following) : next;
    }

    private static BitSet union(BitSet one, BitSet other) {
        BitSet both = (BitSet) one.clone();
        both.or(other);
        return both;
    }
}
