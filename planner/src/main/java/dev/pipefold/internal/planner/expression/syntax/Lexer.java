package dev.pipefold.internal.planner.expression.syntax;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.pipefold.internal.planner.expression.syntax.Syntax.Literal;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Place;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Splits an expression or a query into tokens. A word where a value is due is a field, so {@code value}, {@code date} and
 * {@code end} need no quotes, though SQL reserves them.
 */
final class Lexer {
    private static final int MOST_TOKENS = 50_000;
    private static final int MOST_NESTING = 50;

    private static final String STRING = "'(?:[^']++|'')*+'";
    private static final Pattern BLANK = Pattern.compile("(?:[\\s\\h]++|--[^\\n]*+|/\\*(?s:.*?)\\*/)*+");
    private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_$]*+");
    private static final Pattern PART = Pattern.compile(WORD + "|\"(?:[^\"]++|\"\")++\"");
    private static final Pattern DOT = Pattern.compile("\\s*+\\.\\s*+(?=" + PART + ")");
    private static final Pattern TEXT = Pattern.compile(STRING);
    private static final Pattern NUMBER = Pattern.compile("(?:\\d++\\.?\\d*+|\\.\\d++)(?:[eE][+-]?\\d++)?");
    private static final Pattern TYPED = Pattern.compile("(?i)(DATETIME|DATE|TIMESTAMP|TIME)\\s*+(" + STRING + ")");
    private static final Pattern DECIMAL = Pattern.compile("(?i)(?:DECIMAL|NUMERIC)\\s*+'(-?\\d++)(\\.\\d*+)?'");
    private static final Pattern TYPE = Pattern.compile("(?:[^()]++|\\([^()]*+\\))++");
    private static final Pattern SELECT_LIST = Pattern.compile(
            "(?i)\\s*+(?:\\*\\s*FROM\\b|(?!(?:AND|OR|NOT|IS|IN|BETWEEN|LIKE|AS|FROM|FOR|WHEN|THEN|ELSE|END)\\b)[\\w'\"(])");
    private static final Pattern STAR = Pattern.compile("\\s*+\\.\\s*+\\*");
    private static final Pattern SHORT_CAST = Pattern.compile(
            "(?i)::\\s*+(\\w++(?:\\s++(?:precision|varying|with(?:out)?\\s++time\\s++zone)\\b)?(?:\\s*+\\([\\d,\\s]*+\\))?)");
    private static final Pattern ZONE = Pattern.compile("(?i)AT\\s++TIME\\s++ZONE\\s*+(" + STRING + ")");
    private static final Pattern COLUMNS_OF_DEFINITION =
            Pattern.compile("(?i)\\s*+\\([^()]*+\\)\\s*+AS\\s*+(?:\\(|(?:NOT\\s++)?MATERIALIZED\\b)");
    private static final Pattern HINT = Pattern.compile("(?i)(?:NOT\\s++)?MATERIALIZED(?=\\s*+\\()");
    private static final Pattern ENDING = Pattern.compile(";" + BLANK + "\\z");
    private static final Pattern NULL_TREATMENT = Pattern.compile("(?i)(?:IGNORE|RESPECT)\\s++NULLS\\b");
    private static final Pattern CALL = Pattern.compile("\\s*+\\(");
    private static final Pattern SIGN = Pattern.compile("<>|!=|<=|>=|\\|\\||=(?!=)|[-+*%<>(),]|/(?!\\*)");

    private static final Set<String> NEVER_FIELDS =
            Set.of("AND", "OR", "NOT", "CASE", "WHEN", "THEN", "ELSE", "NULL", "TRUE", "FALSE");
    private static final Set<String> AFTER_VALUES =
            Set.of("IS", "IN", "BETWEEN", "LIKE", "ESCAPE", "END", "AS", "DISTINCT", "FROM", "FOR", "UNKNOWN");
    private static final Set<String> NO_VALUE_FOLLOWS =
            Set.of(")", "END", "IS", "DISTINCT", "NULL", "TRUE", "FALSE", "UNKNOWN");
    private static final Set<String> OWN_GRAMMAR =
            Set.of("CAST", "TRY_CAST", "EXTRACT", "SUBSTRING", "TRIM", "STRING_AGG");
    private static final Set<String> CASTS = Set.of("CAST", "TRY_CAST");
    private static final Set<String> TAKE_A_UNIT = Set.of("TIMESTAMPADD", "TIMESTAMPDIFF");
    private static final Set<String> SIDES = Set.of("BOTH", "LEADING", "TRAILING");

    private final String text;
    private final boolean isQuery;
    private final List<Token> tokens = new ArrayList<>();
    /** For each open parenthesis or CASE, the token before it. */
    private final Deque<String> open = new ArrayDeque<>();

    private int start;
    private int end;
    private boolean valueIsDue = true;

    private Lexer(String text, boolean isQuery) {
        this.text = text;
        this.isQuery = isQuery;
    }

    static List<Token> tokens(String text, boolean isQuery) {
        Lexer lexer = new Lexer(text, isQuery);
        while (lexer.take(BLANK) != null && lexer.end < text.length()) {
            lexer.start = lexer.end;
            lexer.next();
        }
        return lexer.tokens;
    }

    private void next() {
        Matcher match;
        if (isQuery && (take(ENDING) != null || (before(1).equals("AS") && take(HINT) != null))) {
            return;
        }
        if (before(1).equals("AS") && (!isQuery || CASTS.contains(enclosing())) && (match = take(TYPE)) != null) {
            add(Token.Role.TYPE, match.group().strip(), null);
        } else if (before(1).equals("AS") && (match = take(PART)) != null) {
            name(match.group());
        } else if (!valueIsDue && (match = take(SHORT_CAST)) != null) {
            postfix(Token.Role.TYPE, match.group(1), null);
        } else if (!valueIsDue && (match = take(ZONE)) != null) {
            postfix(Token.Role.OPERAND, "", new Literal(Literal.Kind.STRING, unquoted(match.group(1)), place()));
        } else if (!valueIsDue && take(NULL_TREATMENT) != null) {
            throw invalid(
                    "cannot use IGNORE NULLS or RESPECT NULLS", "A window respects nulls. MAX and MIN skip them.");
        } else if (valueIsDue && text.startsWith("*", start)) {
            end++;
            add(Token.Role.OPERAND, "", new Syntax.Star(List.of(), place()));
        } else if ((match = take(TEXT)) != null) {
            literal(Literal.Kind.STRING, unquoted(match.group()));
        } else if ((match = take(NUMBER)) != null) {
            if (take(WORD) != null) {
                throw invalid(
                        "cannot read the number " + text.substring(start, end),
                        "Put a name that starts with a digit in double quotes.");
            }
            literal(Literal.Kind.NUMBER, match.group());
        } else if ((match = take(DECIMAL)) != null) {
            literal(Literal.Kind.NUMBER, match.group(1) + requireNonNullElse(match.group(2), "."));
        } else if ((match = take(TYPED)) != null) {
            literal(Literal.Kind.valueOf(match.group(1).toUpperCase(Locale.ROOT)), unquoted(match.group(2)));
        } else if ((match = take(Intervals.LITERAL)) != null) {
            add(Token.Role.OPERAND, "", Intervals.of(match, place()));
        } else if (phrase()) {
            return;
        } else if ((match = take(PART)) != null) {
            word(match.group());
        } else if ((match = take(SIGN)) != null) {
            grammar(match.group().equals("!=") ? "<>" : match.group());
        } else {
            throw strayCharacter();
        }
    }

    private boolean phrase() {
        for (Phrase phrase : isQuery ? Phrase.OF_QUERIES : Phrase.OF_EXPRESSIONS) {
            boolean counts = switch (phrase.place()) {
                case ANYWHERE -> true;
                case AFTER_VALUE -> !valueIsDue;
                case FOR_VALUE -> valueIsDue;
                case IN_WINDOW -> enclosing().equals("OVER") || enclosing().equals("AS");
            };
            Matcher words = counts ? take(phrase.pattern()) : null;
            if (words != null) {
                add(Token.Role.GRAMMAR, words.group().toUpperCase(Locale.ROOT).replaceAll("\\s+", " "), null);
                valueIsDue = phrase.valueFollows();
                return true;
            }
        }
        return false;
    }

    /** Calcite lacks these operators, and reads them as an index, which binds as tightly. */
    private void postfix(Token.Role role, String word, @Nullable Syntax operand) {
        add(Token.Role.GRAMMAR, "[", null);
        add(role, word, operand);
        add(Token.Role.GRAMMAR, "]", null);
    }

    /** The token before the innermost open parenthesis. */
    private String enclosing() {
        return requireNonNullElse(open.peek(), "");
    }

    private void word(String written) {
        String word = written.toUpperCase(Locale.ROOT);
        boolean opensTrim = before(2).equals("TRIM") && before(1).equals("(");
        if (word.equals("SELECT") && follows(SELECT_LIST)) {
            throw invalid("cannot use a subquery", "Bring in other rows with a Joiner, or write the stage as op: Sql.");
        } else if (before(1).equals("(")
                && ((word.equals("DISTINCT") && follows(SELECT_LIST))
                        || (word.equals("WHERE") && before(2).equals("FILTER")))) {
            grammar(word);
            valueIsDue = true;
        } else if (isQuery && word.equals("LATERAL") && follows(CALL)) {
            throw invalid("cannot use LATERAL", "Write a subquery in the select list, or a join.");
        } else if (word.equals("IN") && !valueIsDue && "POSITION".equals(open.peek())) {
            // Calcite's own POSITION takes no operator before its IN.
            grammar(",");
        } else if (word.equals("FROM") && opensTrim) {
            grammar("BOTH");
            grammar(word);
        } else if (NEVER_FIELDS.contains(word)
                || (!valueIsDue && AFTER_VALUES.contains(word))
                || (opensTrim && SIDES.contains(word))
                || (word.equals("FROM") && (isQuery || SIDES.contains(before(1))))) {
            grammar(word);
        } else if (isQuery && (!valueIsDue || follows(COLUMNS_OF_DEFINITION))) {
            name(written);
        } else if (!valueIsDue) {
            throw invalid(
                    "has an unexpected '" + written + "' in an expression",
                    "An operator is due here. Put a name with spaces in double quotes.");
        } else if (TAKE_A_UNIT.contains(before(2)) && before(1).equals("(")) {
            literal(Literal.Kind.STRING, word);
        } else if (before(2).equals("EXTRACT") && before(1).equals("(")) {
            add(Token.Role.TYPE, word, null);
        } else if (follows(CALL)) {
            add(OWN_GRAMMAR.contains(word) ? Token.Role.GRAMMAR : Token.Role.FUNCTION, word, null);
        } else {
            name(written);
        }
    }

    private void name(String first) {
        List<String> parts = new ArrayList<>(List.of(first));
        while (take(DOT) != null) {
            parts.add(requireNonNull(take(PART)).group());
        }
        List<String> path = parts.stream()
                .map(part -> part.startsWith("\"") ? unquoted(part) : part)
                .toList();
        add(
                Token.Role.OPERAND,
                "",
                take(STAR) != null
                        ? new Syntax.Star(path, place())
                        : new Syntax.Name(path, Util.last(parts).startsWith("\""), place()));
    }

    private void literal(Literal.Kind kind, String value) {
        add(Token.Role.OPERAND, "", new Literal(kind, value, place()));
    }

    private void grammar(String word) {
        if (word.equals("(") || word.equals("CASE")) {
            open.push(before(1));
        } else if (word.equals(")") || word.equals("END")) {
            open.poll();
        }
        if (open.size() > MOST_NESTING) {
            throw invalid(
                    "has an expression that is nested past the limit of " + MOST_NESTING + " levels",
                    "Compute a part in an earlier Derive.");
        }
        boolean wasDue = valueIsDue;
        add(Token.Role.GRAMMAR, word, null);
        valueIsDue = word.equals("NOT") ? wasDue : !NO_VALUE_FOLLOWS.contains(word);
    }

    private void add(Token.Role role, String word, @Nullable Syntax operand) {
        if (tokens.size() == MOST_TOKENS) {
            throw invalid(
                    "has an expression past the limit of " + MOST_TOKENS + " words and signs",
                    "Put a long list in a table, and join it.");
        }
        tokens.add(new Token(role, word, place(), operand));
        valueIsDue = false;
    }

    private InvalidExpressionException strayCharacter() {
        String rest = text.substring(start);
        end = text.offsetByCodePoints(start, rest.matches("(?s)(==|&&|::|/\\*|\"\").*") ? 2 : 1);
        String found = text.substring(start, end);
        return switch (found) {
            case "'", "\"", "/*" ->
                invalid(
                        "has an expression whose " + found + " is never closed",
                        found.equals("'") ? "Write a quote inside text twice: 'it''s'." : null);
            default ->
                invalid(
                        "has an unexpected '" + found + "' in an expression",
                        switch (found) {
                            case "==" -> "Compare with one =.";
                            case "&&" -> "Write AND.";
                            case "!" -> "Write NOT.";
                            case "::" -> "Write CAST(value AS type).";
                            case "`", "[" -> "Put an odd name in double quotes: \"unit price\".";
                            case "\"\"", "‘", "’", "“", "”" -> "Text goes in plain single quotes.";
                            case "–", "—", "−" -> "Write a plain minus: -.";
                            case "≤", "≥", "≠" -> "Write <=, >= or <>.";
                            case ";" -> isQuery ? "A stage holds one query." : "An expression needs no semicolon.";
                            default ->
                                Character.getType(found.codePointAt(0)) == Character.FORMAT
                                        ? "It is the invisible character U+%04X. Type this part again."
                                                .formatted(found.codePointAt(0))
                                        : null;
                        });
        };
    }

    private @Nullable Matcher take(Pattern pattern) {
        Matcher match = pattern.matcher(text).region(end, text.length());
        if (!match.lookingAt()) {
            return null;
        }
        end = match.end();
        return match;
    }

    private boolean follows(Pattern pattern) {
        return pattern.matcher(text).region(end, text.length()).lookingAt();
    }

    private String before(int distance) {
        return tokens.size() < distance
                ? ""
                : tokens.get(tokens.size() - distance).text();
    }

    private static String unquoted(String quoted) {
        String quote = quoted.substring(0, 1);
        return quoted.substring(1, quoted.length() - 1).replace(quote + quote, quote);
    }

    private Place place() {
        return new Place(start, end);
    }

    private InvalidExpressionException invalid(String predicate, @Nullable String hint) {
        return new InvalidExpressionException(place(), predicate, hint);
    }
}
