package dev.pipefold.internal.planner.function;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * SQL with holes: {@code {0}} for an operand, {@code {*sep}} for all of them with {@code sep} between, and {@code {name}} for
 * text that is given by name. {@code {1 as name}} turns a standard literal into a quoted name, and {@code {1 as number}} drops the
 * quotes of one that holds a number. An operand gets parentheses where its neighbours need them. Nothing in a quoted literal
 * is a hole, and neither is anything that was filled in.
 */
public final class Template {
    /** A line break of the layout. No name or literal holds it, so it can be indented without changing them. */
    public static final char BREAK = '\0';

    private static final Pattern QUOTED_NUMBER =
            Pattern.compile("\\w*'(-?[0-9]+(?:[.][0-9]+)?(?:E-?[0-9]+)?)'(?:::\\w+)?");
    private static final Pattern AGGREGATE =
            Pattern.compile("(?i)COUNT(_BIG)?|SUM|AVG|(arg)?(MIN|MAX)|BOOL_(AND|OR)|BOOL(AND|OR)_AGG");
    private static final Pattern MARK = Pattern.compile("<([a-z][a-zA-Z ]*)>");
    private static final LoadingCache<String, Template> PARSED =
            CacheBuilder.newBuilder().maximumSize(4096).build(CacheLoader.from(Template::new));

    private final String text;
    private final List<Tokens.Token> tokens;
    private final List<Predicate<Precedence>> holes;
    private final Precedence precedence;
    private final boolean isOneOperand;

    private Template(String text) {
        Tokens read = new Tokens(text);
        this.text = text;
        this.tokens = read.all().stream()
                .filter(token -> token.isHole() || token.isBreak())
                .toList();
        this.holes = read.holes();
        this.precedence = read.whole();
        this.isOneOperand = text.matches("\\{\\d+( as number)?}");
    }

    public static Template of(String text) {
        return PARSED.getUnchecked(text);
    }

    /** The template for one template's operation on others. Its named holes stay open. */
    public static String apply(String template, String... operands) {
        return apply(template, List.of(operands), Map.of());
    }

    public static String apply(String template, List<String> operands, Map<String, String> named) {
        List<Sql> parts = operands.stream()
                .map(operand -> new Sql(operand, of(operand).precedence))
                .toList();
        return of(template)
                .fill(parts, name -> named.getOrDefault(name, "{" + name + "}"), "\n")
                .text();
    }

    /** Puts a long template together from parts, given as names and texts in turn. Each stands in it, or in another part, as {@code <name>}. */
    public static String compose(String template, String... namesAndParts) {
        Map<String, String> parts = new HashMap<>();
        for (int i = 0; i < namesAndParts.length; i += 2) {
            parts.put(namesAndParts[i], namesAndParts[i + 1]);
        }
        return MARK.matcher(template).replaceAll(mark -> {
            String line = template.substring(template.lastIndexOf('\n', mark.start()) + 1);
            String part =
                    parts.containsKey(mark.group(1)) ? compose(parts.get(mark.group(1)), namesAndParts) : mark.group();
            return Matcher.quoteReplacement(indented(
                    part, "\n", " ".repeat(line.length() - line.stripLeading().length())));
        });
    }

    /** Fills a whole statement's template, and finishes its lines. */
    public static String statement(String template, Map<String, String> named) {
        return finish(of(template).fill(List.of(), named).text());
    }

    public static String finish(String text) {
        return text.replace(BREAK, '\n');
    }

    public static Sql fill(String template, Sql... operands) {
        return of(template).fill(List.of(operands), Map.of());
    }

    public Sql fill(List<Sql> operands, Map<String, String> named) {
        return fill(
                operands,
                name -> {
                    checkArgument(named.containsKey(name), "nothing was given for {%s}", name);
                    return requireNonNull(named.get(name));
                },
                String.valueOf(BREAK));
    }

    private Sql fill(List<Sql> operands, UnaryOperator<String> named, String lineBreak) {
        if (isOneOperand) {
            return operand(keyOf(tokens.get(0)), operands);
        }
        StringBuilder sql = new StringBuilder();
        Iterator<Predicate<Precedence>> takes = holes.iterator();
        String indent = "";
        int copied = 0;
        for (Tokens.Token token : tokens) {
            sql.append(text, copied, token.start());
            copied = token.end();
            if (token.isBreak()) {
                indent = token.text().substring(1);
                sql.append(lineBreak).append(indent);
                continue;
            }
            Predicate<Precedence> bare = takes.next();
            String key = keyOf(token);
            if (Character.isDigit(key.charAt(0))) {
                Sql operand = operand(key, operands);
                sql.append(indented(
                        bare.test(operand.precedence()) ? operand.text() : "(" + operand.text() + ")",
                        lineBreak,
                        indent));
            } else {
                sql.append(indented(named.apply(key), lineBreak, indent));
            }
        }
        return new Sql(sql.append(text, copied, text.length()).toString(), precedence);
    }

