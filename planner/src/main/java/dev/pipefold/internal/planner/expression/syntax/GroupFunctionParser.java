package dev.pipefold.internal.planner.expression.syntax;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.expression.syntax.Syntax.Literal;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Place;
import dev.pipefold.internal.planner.expression.syntax.Syntax.SortKey;
import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Catalogue;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.WindowFunction;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.SqlWindow;
import org.jspecify.annotations.Nullable;

/** Reads aggregates and window functions, with their clauses. */
final class GroupFunctionParser {
    private static final Set<Aggregation> PERCENTILES =
            EnumSet.of(Aggregation.PERCENTILE, Aggregation.PERCENTILE_VALUE);

    private final MaskedText text;
    private final BiFunction<SqlNode, Integer, Syntax> values;
    private Map<String, SqlWindow> namedWindows = Map.of();

    /** A call, without the clauses that followed it. */
    private record Clauses(
            SqlCall call,
            @Nullable SqlNode filter,
            List<SqlNode> order,
            @Nullable SqlNode window) {
        Clauses stripped() {
            return switch (call.getKind()) {
                case OVER -> new Clauses(call.operand(0), filter, order, call.operand(1)).stripped();
                case FILTER -> new Clauses(call.operand(0), call.operand(1), order, window).stripped();
                case WITHIN_GROUP ->
                    new Clauses(call.operand(0), filter, call.<SqlNodeList>operand(1), window).stripped();
                default -> this;
            };
        }
    }

    GroupFunctionParser(MaskedText text, BiFunction<SqlNode, Integer, Syntax> values) {
        this.text = text;
        this.values = values;
    }

    /** Reads a SELECT that has a WINDOW clause. */
    <T> T knowing(List<SqlNode> definitions, Supplier<T> read) {
        Map<String, SqlWindow> outer = namedWindows;
        namedWindows = new HashMap<>();
        definitions.stream()
                .map(SqlWindow.class::cast)
                .forEach(window -> namedWindows.put(nameOf(requireNonNull(window.getDeclName())), window));
        T result = read.get();
        namedWindows = outer;
        return result;
    }

    /** Empty if the call is of one row. */
    Optional<Syntax> convert(SqlCall whole, int depth) {
        Place place = text.placeOf(whole);
        Clauses clauses = new Clauses(whole, null, List.of(), null).stripped();
        SqlCall call = clauses.call();
        String name = text.nameOf(call);
        Routine function = Catalogue.called(name).orElse(null);
        if (!(function instanceof Aggregation || function instanceof WindowFunction)) {
            if (!call.equals(whole) || call.getFunctionQuantifier() != null) {
                throw new InvalidExpressionException(place, "uses " + name + " as an aggregate, which it is not", null);
            }
            return Optional.empty();
        }
        ExpressionParser.function(name, call, place);
        List<Syntax> arguments = new ArrayList<>();
        List<SortKey> order = new ArrayList<>(order(clauses.order(), depth));
        for (SqlNode operand : call.getOperandList()) {
            if (operand instanceof SqlNodeList keys) {
                order.addAll(order(keys, depth));
            } else if (function != Aggregation.COUNT
                    || !(text.operandOf(operand).orElse(null) instanceof Syntax.Star star
                            && star.table().isEmpty())) {
                arguments.add(values.apply(operand, depth));
            }
        }
        if (function == Aggregation.MEDIAN) {
            arguments.add(new Literal(Literal.Kind.NUMBER, "0.5", place));
            function = Aggregation.PERCENTILE;
        } else if (PERCENTILES.contains(function) && arguments.size() == 1) {
            if (order.size() != 1 || order.get(0).descending()) {
                throw new InvalidExpressionException(
                        place,
                        "needs one ascending key for " + name,
                        "Write " + name + "(0.9) WITHIN GROUP (ORDER BY x).");
            }
            arguments.add(0, order.remove(0).value());
        }
        if (!order.isEmpty() && function != Aggregation.JOIN_STRINGS) {
            throw new InvalidExpressionException(place, "gives " + name + " an order, which it does not take", null);
        }
        boolean distinct = call.getFunctionQuantifier() != null
                && call.getFunctionQuantifier().getValue() == SqlSelectKeyword.DISTINCT;
        if ((distinct || clauses.filter() != null)
                && (function instanceof WindowFunction
                        || function == Aggregation.GROUPING
                        || (distinct && arguments.isEmpty()))) {
            throw new InvalidExpressionException(place, "cannot use DISTINCT or FILTER with " + name, null);
        }
        if (clauses.filter() != null) {
            Syntax counted = arguments.isEmpty() ? new Literal(Literal.Kind.NUMBER, "1", place) : arguments.remove(0);
            arguments.add(
                    0,
                    new Syntax.Call(
                            Logic.CASE,
                            List.of(
                                    values.apply(clauses.filter(), depth),
                                    counted,
                                    new Literal(Literal.Kind.NULL, "null", place)),
                            place));
        }
        if (clauses.window() != null) {
            return Optional.of(new Syntax.Over(function, arguments, distinct, window(clauses.window(), depth), place));
        }
        if (function instanceof Aggregation aggregation) {
            return Optional.of(new Syntax.Aggregate(aggregation, arguments, distinct, order, place));
        }
        throw new InvalidExpressionException(
                place, "needs a window for " + name, "Add OVER (PARTITION BY a ORDER BY b).");
    }

