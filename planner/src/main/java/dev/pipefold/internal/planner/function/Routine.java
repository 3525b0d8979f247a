package dev.pipefold.internal.planner.function;

/** A function of the catalogue. Calcite sees a call of one as opaque, so it cannot simplify it away. */
public sealed interface Routine
        permits Logic,
                TextFunction,
                NumberFunction,
                TimeFunction,
                CalendarFunction,
                RegexFunction,
                Conversion,
                JsonFunction,
                PivotFunction,
                Aggregation,
                WindowFunction,
                TableFunction,
                PluginFunction {
    String name();

    Entry entry();
}
