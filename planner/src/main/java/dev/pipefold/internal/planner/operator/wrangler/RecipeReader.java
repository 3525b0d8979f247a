package dev.pipefold.internal.planner.operator.wrangler;

import com.google.common.base.CharMatcher;
import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Type;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Reads directives, one to a line. A column is written with or without a leading colon. */
public final class RecipeReader {
    private static final int MOST_DIGITS = 38;
    private static final Pattern PRECISION =
            Pattern.compile("\\s+prop\\s*:\\s*\\{\\s*precision\\s*=\\s*([0-9]{1,3})\\s*}");
    private static final Map<String, String> USAGE = new TreeMap<>(Map.ofEntries(
            Map.entry("rename", ":old :new"),
            Map.entry("drop", ":a,:b"),
            Map.entry("keep", ":a,:b"),
            Map.entry("set-type", ":column type [scale] ['rounding mode'] [prop:{precision=N}]"),
            Map.entry("copy", ":source :destination [true]"),
            Map.entry("swap", ":a :b"),
            Map.entry("merge", ":a :b :destination 'separator'"),
            Map.entry("fill-null-or-empty", ":column 'value'"),
            Map.entry("uppercase", ":column"),
            Map.entry("lowercase", ":column"),
            Map.entry("trim", ":column"),
            Map.entry("ltrim", ":column"),
            Map.entry("rtrim", ":column"),
            Map.entry("cleanse-column-names", ""),
            Map.entry("change-column-case", "lower|upper"),
            Map.entry("set-headers", ":a,:b")));

    /** A recipe that was pasted from a page or a document may have no-break spaces. */
    private static final CharMatcher SPACE = CharMatcher.whitespace();

    private static final CharMatcher QUOTE = CharMatcher.anyOf("'\"‘’‚“”„");

    /** One quoted text, which may hold quotes but does not run on into a comment or another directive. */
    private static final Pattern QUOTED = Pattern.compile("(?s)(['\"])(?!.*(?<!\\\\)\\1\\h*+(?:;|//).*\\1).*\\1");

    private final Config config;
    private final Text line;
    private String rest;
    private boolean malformed;

    private RecipeReader(Config config, Text line) {
        this.config = config;
        this.line = line;
        this.rest = SPACE.trimFrom(line.value().replaceFirst(";\\z", ""));
    }

    /** The property {@code directives}: one text, or a list of lines. */
    public static List<Directive.Line> read(Config config) {
        return config.valueUnlessNull("directives").stream()
                .flatMap(value -> value instanceof Value.Sequence list ? list.items().stream() : Stream.of(value))
                .flatMap(value -> config.textOf("directives", value).stream())
                .flatMap(text -> text.value().lines().map(line -> new Text(SPACE.trimFrom(line), text.span())))
                .filter(line -> !line.value().matches("(?s);?|(//|#|--).*"))
                .flatMap(line ->
                        new RecipeReader(config, line).directive().map(read -> new Directive.Line(line, read)).stream())
                .toList();
    }

    private Optional<Directive> directive() {
        String name = word();
        if (name.equals("set") && !rest.isEmpty()) {
            name = word().equals("columns") ? "set-headers" : "set-column";
        }
        Directive directive = switch (name) {
            case "rename" -> new Directive.Rename(column(word()), column(word()));
            case "drop" -> new Directive.Drop(columns(word()));
            case "keep" -> new Directive.Keep(columns(word()));
            case "set-type" -> setType();
            case "copy" ->
                new Directive.Copy(
                        column(word()),
                        column(word()),
                        !rest.isEmpty() && oneOf("true", "false").equals("true"));
            case "swap" -> new Directive.Swap(column(word()), column(word()));
            case "merge" -> new Directive.Merge(column(word()), column(word()), column(word()), separator());
            case "fill-null-or-empty" -> new Directive.Fill(column(word()), required(unquoted(remainder())));
            case "uppercase", "lowercase", "trim", "ltrim", "rtrim" ->
                new Directive.Edit(column(word()), Directive.Edit.Kind.valueOf(name.toUpperCase(Locale.ROOT)));
            case "cleanse-column-names" -> new Directive.CleanseNames();
            case "change-column-case" ->
                new Directive.ChangeCase(!rest.isEmpty()
                        && oneOf("lower", "lowercase", "upper", "uppercase").startsWith("upper"));
            case "set-headers" -> new Directive.SetHeaders(columns(remainder()));
            default -> null;
        };
        if (directive == null) {
            report(
                    "has the directive '" + name + "', which has no SQL form",
                    Suggestions.hint(name, "directives", USAGE.keySet()));
            return Optional.empty();
        }
        // Wrangler passes over what follows a space, so "drop :a, :b" would mean one thing there and another here.
        if (malformed || !rest.isEmpty()) {
            report("cannot read the directive '" + line + "'", "Write: " + (name + " " + USAGE.get(name)).strip());
            return Optional.empty();
        }
        return Optional.of(directive);
    }