    /** The template for so many operands, with a hole for each in place of {@code {*sep}}. */
    public String forOperands(int count) {
        StringBuilder sql = new StringBuilder(text);
        for (Tokens.Token token : Lists.reverse(tokens)) {
            if (token.text().startsWith("{*")) {
                sql.replace(
                        token.start(),
                        token.end(),
                        IntStream.range(0, count)
                                .mapToObj(i -> "{" + i + "}")
                                .collect(joining(keyOf(token).substring(1))));
            }
        }
        return sql.toString();
    }

    /** The template of an aggregate, with {@code {over}} after each of the engine's own aggregates in it. */
    public static String windowed(String template) {
        if (template.contains("{over}")) {
            return template;
        }
        StringBuilder sql = new StringBuilder(template);
        Deque<Boolean> closesAggregate = new ArrayDeque<>();
        String previous = "";
        for (Tokens.Token token : new Tokens(template).all()) {
            if (token.text().equals("(")) {
                closesAggregate.push(AGGREGATE.matcher(previous).matches());
            } else if (token.text().equals(")") && closesAggregate.pop()) {
                sql.insert(token.end() + sql.length() - template.length(), "{over}");
            }
            previous = token.text();
        }
        checkArgument(sql.length() > template.length(), "no aggregate is known in %s", template);
        return sql.toString();
    }

    /** What stands in its holes, in order and with repeats: {@code 0}, {@code type}. */
    public List<String> keys() {
        return tokens.stream().filter(Tokens.Token::isHole).map(Template::keyOf).toList();
    }

    /** The first call of another function, {@code @NAME(a, b)} or {@code @NAME:type(a)}, if there is one. */
    public static Optional<Use> firstUse(String template) {
        List<Tokens.Token> words = template.contains("@") ? new Tokens(template).all() : List.of();
        for (int name = 0; name < words.size(); name++) {
            if (words.get(name).text().matches("@[A-Z]\\w*")) {
                int open = words.get(name + 1).text().equals(":") ? name + 3 : name + 1;
                List<String> arguments = new ArrayList<>();
                int from = words.get(open).end();
                for (int at = open + 1, depth = 0; ; at++) {
                    Tokens.Token next = words.get(at);
                    if (depth == 0 && (next.text().equals(",") || next.text().equals(")"))) {
                        arguments.add(template.substring(from, next.start()).strip());
                        from = next.end();
                        if (next.text().equals(")")) {
                            arguments.remove("");
                            return Optional.of(new Use(
                                    words.get(name).text().substring(1),
                                    open > name + 1 ? words.get(name + 2).text() : null,
                                    arguments,
                                    template.substring(0, words.get(name).start()),
                                    template.substring(from)));
                        }
                    }
                    depth += "([".contains(next.text()) ? 1 : ")]".contains(next.text()) ? -1 : 0;
                }
            }
        }
        return Optional.empty();
    }

    /** A template's call of another function, and the text on each side of it. */
    public record Use(String function, @Nullable String type, List<String> arguments, String before, String after) {
        /** The template, with the call's own in its place. */
        public String filledWith(String inner) {
            if (before.isEmpty() && after.isEmpty()) {
                return inner;
            }
            int position = (int) new Tokens(before)
                    .all().stream().filter(Tokens.Token::isHole).count();
            boolean bare =
                    new Tokens(before + "{0}" + after).holes().get(position).test(of(inner).precedence);
            String line = before.substring(before.lastIndexOf('\n') + 1);
            return before
                    + indented(
                            bare ? inner : "(" + inner + ")",
                            "\n",
                            " ".repeat(line.length() - line.stripLeading().length()))
                    + after;
        }
    }

    private static String keyOf(Tokens.Token hole) {
        return hole.text().substring(1, hole.text().length() - 1);
    }

    private static Sql operand(String key, List<Sql> operands) {
        Sql operand = operands.get(Integer.parseInt(StringUtils.substringBefore(key, " ")));
        String literal = operand.text();
        if (key.contains(" ") && literal.matches("\\{\\d+}")) {
            return Sql.atom(StringUtils.chop(literal) + key.substring(key.indexOf(' ')) + "}");
        }
        if (key.endsWith(" as name")) {
            int quote = literal.indexOf('\'');
            String name = literal.substring(quote + 1, literal.length() - 1).replace("''", "'");
            return Sql.atom(literal.substring(0, quote) + '"' + name.replace("\"", "\"\"") + '"');
        }
        if (key.endsWith(" as number")) {
            Matcher number = QUOTED_NUMBER.matcher(literal);
            checkArgument(number.matches(), "%s holds no number", literal);
            return new Sql(number.group(1), number.group(1).startsWith("-") ? Precedence.SIGN : Precedence.ATOM);
        }
        return operand;
    }

    private static String indented(String text, String lineBreak, String indent) {
        return indent.isEmpty() ? text : text.replace(lineBreak, lineBreak + indent);
    }

    public static Precedence precedenceOf(String sql) {
        return new Tokens(sql).whole();
    }
}
