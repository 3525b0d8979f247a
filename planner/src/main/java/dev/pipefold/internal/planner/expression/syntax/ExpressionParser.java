package dev.pipefold.internal.planner.expression.syntax;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Streams;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Literal;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Place;
import dev.pipefold.internal.planner.function.CalendarFunction;
import dev.pipefold.internal.planner.function.Catalogue;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.function.TimeFunction;
import dev.pipefold.internal.planner.problem.Suggestions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlUnresolvedFunction;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.fun.SqlTrimFunction;
import org.jspecify.annotations.Nullable;

/** Parses an expression with Calcite's grammar. */
public final class ExpressionParser {
    static final int MOST_DEPTH = 100;
    private static final int MOST_NODES = 100_000;
    /** Engines nest a chain of ANDs as deep as it is long. */
    private static final int MOST_TERMS = 500;

    private static final Map<String, Routine> EXTRACTED = ImmutableMap.<String, Routine>builder()
            .put("YEAR", TimeFunction.YEAR)
            .put("QUARTER", CalendarFunction.QUARTER)
            .put("MONTH", TimeFunction.MONTH)
            .put("WEEK", CalendarFunction.WEEK)
            .put("ISOYEAR", CalendarFunction.ISO_YEAR)
            .put("DAY", TimeFunction.DAY)
            .put("DOY", TimeFunction.DAY_OF_YEAR)
            .put("ISODOW", CalendarFunction.ISO_WEEKDAY)
            .put("DOW", CalendarFunction.WEEKDAY_FROM_SUNDAY)
            .put("HOUR", TimeFunction.HOUR)
            .put("MINUTE", TimeFunction.MINUTE)
            .put("SECOND", TimeFunction.SECOND)
            .put("EPOCH", CalendarFunction.EPOCH)
            .buildOrThrow();

    private final MaskedText text;
    private final GroupFunctionParser groupFunctions;
    private final @Nullable QueryParser queries;
    private int nodes;

    /** Only inside a query are there subqueries. */
    ExpressionParser(MaskedText text, @Nullable QueryParser queries) {
        this.text = text;
        this.queries = queries;
        this.groupFunctions = new GroupFunctionParser(text, this::convert);
    }

    /** Empty if the text is no expression, which is reported. */
    public static Optional<Syntax> parse(String text, Consumer<InvalidExpressionException> report) {
        return parse(text, false, report, masked -> new ExpressionParser(masked, null).convert(masked.parse(), 0));
    }

    static <T> Optional<T> parse(
            String text, boolean isQuery, Consumer<InvalidExpressionException> report, Function<MaskedText, T> read) {
        try {
            MaskedText masked = new MaskedText(text, isQuery);
            List<InvalidExpressionException> unknown = masked.unknownFunctions();
            unknown.forEach(report);
            return unknown.isEmpty() ? Optional.of(read.apply(masked)) : Optional.empty();
        } catch (InvalidExpressionException invalid) {
            report.accept(invalid);
            return Optional.empty();
        }
    }

    GroupFunctionParser groupFunctions() {
        return groupFunctions;
    }

    Syntax convert(SqlNode node, int depth) {
        Syntax operand = text.operandOf(node).orElse(null);
        if (operand instanceof Syntax.Star) {
            throw new InvalidExpressionException(operand.place(), "has a * where a value is due", null);
        }
        if (operand != null) {
            return operand;
        }
        Place place = text.placeOf(node);
        if (depth > MOST_DEPTH || ++nodes > MOST_NODES) {
            throw new InvalidExpressionException(
                    place,
                    depth > MOST_DEPTH
                            ? "has an expression that is nested past the limit of " + MOST_DEPTH + " operations"
                            : "has an expression that is too large",
                    "Compute a part in an earlier Derive.");
        }
        if (node instanceof SqlLiteral literal) {
            Object value = literal.getValue();
            if (value == null || value instanceof Boolean) {
                return new Literal(
                        value == null ? Literal.Kind.NULL : Literal.Kind.BOOLEAN, String.valueOf(value), place);
            }
            // What TRIM removes by default.
            return new Literal(Literal.Kind.STRING, literal.getValueAs(String.class), place);
        }
        if (!(node instanceof SqlCall call)) {
            throw unsupported(place);
        }
        Optional<Syntax> special = Optional.ofNullable(queries)
                .flatMap(parser -> parser.subquery(call, depth + 1))
                .or(() -> groupFunctions.convert(call, depth + 1))
                .or(() -> rewritten(call, depth + 1));
        if (special.isPresent()) {
            return special.get();
        }
        if (call.getOperator().getName().endsWith("CAST")) {
            Token type =
                    text.tokenOf(call.<SqlDataTypeSpec>operand(1).getTypeName().getSimple());
            return new Syntax.Cast(
                    convert(call.operand(0), depth + 1), CastTypes.of(type), call.getKind() != SqlKind.CAST, place);
        }
        List<Syntax> operands = operandsOf(call, place).stream()
                .map(next -> convert(next, depth + 1))
                .toList();
        if (call.getKind() == SqlKind.MINUS_PREFIX
                && operands.get(0) instanceof Literal number
                && number.kind() == Literal.Kind.NUMBER
                && !number.text().startsWith("-")) {
            return new Literal(Literal.Kind.NUMBER, "-" + number.text(), place);
        }
        if (call.getKind() == SqlKind.PLUS_PREFIX
                && operands.get(0) instanceof Literal amount
                && (amount.kind() == Literal.Kind.NUMBER
                        || amount.kind() == Literal.Kind.INTERVAL
                        || amount.kind() == Literal.Kind.MONTHS)) {
            return amount;
        }
        Syntax plain =
                plainly(operationOf(call, place), operands, call.getOperator().getName(), place);
        boolean negated = call.isA(EnumSet.of(SqlKind.NOT_EQUALS, SqlKind.IS_DISTINCT_FROM))
                || (call.getOperator().getName().contains("NOT ") && call.getKind() != SqlKind.IS_NOT_DISTINCT_FROM);
        return negated ? new Syntax.Call(Logic.NOT, List.of(plain), place) : plain;
    }

