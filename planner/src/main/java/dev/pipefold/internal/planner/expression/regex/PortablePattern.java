package dev.pipefold.internal.planner.expression.regex;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.function.RegexSyntax;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.calcite.util.Util;
import org.apache.commons.lang3.StringUtils;

/** A user's pattern, as one engine must be given it for each use. Each method throws an {@link InvalidRegexException}. */
public final class PortablePattern {
    private static final Pattern REPLACEMENT_PART = Pattern.compile("(?s)\\$(\\d)|\\\\(\\D)|([^$\\\\])|(.)");

    private final String text;
    private final Regex tree;
    private final RegexSyntax syntax;
    private final String engine;

    /** A pattern, and the group to take from it. */
    public record Extraction(String pattern, int group, boolean mayTakeNoPart) {}

    /** A pattern, and what replaces it. */
    public record Replacement(String pattern, String text) {}

    public PortablePattern(String text, RegexSyntax syntax, String engine) {
        this.text = text;
        this.tree = RegexReader.read(text);
        this.syntax = syntax;
        this.engine = engine;
    }

    /** An empty pattern is an error on some engines. */
    public String test() {
        return StringUtils.defaultIfEmpty(printer(Set.of()).print(tree), "^");
    }

    public Extraction extraction(int group) {
        RegexPrinter printer = printer(Set.of(group));
        String pattern = printer.print(checked(tree, Set.of(group)));
        return new Extraction(
                pattern,
                printer.numberOf(group),
                tree.all()
                        .anyMatch(part -> part.holds(group)
                                && (part instanceof Regex.Choice
                                        || (part instanceof Regex.Repeat repeat && repeat.least() == 0))));
    }

    public Replacement replacement(String written) {
        List<MatchResult> parts = REPLACEMENT_PART.matcher(written).results().toList();
        if (parts.stream().anyMatch(part -> part.group(4) != null)) {
            throw invalid(
                    "cannot read the replacement '" + written + "'",
                    "Write $1 for a group, \\$ for a dollar sign and \\\\ for a backslash.");
        }
        Set<Integer> groups = parts.stream()
                .filter(part -> part.group(1) != null)
                .map(part -> Integer.valueOf(part.group(1)))
                .collect(toSet());
        RegexPrinter printer = printer(groups);
        String pattern = printer.print(checked(
                withoutEmptyMatches(parts.stream().allMatch(part -> part.group(1) != null)), groups));
        StringBuilder replacement = new StringBuilder();
        boolean followsGroup = false;
        for (MatchResult part : parts) {
            String character = requireNonNullElse(part.group(2), part.group());
            boolean needsEscape = character.equals("\\")
                    || (syntax.group().equals("$")
                            && (character.equals("$") || (followsGroup && character.matches("\\d"))));
            followsGroup = part.group(1) != null;
            replacement.append(
                    followsGroup
                            ? syntax.group() + printer.numberOf(Integer.parseInt(part.group(1)))
                            : (needsEscape ? "\\" : "") + character);
        }
        return new Replacement(pattern, replacement.toString());
    }

    /** Engines differ on where an empty match counts. That does not show if it adds nothing, and is the first or the last. */
    private Regex withoutEmptyMatches(boolean addsNothing) {
        List<Regex> row = tree.row();
        if (!tree.matchesEmpty()
                || (addsNothing
                        && !row.isEmpty()
                        && (row.get(0) == Regex.Anchor.START || Util.last(row) == Regex.Anchor.END))) {
            return tree;
        }
        if (addsNothing && tree instanceof Regex.Repeat repeat && !repeat.isLazy()) {
            return new Regex.Repeat(repeat.inner(), 1, repeat.most(), false);
        }
        throw invalid(
                "would replace empty matches of '" + text + "', which engines count differently",
                "Make it match at least one character: + in place of *.");
    }

    /** The pattern as group 0, once it is known that every engine finds the same match and groups. */
    private Regex checked(Regex pattern, Set<Integer> groups) {
        for (int group : groups) {
            if (group > 0 && !pattern.holds(group)) {
                throw invalid(
                        "has no group " + group + " in the pattern '" + text + "'",
                        "Groups count from 1, by their opening parentheses.");
            }
            if (pattern.all()
                    .anyMatch(part -> part instanceof Regex.Repeat repeat && repeat.most() > 1 && part.holds(group))) {
                throw invalid(
                        "takes group " + group + " of '" + text + "', which repeats",
                        "Put the repeat inside the group.");
            }
        }
        if (syntax.family() != RegexSyntax.Family.PERL && !LongestMatch.isFoundFirst(pattern)) {
            throw refused(
                    "it takes the longest match, which may not be the first. Let the next character decide each choice and repeat");
        }
        return new Regex.Group(0, pattern);
    }

    private RegexPrinter printer(Set<Integer> groups) {
        return new RegexPrinter(syntax, groups, this::refused);
    }

    private InvalidRegexException refused(String reason) {
        return invalid("cannot use the pattern '" + text + "' on " + engine + ": " + reason, "Write it another way.");
    }

    private InvalidRegexException invalid(String predicate, String hint) {
        return new InvalidRegexException(0, text.length(), predicate, hint);
    }
}