    List<SortKey> order(List<SqlNode> keys, int depth) {
        return keys.stream()
                .map(key -> {
                    boolean nullsFirst = key.getKind() == SqlKind.NULLS_FIRST;
                    SqlNode directed =
                            nullsFirst || key.getKind() == SqlKind.NULLS_LAST ? ((SqlCall) key).operand(0) : key;
                    boolean descending = directed.getKind() == SqlKind.DESCENDING;
                    return new SortKey(
                            values.apply(descending ? ((SqlCall) directed).operand(0) : directed, depth),
                            descending,
                            nullsFirst);
                })
                .toList();
    }

    private Window window(SqlNode node, int depth) {
        if (!(node instanceof SqlWindow window)) {
            SqlWindow named = namedWindows.get(nameOf(node));
            if (named == null || depth > ExpressionParser.MOST_DEPTH) {
                throw new InvalidExpressionException(
                        text.placeOf(node),
                        "has no window '" + nameOf(node) + "'",
                        "Write its clauses in parentheses after OVER.");
            }
            return window(named, depth + 1);
        }
        Window base = window.getRefName() == null
                ? new Window(List.of(), List.of(), Window.Frame.DEFAULT)
                : window(window.getRefName(), depth);
        return new Window(
                window.getPartitionList().isEmpty()
                        ? base.partition()
                        : window.getPartitionList().stream()
                                .map(key -> values.apply(key, depth))
                                .toList(),
                window.getOrderList().isEmpty() ? base.order() : order(window.getOrderList(), depth),
                window.getLowerBound() == null ? base.frame() : frame(window));
    }

    private Window.Frame frame(SqlWindow window) {
        Window.Bound start = bound(window.getLowerBound());
        Window.Bound end = bound(window.getUpperBound());
        if (start.equals(Window.Bound.LAST) || end.equals(Window.Bound.FIRST) || distanceOf(start) > distanceOf(end)) {
            throw new InvalidExpressionException(text.placeOf(window), "has a frame that ends before it starts", null);
        }
        return new Window.Frame(window.isRows(), start, end);
    }

    private static double distanceOf(Window.Bound bound) {
        Literal offset = bound.offset();
        return bound.direction() * (offset == null ? Double.MAX_VALUE : Double.parseDouble(offset.text()));
    }

    private Window.Bound bound(@Nullable SqlNode bound) {
        if (bound == null || SqlWindow.isCurrentRow(bound)) {
            return Window.Bound.CURRENT;
        }
        if (!(bound instanceof SqlCall distance)) {
            return SqlWindow.isUnboundedPreceding(bound) ? Window.Bound.FIRST : Window.Bound.LAST;
        }
        if (!(text.operandOf(distance.operand(0)).orElse(null) instanceof Literal offset)
                || (offset.kind() != Literal.Kind.NUMBER && offset.kind() != Literal.Kind.INTERVAL)
                || !offset.text().matches("\\d{1,9}")) {
            throw new InvalidExpressionException(
                    text.placeOf(bound),
                    "needs a whole number, or an interval of weeks or less, for the size of a frame",
                    null);
        }
        return Long.parseLong(offset.text()) == 0
                ? Window.Bound.CURRENT
                : new Window.Bound(bound.getKind() == SqlKind.PRECEDING ? -1 : 1, offset);
    }

    private String nameOf(SqlNode node) {
        return text.operandOf(node).orElse(null) instanceof Syntax.Name name
                ? name.written().toLowerCase(Locale.ROOT)
                : "";
    }
}
