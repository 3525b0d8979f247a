package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.internal;

/** The functions of a row among its neighbours. */
@SuppressWarnings("ImmutableEnumChecker")
public enum WindowFunction implements Routine {
    /** Roughly the mean of doubles. */
    CENTER(internal("AVG({0})"));

    private final Entry entry;

    WindowFunction(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }
}
