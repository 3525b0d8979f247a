package dev.pipefold.internal.planner.function;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.calcite.util.Util;

/** A template's words and signs, and how tightly they bind what stands between them. */
final class Tokens {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<literal>(?<!\\w)E'(?:[^'\\\\]++|\\\\.|'')*+'|(?:\\w++|U&)?(?:'[^']*+')++|\"[^\"]*+\")"
                    + "|(?<hole>\\{(?:\\w+(?: as name| as number| as text| as lines)?|\\*[^}]*)})"
                    + "|(?<word>\\d[\\d.]*+(?:[eE][+-]?\\d++)?\\w*+|@*+\\w[\\w$]*+)|\\n *|::|//|[<>=!|&~#^]++|->>?|\\S");
    private static final Set<String> OPENS =
            Set.of("", "(", ",", "WHEN", "THEN", "ELSE", "SELECT", "WHERE", "DISTINCT");
    private static final Set<String> CLOSES = Set.of("", ")", ",", "AS", "WHEN", "THEN", "ELSE", "END");
    private static final Set<String> COMPARES = Set.of(
            "=", "<>", "!=", "<", "<=", ">", ">=", "IS", "IN", "LIKE", "BETWEEN", "ESCAPE", "REGEXP", "RLIKE", "GLOB",
            "~", "!~");
    /** What may stand beside an operand, with no operator between, and leave it an operand. */
    private static final Set<String> ATTACHED = Set.of(
            "DATE",
            "TIME",
            "TIMESTAMP",
            "DATETIME",
            "NUMERIC",
            "BIGNUMERIC",
            "WITH",
            "ZONE",
            "INTERVAL",
            "DAY",
            "SECOND",
            "MONTH",
            "WITHIN",
            "GROUP",
            "FILTER",
            "OVER",
            "{over}");

    /** The role is that of an operator, or else {@code ATOM}. */
    record Token(String text, int start, int end, boolean isHole, Precedence role) {
        boolean isBreak() {
            return text.charAt(0) == '\n';
        }
    }

    private final List<Token> all = new ArrayList<>();
    private final List<Token> words = new ArrayList<>();
    private Precedence whole = Precedence.ATOM;

    Tokens(String template) {
        Deque<Integer> openBetweens = new ArrayDeque<>();
        int depth = 0;
        for (Matcher found = TOKEN.matcher(template); found.find(); ) {
            String text = found.group();
            boolean isOperand =
                    found.group("literal") != null || found.group("hole") != null || found.group("word") != null;
            Precedence role = roleOf(text, isOperand);
            if (text.equals("BETWEEN")) {
                openBetweens.push(depth);
            } else if (text.equals("AND") && Objects.equals(openBetweens.peek(), depth)) {
                openBetweens.pop();
                role = Precedence.COMPARISON;
            }
            Token token = new Token(text, found.start(), found.end(), found.group("hole") != null, role);
            all.add(token);
            if (!token.isBreak()) {
                if (depth == 0) {
                    Precedence bound = isOperand && role == Precedence.ATOM && followsOperand() && !isAttached(text)
                            ? Precedence.UNKNOWN
                            : role;
                    whole = whole.isAtLeast(bound) ? bound : whole;
                }
                depth += text.equals("(") || text.equals("[") || text.equals("CASE") ? 1 : 0;
                depth -= text.equals(")") || text.equals("]") || text.equals("END") ? 1 : 0;
                words.add(token);
            }
        }
    }

    List<Token> all() {
        return all;
    }

    Precedence whole() {
        return whole;
    }

    /** For each hole in turn, what may fill it without parentheses. */
    List<Predicate<Precedence>> holes() {
        return IntStream.range(0, words.size())
                .filter(i -> words.get(i).isHole())
                .mapToObj(i -> beside(i - 1, OPENS, false).and(beside(i + 1, CLOSES, true)))
                .toList();
    }

    private Predicate<Precedence> beside(int index, Set<String> free, boolean isLeftOperand) {
        if (index < 0 || index == words.size() || free.contains(words.get(index).text())) {
            return operand -> true;
        }
        Token operator = words.get(index);
        if (operator.role() == Precedence.CONCATENATION) {
            return operand -> operand == Precedence.CONCATENATION || operand.isAtLeast(Precedence.CAST);
        }
        Precedence least = switch (operator.role()) {
            case OR, AND -> Precedence.NOT;
            case NOT -> Precedence.SUM;
            // PostgreSQL binds its own operators as tightly as ||, and Redshift binds <= so.
            case COMPARISON ->
                operator.text().endsWith("~") || operator.text().equals("IN") ? Precedence.COLLATION : Precedence.SUM;
            case SUM -> isLeftOperand ? Precedence.SUM : Precedence.PRODUCT;
            case PRODUCT -> isLeftOperand ? Precedence.PRODUCT : Precedence.SIGN;
            case SIGN, COLLATION, CAST -> Precedence.CAST;
            case UNKNOWN, CONCATENATION, ATOM -> Precedence.ATOM;
        };
        return operand -> operand.isAtLeast(least);
    }

    private Precedence roleOf(String text, boolean isOperand) {
        return switch (text) {
            case "OR" -> Precedence.OR;
            case "AND" -> Precedence.AND;
            case "NOT" -> followsOperand() || previous().equals("IS") ? Precedence.COMPARISON : Precedence.NOT;
            case "||" -> Precedence.CONCATENATION;
            case "+", "-" -> followsOperand() ? Precedence.SUM : Precedence.SIGN;
            case "*", "/", "//", "%", "DIV" -> Precedence.PRODUCT;
            case "COLLATE" -> followsOperand() ? Precedence.COLLATION : Precedence.ATOM;
            case "::" -> Precedence.CAST;
            case "(", ")", "[", "]", "." -> Precedence.ATOM;
            default ->
                COMPARES.contains(text) ? Precedence.COMPARISON : isOperand ? Precedence.ATOM : Precedence.UNKNOWN;
        };
    }

    private boolean followsOperand() {
        return !OPENS.contains(previous())
                && !Set.of("[", ".", "CASE").contains(previous())
                && Util.last(words).role() == Precedence.ATOM;
    }

    private boolean isAttached(String text) {
        return ATTACHED.contains(text) || ATTACHED.contains(previous());
    }

    private String previous() {
        return words.isEmpty() ? "" : Util.last(words).text();
    }
}