    /** Some forms are only other ways to write a call. */
    private static Syntax plainly(Routine function, List<Syntax> operands, String operator, Place place) {
        if (operator.endsWith("ILIKE")) {
            return new Syntax.Call(TextFunction.ILIKE, operands, place);
        }
        return new Syntax.Call(function == Logic.IF ? Logic.CASE : function, operands, place);
    }

    /** The postfix operators, and comparisons of rows. */
    private Optional<Syntax> rewritten(SqlCall call, int depth) {
        Place place = text.placeOf(call);
        if (call.getKind() == SqlKind.ITEM) {
            Syntax value = convert(call.operand(0), depth);
            Token given = text.tokenOf(call.<SqlIdentifier>operand(1).getSimple());
            Syntax zone = given.operand();
            return Optional.of(
                    zone == null
                            ? new Syntax.Cast(value, CastTypes.of(given), false, place)
                            : new Syntax.Call(CalendarFunction.AT_TIME_ZONE, List.of(value, zone), place));
        }
        if (!call.isA(EnumSet.of(SqlKind.EQUALS, SqlKind.NOT_EQUALS, SqlKind.IN, SqlKind.NOT_IN))
                || call.operand(0).getKind() != SqlKind.ROW) {
            return Optional.empty();
        }
        List<Syntax> row = row(call.operand(0), depth);
        List<SqlNode> others = call.operand(1) instanceof SqlNodeList list ? list : List.of(call.<SqlNode>operand(1));
        List<Syntax> matches = new ArrayList<>();
        for (SqlNode other : others) {
            List<Syntax> values = row(other, depth);
            if (values.size() != row.size() || others.size() > MOST_TERMS) {
                throw new InvalidExpressionException(
                        place, "can compare a row only with up to " + MOST_TERMS + " rows of its own width", null);
            }
            matches.add(Parts.junction(
                    Logic.AND,
                    Streams.zip(row.stream(), values.stream(), (one, two) -> Comparison.EQUAL.of(one, two, place))
                            .toList()));
        }
        Syntax any = Parts.junction(Logic.OR, matches);
        return Optional.of(
                call.isA(EnumSet.of(SqlKind.EQUALS, SqlKind.IN))
                        ? any
                        : new Syntax.Call(Logic.NOT, List.of(any), place));
    }

    /** The values in parentheses, or else the one value. */
    List<Syntax> row(SqlNode node, int depth) {
        List<SqlNode> values = node instanceof SqlCall row && row.getKind() == SqlKind.ROW
                ? row.getOperandList()
                : node instanceof SqlNodeList list ? list : List.of(node);
        return values.stream().map(value -> convert(value, depth)).toList();
    }

