package dev.pipefold.internal.dialects.print;

import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.planner.function.Sql;
import dev.pipefold.internal.planner.rel.Piece;
import java.util.List;
import java.util.function.BiFunction;

/**
 * What a SELECT is printed within.
 *
 * @param aliases the names of the tables of this SELECT and of those around it, which must all differ
 * @param parameters the values of the outer row that a subquery reads
 * @param nested prints a piece that stands inside this SELECT
 */
record Surroundings(
        Dialect dialect,
        Identifiers identifiers,
        ScriptNames names,
        TableReferences references,
        Identifiers.Scope aliases,
        List<Sql> parameters,
        BiFunction<Piece, Surroundings, String> nested) {
    /** A nested piece, in parentheses. Only one that reads an outer row must keep clear of the outer tables' names. */
    String inner(Piece piece, List<Sql> values) {
        return Layout.block(nested.apply(
                piece,
                new Surroundings(
                        dialect,
                        identifiers,
                        names,
                        references,
                        values.isEmpty() ? identifiers.scope() : aliases,
                        values,
                        nested)));
    }
}
