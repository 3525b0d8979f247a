package dev.pipefold.internal.planner.expression.syntax;

import com.google.common.collect.Lists;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Name;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Place;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Subquery;
import dev.pipefold.internal.planner.function.Logic;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlOrderBy;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlSetOperator;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.calcite.sql.fun.SqlQuantifyOperator;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Parses a query with Calcite's grammar. */
public final class QueryParser {
    private static final int MOST_SELECTS = 500;
    private static final int MOST_TABLES = 60;
    private static final int MOST_GROUPING_SETS = 64;

    private final MaskedText text;
    private final ExpressionParser expressions;
    private int selects;

    private QueryParser(MaskedText text) {
        this.text = text;
        this.expressions = new ExpressionParser(text, this);
    }

    /** Empty if the text is not one query, which is reported. */
    public static Optional<Query> parse(String text, Consumer<InvalidExpressionException> report) {
        return ExpressionParser.parse(text, true, report, masked -> new QueryParser(masked).query(masked.parse(), 0));
    }

    /** Empty if the call holds no query of its own. */
    Optional<Syntax> subquery(SqlCall call, int depth) {
        Place place = text.placeOf(call);
        if (isQuery(call) || call.getKind() == SqlKind.EXISTS) {
            return Optional.of(
                    isQuery(call)
                            ? new Subquery(Subquery.Use.SCALAR, query(call, depth), List.of(), Comparison.EQUAL, place)
                            : new Subquery(
                                    Subquery.Use.EXISTS,
                                    query(call.operand(0), depth),
                                    List.of(),
                                    Comparison.EQUAL,
                                    place));
        }
        if (!call.isA(EnumSet.of(SqlKind.IN, SqlKind.NOT_IN, SqlKind.SOME, SqlKind.ALL))
                || (call.operand(1) instanceof SqlNodeList && !(call.getOperator() instanceof SqlQuantifyOperator))) {
            return Optional.empty();
        }
        Comparison written = call.getOperator() instanceof SqlQuantifyOperator quantified
                ? switch (quantified.comparisonKind) {
                    case EQUALS -> Comparison.EQUAL;
                    case NOT_EQUALS -> Comparison.NOT_EQUAL;
                    case LESS_THAN -> Comparison.LESS;
                    case LESS_THAN_OR_EQUAL -> Comparison.LESS_OR_EQUAL;
                    case GREATER_THAN -> Comparison.GREATER;
                    default -> Comparison.GREATER_OR_EQUAL;
                }
                : Comparison.EQUAL;
        Syntax any = new Subquery(
                Subquery.Use.ANY,
                query(call.operand(1), depth),
                expressions.row(call.operand(0), depth),
                call.getKind() == SqlKind.ALL ? written.negated() : written,
                place);
        return Optional.of(
                call.isA(EnumSet.of(SqlKind.NOT_IN, SqlKind.ALL))
                        ? new Syntax.Call(Logic.NOT, List.of(any), place)
                        : any);
    }

    private static boolean isQuery(SqlNode node) {
        return node.isA(SqlKind.QUERY);
    }

