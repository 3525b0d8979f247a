package dev.pipefold.internal.planner.expression.syntax;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.expression.syntax.Syntax.Place;
import dev.pipefold.internal.planner.function.Catalogue;
import dev.pipefold.internal.planner.problem.Suggestions;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.parser.SqlParseException;
import org.apache.calcite.sql.parser.SqlParser;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.sql.validate.SqlConformanceEnum;
import org.apache.commons.lang3.StringUtils;

/**
 * A text as Calcite's parser sees it: one token a line, and a numbered stand-in for each name and literal. So it takes no field for a
 * keyword, changes no literal, and gives positions that count tokens.
 */
final class MaskedText {
    private static final int LONGEST_QUOTE = 40;
    private static final String STAND_IN = "T_";

    private final String text;
    private final boolean isQuery;
    private final List<Token> tokens;

    MaskedText(String text, boolean isQuery) {
        this.text = text;
        this.isQuery = isQuery;
        this.tokens = Lexer.tokens(text, isQuery);
        if (tokens.isEmpty()) {
            throw new InvalidExpressionException(
                    new Place(0, text.length()), "has an empty " + (isQuery ? "query" : "expression"), null);
        }
        if (isQuery && !tokens.get(0).text().matches("(SELECT|WITH|VALUES|\\().*")) {
            throw new InvalidExpressionException(
                    tokens.get(0).place(),
                    "takes only a query, which starts with SELECT, WITH or VALUES",
                    "A sink writes its rows.");
        }
    }

    List<InvalidExpressionException> unknownFunctions() {
        return tokens.stream()
                .filter(token -> token.role() == Token.Role.FUNCTION
                        && Catalogue.called(token.text()).isEmpty())
                .map(token -> new InvalidExpressionException(
                        token.place(),
                        "cannot use the function " + token.text(),
                        Alternatives.to(token.text())
                                .orElseGet(() -> Suggestions.hint(token.text(), "functions", Catalogue.names()))))
                .toList();
    }

    SqlNode parse() {
        String masked = IntStream.range(0, tokens.size())
                .mapToObj(i -> tokens.get(i).role() == Token.Role.GRAMMAR
                        ? tokens.get(i).text()
                        : STAND_IN + i)
                .collect(joining("\n", "", "\n "));
        SqlParser parser = SqlParser.create(masked, SqlParser.config().withConformance(SqlConformanceEnum.LENIENT));
        try {
            return isQuery ? parser.parseQuery() : parser.parseExpression();
        } catch (SqlParseException e) {
            if (e.getCause() instanceof StackOverflowError) {
                throw new InvalidExpressionException(
                        new Place(0, text.length()),
                        "has a chain of operators past the limit of what can be parsed",
                        "Compare with a list by IN, or compute a part in an earlier Derive.");
            }
            int index = e.getPos() == null ? 0 : Math.max(0, e.getPos().getLineNum() - 1);
            Place place = tokens.get(Math.min(index, tokens.size() - 1)).place();
            throw new InvalidExpressionException(
                    place,
                    index >= tokens.size()
                            ? "has " + (isQuery ? "a query" : "an expression") + " that ends too early"
                            : "has a syntax error at '"
                                    + StringUtils.abbreviate(text.substring(place.start(), place.end()), LONGEST_QUOTE)
                                    + "'",
                    "Look for a missing value, " + (isQuery ? "comma, " : "") + "operator, parenthesis or END.");
        }
    }

    Token tokenOf(String standIn) {
        return tokens.get(Integer.parseInt(standIn.substring(STAND_IN.length())));
    }

    /** The name, the literal or the star that a node stands for, if it is one. */
    Optional<Syntax> operandOf(SqlNode node) {
        return node instanceof SqlIdentifier name
                        && name.isSimple()
                        && name.getSimple().startsWith(STAND_IN)
                ? Optional.ofNullable(tokenOf(name.getSimple()).operand())
                : Optional.empty();
    }

    /** What a function is called, in upper case. */
    String nameOf(SqlCall call) {
        String name = call.getOperator().getName();
        return name.startsWith(STAND_IN) ? tokenOf(name).text() : name;
    }

    Place placeOf(SqlNode node) {
        SqlParserPos position = node.getParserPosition();
        return new Place(
                tokenAt(position.getLineNum()).place().start(),
                tokenAt(position.getEndLineNum()).place().end());
    }

    private Token tokenAt(int line) {
        return tokens.get(Math.max(0, Math.min(line, tokens.size()) - 1));
    }
}