    private static List<SqlNode> operandsOf(SqlCall call, Place place) {
        List<SqlNode> operands = new ArrayList<>();
        if (call instanceof SqlCase choice) {
            for (int i = 0; i < choice.getWhenOperands().size(); i++) {
                operands.add(choice.getWhenOperands().get(i));
                operands.add(choice.getThenOperands().get(i));
            }
            operands.add(requireNonNull(choice.getElseOperand()));
        } else if (call.isA(EnumSet.of(SqlKind.IN, SqlKind.NOT_IN)) && call.operand(1) instanceof SqlNodeList list) {
            operands.add(call.operand(0));
            operands.addAll(list);
        } else if (call.getKind() == SqlKind.TRIM) {
            return List.of(call.operand(2), call.operand(1));
        } else if (call.getKind() == SqlKind.EXTRACT) {
            return List.of(call.<SqlNode>operand(1));
        } else if (Set.of("AND", "OR", "||").contains(call.getOperator().getName())) {
            SqlNode left = call;
            while (left instanceof SqlCall link && link.getOperator().equals(call.getOperator())) {
                operands.add(link.operand(1));
                left = link.operand(0);
            }
            operands.add(left);
            Collections.reverse(operands);
        } else {
            operands.addAll(call.getOperandList());
        }
        if (operands.size() > MOST_TERMS && !call.isA(EnumSet.of(SqlKind.IN, SqlKind.NOT_IN, SqlKind.CASE))) {
            throw new InvalidExpressionException(
                    place, "has a chain past the limit of " + MOST_TERMS + " terms", "Compare with a list by IN.");
        }
        return operands;
    }

    private Routine operationOf(SqlCall call, Place place) {
        if (call.getOperator() instanceof SqlUnresolvedFunction) {
            return function(text.nameOf(call), call, place);
        }
        return switch (call.getKind()) {
            case AND -> Logic.AND;
            case OR -> Logic.OR;
            case NOT -> Logic.NOT;
            case EQUALS, NOT_EQUALS -> Logic.EQUAL;
            case LESS_THAN -> Logic.LESS;
            case LESS_THAN_OR_EQUAL -> Logic.LESS_OR_EQUAL;
            case GREATER_THAN -> Logic.GREATER;
            case GREATER_THAN_OR_EQUAL -> Logic.GREATER_OR_EQUAL;
            case IS_DISTINCT_FROM, IS_NOT_DISTINCT_FROM -> Logic.NOT_DISTINCT;
            case IS_NULL, IS_NOT_NULL, IS_UNKNOWN -> Logic.IS_NULL;
            case IS_TRUE, IS_NOT_TRUE -> Logic.IS_TRUE;
            case IS_FALSE, IS_NOT_FALSE -> Logic.IS_FALSE;
            case BETWEEN -> Logic.BETWEEN;
            case IN, NOT_IN -> Logic.IN;
            case LIKE -> TextFunction.LIKE;
            case CASE -> Logic.CASE;
            case PLUS -> NumberFunction.ADD;
            case MINUS -> NumberFunction.SUBTRACT;
            case TIMES -> NumberFunction.MULTIPLY;
            case DIVIDE -> NumberFunction.DIVIDE;
            case MOD -> NumberFunction.REMAINDER;
            case MINUS_PREFIX -> NumberFunction.NEGATE;
            case PLUS_PREFIX -> NumberFunction.KEEP_SIGN;
            case EXTRACT ->
                extracted(text.tokenOf(requireNonNull(call.<SqlIntervalQualifier>operand(0).timeFrameName)));
            case TRIM ->
                switch (call.<SqlLiteral>operand(0).getValueAs(SqlTrimFunction.Flag.class)) {
                    case BOTH -> TextFunction.TRIM_BOTH;
                    case LEADING -> TextFunction.TRIM_START;
                    case TRAILING -> TextFunction.TRIM_END;
                };
            default ->
                call.getOperator().getName().equals("||")
                        ? TextFunction.CONCAT
                        : function(call.getOperator().getName(), call, place);
        };
    }

    static Routine function(String name, SqlCall call, Place place) {
        Routine function = Catalogue.called(name).orElseThrow(() -> unsupported(place));
        if (!function.entry().accepts((int) call.getOperandList().stream()
                .filter(operand -> !(operand instanceof SqlNodeList))
                .count())) {
            throw new InvalidExpressionException(
                    place,
                    "calls " + name + " with the wrong number of arguments",
                    name + " takes " + function.entry().arity() + "."
                            + Alternatives.to(name).map(hint -> " " + hint).orElse(""));
        }
        return function;
    }

    private static Routine extracted(Token unit) {
        Routine part = EXTRACTED.get(unit.text());
        if (part == null) {
            throw new InvalidExpressionException(
                    unit.place(),
                    "cannot extract " + unit.text(),
                    Suggestions.hint(unit.text(), "parts", EXTRACTED.keySet()));
        }
        return part;
    }

    private static InvalidExpressionException unsupported(Place place) {
        return new InvalidExpressionException(place, "has something in an expression that is not one value", null);
    }
}