    private Query query(SqlNode node, int depth) {
        Place place = text.placeOf(node);
        if (depth > ExpressionParser.MOST_DEPTH || ++selects > MOST_SELECTS) {
            throw pastLimit(
                    place,
                    depth > ExpressionParser.MOST_DEPTH
                            ? ExpressionParser.MOST_DEPTH + " levels"
                            : MOST_SELECTS + " parts");
        }
        if (node instanceof SqlSelect select) {
            return expressions.groupFunctions().knowing(select.getWindowList(), () -> select(select, depth + 1));
        }
        if (node instanceof SqlWith with) {
            return with(with, query(with.body, depth + 1), depth + 1);
        }
        if (node instanceof SqlOrderBy ordered) {
            return ordered.query instanceof SqlWith with
                    ? with(with, ordered(ordered, with.body, depth + 1), depth + 1)
                    : ordered(ordered, ordered.query, depth + 1);
        }
        if (!(node instanceof SqlCall call) || !isQuery(call)) {
            throw new InvalidExpressionException(place, "needs a query here", null);
        }
        if (call.getOperator() instanceof SqlSetOperator operator) {
            Deque<SqlNode> arms = new ArrayDeque<>();
            SqlNode left = call;
            while (left instanceof SqlCall link && link.getOperator().equals(operator)) {
                arms.push(link.operand(1));
                left = link.operand(0);
            }
            arms.push(left);
            return new Query.SetOperation(
                    Query.SetOperation.Kind.valueOf(call.getKind().name()),
                    operator.isAll(),
                    arms.stream().map(arm -> query(arm, depth + 1)).toList(),
                    place);
        }
        List<List<Syntax>> rows = call.getOperandList().stream()
                .map(row -> expressions.row(row, depth + 1))
                .toList();
        if (rows.stream().anyMatch(row -> row.size() != rows.get(0).size())) {
            throw new InvalidExpressionException(place, "has VALUES whose rows differ in width", null);
        }
        return new Query.Values(rows, place);
    }

    private Query with(SqlWith with, Query body, int depth) {
        List<SqlWithItem> items =
                with.withList.stream().map(SqlWithItem.class::cast).toList();
        return new Query.With(
                items.stream()
                        .map(item ->
                                new Query.Definition(name(item.name), names(item.columnList), query(item.query, depth)))
                        .toList(),
                items.get(0).recursive.booleanValue(),
                body,
                text.placeOf(with));
    }

    private Query ordered(SqlOrderBy ordered, SqlNode rows, int depth) {
        return new Query.Ordered(
                query(rows, depth),
                expressions
                        .groupFunctions()
                        .knowing(
                                rows instanceof SqlSelect select ? select.getWindowList() : List.of(),
                                () -> expressions.groupFunctions().order(ordered.orderList, depth)),
                ordered.offset instanceof SqlLiteral skipped ? skipped.longValue(true) : 0,
                ordered.fetch instanceof SqlLiteral kept ? OptionalLong.of(kept.longValue(true)) : OptionalLong.empty(),
                text.placeOf(ordered));
    }

    private Query select(SqlSelect select, int depth) {
        return new Query.Select(
                select.isDistinct(),
                select.getSelectList().stream().map(item -> item(item, depth)).toList(),
                select.getFrom() == null ? null : from(select.getFrom(), depth, 1),
                optional(select.getWhere(), depth),
                select.getGroup() == null ? List.of() : product(select.getGroup(), depth),
                optional(select.getHaving(), depth),
                optional(select.getQualify(), depth),
                text.placeOf(select));
    }

    private @Nullable Syntax optional(@Nullable SqlNode node, int depth) {
        return node == null ? null : expressions.convert(node, depth);
    }

    private Query.Item item(SqlNode item, int depth) {
        if (item instanceof SqlCall named && named.getKind() == SqlKind.AS) {
            return new Query.Item(expressions.convert(named.operand(0), depth), name(named.operand(1)));
        }
        return new Query.Item(text.operandOf(item).orElseGet(() -> expressions.convert(item, depth)), null);
    }

