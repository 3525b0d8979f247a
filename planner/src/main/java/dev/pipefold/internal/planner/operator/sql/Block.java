package dev.pipefold.internal.planner.operator.sql;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Streams;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Query;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.lower.Input;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A query whose names are resolved. In its expressions, each column of a table has an id of its own for a name. */
sealed interface Block {
    /** Those of its columns. */
    List<String> names();

    /** The ids of the outer queries' columns that it reads. */
    default Set<String> outer() {
        return Set.of();
    }

    /** Whether a column is a bare NULL, which takes the type of the other arms of a set operation. */
    default boolean isUntyped(int column) {
        return false;
    }

    /** One of the stage's inputs. */
    record Read(Input input) implements Block {
        @Override
        public List<String> names() {
            return input.rows().schema().names();
        }
    }

    /** A query of a WITH. */
    record Named(String name, List<String> names, Block body) implements Block {
        @Override
        public Set<String> outer() {
            return body.outer();
        }

        @Override
        public boolean isUntyped(int column) {
            return body.isUntyped(column);
        }
    }

    /** A set operation. */
    record Combined(Query.SetOperation.Kind kind, boolean all, List<Block> arms, Syntax.Place place) implements Block {
        @Override
        public List<String> names() {
            return arms.get(0).names();
        }

        @Override
        public Set<String> outer() {
            return arms.stream().flatMap(arm -> arm.outer().stream()).collect(toSet());
        }

        @Override
        public boolean isUntyped(int column) {
            return arms.stream().allMatch(arm -> arm.isUntyped(column));
        }
    }

    /** The rows of an anchor, and those that a step makes of the rows so far, which it reads as {@code self}. */
    record Recursive(Self self, Block anchor, Block step, boolean all, Syntax.Place place) implements Block {
        @Override
        public List<String> names() {
            return self.names();
        }
    }

    /** A recursive query, inside its own step. */
    record Self(String name, List<String> names) implements Block {}

    /** One SELECT. Its order counts only with a limit or an offset. */
    record Select(
            boolean distinct,
            List<Syntax> items,
            List<String> names,
            @Nullable From from,
            List<Syntax> conditions,
            List<List<Syntax>> groups,
            @Nullable Syntax having,
            @Nullable Syntax qualify,
            Limit limit,
            Set<String> outer)
            implements Block {
        @Override
        public boolean isUntyped(int column) {
            return items.get(column) instanceof Syntax.Literal literal && literal.kind() == Syntax.Literal.Kind.NULL;
        }

        /** What is computed for each group, or else for each row. */
        List<Syntax> results() {
            return Streams.concat(
                            items.stream(),
                            limit.order().stream().map(Syntax.SortKey::value),
                            Stream.ofNullable(having),
                            Stream.ofNullable(qualify))
                    .toList();
        }

        boolean isGrouped() {
            return !groups.isEmpty()
                    || having != null
                    || results().stream().flatMap(Parts::of).anyMatch(Syntax.Aggregate.class::isInstance);
        }

        /** Whether it gives a row for each that its conditions let through. */
        boolean isPlain() {
            return !isGrouped()
                    && !limit.cuts()
                    && qualify == null
                    && items.stream().flatMap(Parts::of).noneMatch(Syntax.Over.class::isInstance);
        }

        Select groupedBy(List<Syntax> keys) {
            return new Select(distinct, items, names, from, conditions, List.of(keys), having, qualify, limit, outer);
        }

        boolean givesOneRow() {
            return groups.isEmpty() && isGrouped() && having == null && qualify == null && !limit.cuts();
        }

        boolean givesAtMostOneRow() {
            return (groups.isEmpty() && (from == null || isGrouped()))
                    || limit.count().orElse(2) <= 1;
        }
    }

    /** ORDER BY, OFFSET and LIMIT. */
    record Limit(List<Syntax.SortKey> order, long offset, OptionalLong count) {
        static final Limit NONE = new Limit(List.of(), 0, OptionalLong.empty());

        boolean cuts() {
            return offset > 0 || count.isPresent();
        }
    }

    /** What stands in FROM. */
    sealed interface From {
        default List<Table> tables() {
            return this instanceof Join join
                    ? Stream.concat(join.left().tables().stream(), join.right().tables().stream())
                            .toList()
                    : List.of((Table) this);
        }
    }

    /** A query's rows, with an id for each column. */
    record Table(Block block, String alias, List<String> ids) implements From {}

    /** The conditions are the terms of its ON. */
    record Join(Query.Join.Kind kind, From left, From right, List<Syntax> conditions, Syntax.Place place)
            implements From {}
}
