package dev.pipefold.internal.planner.operator.sql;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.join.Joins;
import dev.pipefold.internal.planner.rel.Piece;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.calcite.rex.RexNode;

/**
 * Rows on the way through a query.
 *
 * @param fields the field that holds each value, by the path that expressions know it by
 * @param alias what a join calls them
 */
record Rows(Relation relation, Map<List<String>, String> fields, String alias) {
    /** The path of a query's column, by its position. */
    static List<String> output(int position) {
        return Scope.hidden("output " + position);
    }

    static Syntax.Name nameOf(List<String> path, Syntax.Place place) {
        return new Syntax.Name(path, false, place);
    }

    Piece piece() {
        return relation.piece();
    }

    Rows as(String newAlias) {
        return new Rows(relation, fields, newAlias);
    }

    /** Over another piece with the same columns. */
    Rows in(Piece piece) {
        return new Rows(new Relation(relation.schema(), piece), fields, alias);
    }

    Joins.Operand operand() {
        return new Joins.Operand(alias, piece());
    }

    boolean hasAll(Collection<String> ids) {
        return ids.stream().allMatch(id -> fields.containsKey(List.of(id)));
    }

    String nameAt(List<String> path) {
        return requireNonNull(fields.get(path));
    }

    Scope.Bound at(List<String> path) {
        return new Scope.Bound(relation.field(nameAt(path)).orElseThrow(), relation.columns(nameAt(path)));
    }

    Scope scope() {
        Scope scope = new Scope();
        offer(scope, UnaryOperator.identity());
        return scope;
    }

    void offer(Scope scope, UnaryOperator<RexNode> placed) {
        fields.keySet()
                .forEach(path -> scope.add(
                        path,
                        at(path).field(),
                        at(path).columns().stream().map(placed).toList()));
    }
}