    private Directive setType() {
        Matcher property = PRECISION.matcher(rest);
        int precision = property.find() ? Integer.parseInt(property.group(1)) : MOST_DIGITS;
        boolean hasPrecision = property.find(0);
        rest = property.replaceFirst("");
        String column = column(word());
        String type = word().toLowerCase(Locale.ROOT);
        if (!type.equals("decimal")) {
            return new Directive.SetType(column, simpleType(type), RoundingMode.UNNECESSARY, OptionalInt.empty());
        }
        if (rest.isEmpty() || (hasPrecision && QUOTED.matcher(rest).matches())) {
            malformed |= precision == 0;
            rest = "";
            return new Directive.SetType(
                    column,
                    Type.Decimal.BARE,
                    RoundingMode.UNNECESSARY,
                    hasPrecision ? OptionalInt.of(precision) : OptionalInt.empty());
        }
        String digits = word();
        int scale = digits.matches("[0-9]{1,3}") ? Integer.parseInt(digits) : Integer.MAX_VALUE;
        malformed |= precision == 0 || scale > precision;
        String mode = rest.isEmpty() ? "HALF_EVEN" : unquoted(word());
        if (!List.of("HALF_EVEN", "HALF_UP", "UNNECESSARY").contains(mode)) {
            report("cannot round by '" + mode + "'", "The modes are HALF_EVEN, HALF_UP and UNNECESSARY.");
            mode = "UNNECESSARY";
        }
        return new Directive.SetType(
                column, new Type.Decimal(precision, scale), RoundingMode.valueOf(mode), OptionalInt.empty());
    }

    private Type.Simple simpleType(String name) {
        return switch (name) {
            case "int", "integer", "i64", "short", "i32" -> Type.Simple.INT;
            case "bool", "boolean" -> Type.Simple.BOOLEAN;
            case "long", "float", "double", "string", "bytes" -> Type.Simple.valueOf(name.toUpperCase(Locale.ROOT));
            default -> {
                if (!name.isEmpty()) {
                    report(
                            "cannot set the type '" + name + "'",
                            Suggestions.hint(
                                    name,
                                    "types",
                                    List.of(
                                            "int", "short", "long", "float", "double", "decimal", "boolean", "string",
                                            "bytes")));
                }
                yield Type.Simple.STRING;
            }
        };
    }

    private String separator() {
        try {
            return StringEscapeUtils.unescapeJava(unquoted(required(remainder())));
        } catch (IllegalArgumentException badEscape) {
            return required("");
        }
    }

    private String word() {
        int end = SPACE.indexIn(rest + " ");
        String word = rest.substring(0, end);
        rest = SPACE.trimLeadingFrom(rest.substring(end));
        return required(word);
    }

    private String remainder() {
        String all = rest;
        rest = "";
        return all;
    }

    private String oneOf(String... choices) {
        String word = word().toLowerCase(Locale.ROOT);
        malformed |= !List.of(choices).contains(word);
        return word;
    }

    private String required(String argument) {
        malformed |= argument.isEmpty();
        return argument;
    }

    private String column(String word) {
        return required(word.startsWith(":") ? word.substring(1) : word);
    }

    private List<String> columns(String list) {
        return Arrays.stream(list.split(","))
                .map(SPACE::trimFrom)
                .map(this::column)
                .toList();
    }

    /** Text may go without quotes. If it starts with one that is curly or not closed, the quote would end up in the rows. */
    private String unquoted(String text) {
        if (QUOTED.matcher(text).matches()) {
            return text.substring(1, text.length() - 1);
        }
        if (QUOTE.indexIn(text) == 0) {
            report(
                    "cannot read the text " + text + " in a directive",
                    "Put it between plain quotes, and a comment or another directive on a line of its own.");
        }
        return text;
    }

    private void report(String predicate, @Nullable String hint) {
        config.problems().error(line.span(), config.subject() + " " + predicate, hint);
    }
}