    private Query.From from(SqlNode node, int depth, int tables) {
        if (node instanceof SqlJoin join) {
            if (tables >= MOST_TABLES) {
                throw pastLimit(text.placeOf(join), MOST_TABLES + " tables in one FROM");
            }
            SqlNode condition = join.getCondition();
            Query.Join.Kind kind = switch (join.getJoinType()) {
                case LEFT -> Query.Join.Kind.LEFT;
                case RIGHT -> Query.Join.Kind.RIGHT;
                case FULL -> Query.Join.Kind.FULL;
                default -> Query.Join.Kind.INNER;
            };
            if (condition == null
                    && !join.isNatural()
                    && join.getJoinType() != JoinType.COMMA
                    && join.getJoinType() != JoinType.CROSS) {
                throw new InvalidExpressionException(
                        text.placeOf(join.getRight()),
                        "has a join without ON or USING",
                        "For every pair of rows, write CROSS JOIN.");
            }
            return new Query.Join(
                    kind,
                    from(join.getLeft(), depth, tables + 1),
                    from(join.getRight(), depth + 1, tables + 1),
                    condition instanceof SqlNodeList ? null : optional(condition, depth),
                    condition instanceof SqlNodeList columns ? names(columns) : List.of(),
                    join.isNatural(),
                    text.placeOf(join.getRight()));
        }
        List<SqlNode> parts =
                node instanceof SqlCall named && named.getKind() == SqlKind.AS ? named.getOperandList() : List.of(node);
        Name alias = parts.size() > 1 ? name(parts.get(1)) : null;
        List<Name> columns = names(Util.skip(parts, Math.min(2, parts.size())));
        return parts.get(0) instanceof SqlIdentifier
                ? new Query.Table(name(parts.get(0)), alias, columns)
                : new Query.Derived(query(parts.get(0), depth), alias, columns);
    }

    /** The grouping sets of elements that stand side by side. */
    private List<List<Syntax>> product(List<SqlNode> elements, int depth) {
        List<List<Syntax>> sets = List.of(List.of());
        for (SqlNode element : elements) {
            List<List<Syntax>> own = sets(element, depth);
            if (sets.size() * own.size() > MOST_GROUPING_SETS) {
                throw pastLimit(text.placeOf(element), MOST_GROUPING_SETS + " grouping sets");
            }
            sets = Lists.cartesianProduct(sets, own).stream()
                    .map(QueryParser::flattened)
                    .toList();
        }
        return sets;
    }

    private List<List<Syntax>> sets(SqlNode element, int depth) {
        if (!(element instanceof SqlCall call)
                || !call.isA(EnumSet.of(SqlKind.GROUPING_SETS, SqlKind.ROLLUP, SqlKind.CUBE))) {
            return List.of(expressions.row(element, depth));
        }
        if (call.getKind() == SqlKind.GROUPING_SETS) {
            return call.getOperandList().stream()
                    .flatMap(inner -> sets(inner, depth).stream())
                    .toList();
        }
        List<List<Syntax>> parts = call.getOperandList().stream()
                .map(part -> expressions.row(part, depth))
                .toList();
        if (call.getKind() == SqlKind.ROLLUP) {
            return IntStream.rangeClosed(0, parts.size())
                    .mapToObj(dropped -> flattened(Util.skipLast(parts, dropped)))
                    .toList();
        }
        if (Math.pow(2, parts.size()) > MOST_GROUPING_SETS) {
            throw pastLimit(text.placeOf(element), MOST_GROUPING_SETS + " grouping sets");
        }
        return Lists.cartesianProduct(parts.stream()
                        .map(part -> List.of(part, List.<Syntax>of()))
                        .toList())
                .stream()
                .map(QueryParser::flattened)
                .toList();
    }

    private static List<Syntax> flattened(List<List<Syntax>> parts) {
        return parts.stream().flatMap(List::stream).toList();
    }

    private List<Name> names(@Nullable List<SqlNode> nodes) {
        return nodes == null ? List.of() : nodes.stream().map(this::name).toList();
    }

    private Name name(SqlNode node) {
        if (text.operandOf(node).orElse(null) instanceof Name name) {
            return name;
        }
        throw new InvalidExpressionException(
                text.placeOf(node), "needs a name here", "Put an odd name in double quotes.");
    }

    private static InvalidExpressionException pastLimit(Place place, String limit) {
        return new InvalidExpressionException(
                place, "has a query past the limit of " + limit, "Move a part of it to a stage of its own.");
    }
}
