package dev.pipefold.internal.planner.facts;

import dev.pipefold.internal.planner.engine.Catalog;

/** The analyses of one plan. Each works out a piece only when it is asked. */
public record Facts(Ranges ofAnyRow, Ranges ofKeptRows, Exposure.Exposures exposures, UniqueColumns unique) {
    public Facts(Catalog catalog) {
        this(new Ranges(false), new Ranges(true), new Exposure.Exposures(catalog), new UniqueColumns());
    }
}
