package dev.pipefold.internal.planner.expression.syntax;

import dev.pipefold.internal.planner.expression.syntax.Syntax.Name;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Place;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A query, as it was written. */
public sealed interface Query {
    Place place();

    /**
     * One SELECT.
     *
     * @param groups the grouping sets, of which a plain GROUP BY has one; none without that clause
     */
    record Select(
            boolean distinct,
            List<Item> items,
            @Nullable From from,
            @Nullable Syntax where,
            List<List<Syntax>> groups,
            @Nullable Syntax having,
            @Nullable Syntax qualify,
            Place place)
            implements Query {}

    /** One item of a select list. */
    record Item(Syntax value, @Nullable Name alias) {}

    /** Two or more arms under one operator, from the left. */
    record SetOperation(SetOperation.Kind kind, boolean all, List<Query> arms, Place place) implements Query {
        /** The operator. */
        public enum Kind {
            UNION,
            INTERSECT,
            EXCEPT
        }
    }

    /** Rows of equal width. */
    record Values(List<List<Syntax>> rows, Place place) implements Query {}

    /** ORDER BY, OFFSET and LIMIT. */
    record Ordered(Query query, List<Syntax.SortKey> order, long offset, OptionalLong limit, Place place)
            implements Query {}

    /** Named queries, each of which sees those before it. */
    record With(List<Definition> definitions, boolean recursive, Query body, Place place) implements Query {}

    /** One query of a WITH, perhaps with names for its columns. */
    record Definition(Name name, List<Name> columns, Query query) {}

    /** What stands in FROM. */
    sealed interface From {}

    /** An input, or a query of a WITH. */
    record Table(Name name, @Nullable Name alias, List<Name> columns) implements From {}

    /** A query in parentheses. */
    record Derived(Query query, @Nullable Name alias, List<Name> columns) implements From {}

    /** A comma, or CROSS JOIN, is an inner join without a condition. */
    record Join(
            Join.Kind kind, From left, From right, @Nullable Syntax on, List<Name> using, boolean natural, Place place)
            implements From {
        /** Whose rows are kept without a match. */
        public enum Kind {
            INNER,
            LEFT,
            RIGHT,
            FULL
        }
    }
}
