package dev.pipefold.internal.planner.expression.syntax;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.expression.syntax.Syntax.Literal;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Place;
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
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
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
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.validate.SqlConformanceEnum;
import org.apache.commons.lang3.StringUtils;

/**
 * Parses an expression with Calcite's grammar. Calcite sees one token a line, and a numbered stand-in for each name and
 * literal. So it takes no field for a keyword, changes no literal, and gives positions that count tokens.
 */
public final class ExpressionParser {
    private static final int MOST_DEPTH = 100;
    private static final int MOST_NODES = 100_000;
    /** Engines nest a chain of ANDs as deep as it is long. */
    private static final int MOST_TERMS = 500;

    private static final int LONGEST_QUOTE = 40;
    private static final String STAND_IN = "T_";
    private static final Set<String> AGGREGATES = Set.of("COUNT", "SUM", "AVG", "MIN", "MAX");
    private static final List<String> EXTRACTED = List.of("YEAR", "MONTH", "DAY", "DOY", "HOUR", "MINUTE", "SECOND");

    private final List<Token> tokens;
    private int nodes;

    private ExpressionParser(List<Token> tokens) {
        this.tokens = tokens;
    }

    /** Empty if the text is no expression, which is reported. */
    public static Optional<Syntax> parse(String text, Consumer<InvalidExpressionException> report) {
        try {
            List<Token> tokens = Lexer.tokens(text);
            if (tokens.isEmpty()) {
                throw new InvalidExpressionException(new Place(0, text.length()), "has an empty expression", null);
            }
            List<Token> unknown = tokens.stream()
                    .filter(token -> token.role() == Token.Role.FUNCTION
                            && Catalogue.called(token.text()).isEmpty())
                    .toList();
            unknown.forEach(token -> report.accept(unknownFunction(token)));
            return unknown.isEmpty() ? Optional.of(new ExpressionParser(tokens).tree(text)) : Optional.empty();
        } catch (InvalidExpressionException invalid) {
            report.accept(invalid);
            return Optional.empty();
        }
    }

    private static InvalidExpressionException unknownFunction(Token token) {
        return AGGREGATES.contains(token.text())
                ? new InvalidExpressionException(
                        token.place(),
                        "cannot use the aggregate " + token.text(),
                        "An expression sees one row. Use a GroupByAggregate.")
                : new InvalidExpressionException(
                        token.place(),
                        "cannot use the function " + token.text(),
                        Alternatives.to(token.text())
                                .orElseGet(() -> Suggestions.hint(token.text(), "functions", Catalogue.names())));
    }

    private Syntax tree(String text) {
        String masked = IntStream.range(0, tokens.size())
                .mapToObj(i -> tokens.get(i).role() == Token.Role.GRAMMAR
                        ? tokens.get(i).text()
                        : STAND_IN + i)
                .collect(joining("\n", "", "\n "));
        try {
            return convert(
                    SqlParser.create(masked, SqlParser.config().withConformance(SqlConformanceEnum.LENIENT))
                            .parseExpression(),
                    0);
        } catch (SqlParseException e) {
            if (e.getCause() instanceof StackOverflowError) {
                throw new InvalidExpressionException(
                        new Place(0, text.length()),
                        "has a chain of operators past the limit of what can be parsed",
                        "Compare with a list by IN, or compute a part in an earlier Derive.");
            }
            int index = e.getPos() == null ? 0 : Math.max(0, e.getPos().getLineNum() - 1);
            Token token = tokens.get(Math.min(index, tokens.size() - 1));
            throw new InvalidExpressionException(
                    token.place(),
                    index >= tokens.size()
                            ? "has an expression that ends too early"
                            : "has a syntax error at '"
                                    + StringUtils.abbreviate(
                                            text.substring(
                                                    token.place().start(),
                                                    token.place().end()),
                                            LONGEST_QUOTE)
                                    + "'",
                    "Look for a missing value, operator, parenthesis or END.");
        }
    }

    private Syntax convert(SqlNode node, int depth) {
        if (node instanceof SqlIdentifier name
                && name.isSimple()
                && !name.isStar()
                && tokenOf(name.getSimple()).operand() != null) {
            return requireNonNull(tokenOf(name.getSimple()).operand());
        }
        Place place = placeOf(node.getParserPosition());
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
        if (call.getOperator().getName().endsWith("CAST")) {
            Token type = tokenOf(call.<SqlDataTypeSpec>operand(1).getTypeName().getSimple());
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
                && (amount.kind() == Literal.Kind.NUMBER || amount.kind() == Literal.Kind.INTERVAL)) {
            return amount;
        }
        Syntax plain = new Syntax.Call(operationOf(call, place), operands, place);
        boolean negated = call.isA(EnumSet.of(SqlKind.NOT_EQUALS, SqlKind.IS_DISTINCT_FROM))
                || (call.getOperator().getName().contains("NOT ") && call.getKind() != SqlKind.IS_NOT_DISTINCT_FROM);
        return negated ? new Syntax.Call(Logic.NOT, List.of(plain), place) : plain;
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
        if (call.getOperator() instanceof SqlUnresolvedFunction function) {
            return function(tokenOf(function.getName()).text(), call, place);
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
            case EXTRACT -> extracted(tokenOf(requireNonNull(call.<SqlIntervalQualifier>operand(0).timeFrameName)));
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

    private static Routine function(String name, SqlCall call, Place place) {
        Routine function = Catalogue.called(name).orElseThrow(() -> unsupported(place));
        if (!function.entry().accepts(call.operandCount())) {
            throw new InvalidExpressionException(
                    place,
                    "calls " + name + " with the wrong number of arguments",
                    name + " takes " + function.entry().arity() + ".");
        }
        return function;
    }

    private static Routine extracted(Token unit) {
        if (!EXTRACTED.contains(unit.text())) {
            throw new InvalidExpressionException(
                    unit.place(), "cannot extract " + unit.text(), Suggestions.hint(unit.text(), "parts", EXTRACTED));
        }
        return unit.text().equals("DOY") ? TimeFunction.DAY_OF_YEAR : TimeFunction.valueOf(unit.text());
    }

    private static InvalidExpressionException unsupported(Place place) {
        return new InvalidExpressionException(place, "has something in an expression that is not one value", null);
    }

    private Token tokenOf(String standIn) {
        return tokens.get(Integer.parseInt(standIn.substring(STAND_IN.length())));
    }

    private Place placeOf(SqlParserPos position) {
        return new Place(
                tokenAt(position.getLineNum()).place().start(),
                tokenAt(position.getEndLineNum()).place().end());
    }

    private Token tokenAt(int line) {
        return tokens.get(Math.max(0, Math.min(line, tokens.size()) - 1));
    }
}
