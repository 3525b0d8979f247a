package dev.pipefold.internal.planner.operator.sql;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Query;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which columns the expressions of a resolved query read. */
final class Reads {
    private final IdentityHashMap<Query, Block> subqueries = new IdentityHashMap<>();
    private final Set<String> used = new HashSet<>();
    private int ids;

    String newId() {
        return Scope.hidden("column " + ids++).get(0);
    }

    /** A reference to a column, which is then known to be used. */
    Syntax.Name refer(List<String> path, Syntax.Place place) {
        used.add(path.get(0));
        return new Syntax.Name(path, false, place);
    }

    boolean isUsed(String id) {
        return used.contains(id);
    }

    void add(Syntax.Subquery subquery, Block block) {
        subqueries.put(subquery.query(), block);
    }

    Block blockOf(Syntax.Subquery subquery) {
        return requireNonNull(subqueries.get(subquery.query()));
    }

    /** Also those that its subqueries read of the queries around them. */
    Set<String> of(Syntax tree) {
        return Parts.of(tree)
                .flatMap(part -> part instanceof Syntax.Name name
                        ? Stream.of(name.path().get(0))
                        : part instanceof Syntax.Subquery subquery
                                ? blockOf(subquery).outer().stream()
                                : Stream.empty())
                .collect(toSet());
    }

    /** Of the columns of other queries, those that the tables and their joins read. */
    Set<String> outerOf(Block.From from) {
        if (from instanceof Block.Table table) {
            return table.block().outer();
        }
        Block.Join join = (Block.Join) from;
        Set<String> read = new HashSet<>(Sets.union(outerOf(join.left()), outerOf(join.right())));
        join.conditions().forEach(condition -> read.addAll(of(condition)));
        from.tables().forEach(table -> table.ids().forEach(read::remove));
        return read;
    }

    static boolean holdsSubquery(Syntax tree) {
        return Parts.of(tree).anyMatch(Syntax.Subquery.class::isInstance);
    }
}
