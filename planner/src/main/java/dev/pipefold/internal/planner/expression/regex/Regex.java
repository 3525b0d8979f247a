package dev.pipefold.internal.planner.expression.regex;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** A pattern of the subset. */
sealed interface Regex {
    /** One character of a set of code points. */
    record Characters(BitSet members) implements Regex {}

    /** A place between characters. */
    enum Anchor implements Regex {
        START,
        END,
        WORD_BOUNDARY
    }

    record Sequence(List<Regex> items) implements Regex {}

    record Choice(List<Regex> alternatives) implements Regex {}

    record Group(int number, Regex inner) implements Regex {}

    /** The most is {@link Integer#MAX_VALUE} where there is no limit. */
    record Repeat(Regex inner, int least, int most, boolean isLazy) implements Regex {}

    default List<Regex> parts() {
        if (this instanceof Sequence sequence) {
            return sequence.items();
        }
        if (this instanceof Choice choice) {
            return choice.alternatives();
        }
        return this instanceof Group group
                ? List.of(group.inner())
                : this instanceof Repeat repeat ? List.of(repeat.inner()) : List.of();
    }

    /** Itself and all that it holds. */
    default Stream<Regex> all() {
        return Stream.concat(Stream.of(this), parts().stream().flatMap(Regex::all));
    }

    default boolean matchesEmpty() {
        if (this instanceof Choice) {
            return parts().stream().anyMatch(Regex::matchesEmpty);
        }
        return !(this instanceof Characters)
                && ((this instanceof Repeat repeat && repeat.least() == 0)
                        || parts().stream().allMatch(Regex::matchesEmpty));
    }

    /** Its items in a row, whatever groups they stand in. */
    default List<Regex> row() {
        return this instanceof Sequence || this instanceof Group
                ? parts().stream().flatMap(part -> part.row().stream()).toList()
                : List.of(this);
    }

    default boolean holds(int group) {
        return all().anyMatch(part -> part instanceof Group numbered && numbered.number() == group);
    }
}
