package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.rel.Piece;
import java.util.List;
import java.util.Map;

/**
 * Finds out which of a pivot's fields no row fills, for a run to warn of. Each piece has one string column.
 *
 * @param filling the name of each row that has a value; the first few thousand mostly tell that all is well
 * @param names each of those names once
 */
public record Survey(Piece filling, Piece names, Map<String, List<String>> namesByField) {
    public List<Piece> queries() {
        return List.of(filling, names);
    }
}
