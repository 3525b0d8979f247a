package dev.pipefold.internal.planner.expression.regex;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.function.RegexSyntax;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Prints a pattern for one engine. Only the groups that are asked for capture, where the engine has a choice. */
final class RegexPrinter {
    private static final String SPECIAL = ".[]{}()*+?^$|\\";
    private static final String SPECIAL_IN_CLASS = "[]^\\";

    private final RegexSyntax syntax;
    private final Set<Integer> wanted;
    private final Function<String, RuntimeException> refusal;
    private final Map<Integer, Integer> numbers = new HashMap<>();
    private int opened;

    RegexPrinter(RegexSyntax syntax, Set<Integer> wanted, Function<String, RuntimeException> refusal) {
        this.syntax = syntax;
        this.wanted = wanted;
        this.refusal = refusal;
    }

    /** The number that a wanted group got. */
    int numberOf(int group) {
        return requireNonNull(numbers.get(group));
    }

    String print(Regex pattern) {
        if (pattern instanceof Regex.Characters characters) {
            return characters(characters.members());
        }
        if (pattern instanceof Regex.Anchor anchor) {
            if (anchor == Regex.Anchor.WORD_BOUNDARY && syntax.wordBoundary().isEmpty()) {
                throw refusal.apply("it has no \\b");
            }
            return anchor == Regex.Anchor.START
                    ? "^"
                    : anchor == Regex.Anchor.END ? syntax.end() : syntax.wordBoundary();
        }
        if (pattern instanceof Regex.Group group && wanted.contains(group.number())) {
            numbers.put(group.number(), ++opened);
            return "(" + print(group.inner()) + ")";
        }
        if (pattern instanceof Regex.Repeat repeat) {
            if (repeat.isLazy() && isPosix()) {
                throw refusal.apply("it has no lazy repeats");
            }
            Regex inner = bare(repeat.inner());
            return (inner instanceof Regex.Characters || inner instanceof Regex.Group ? print(inner) : enclosed(inner))
                    + quantifier(repeat);
        }
        if (pattern instanceof Regex.Choice) {
            return pattern.parts().stream().map(this::print).collect(joining("|"));
        }
        return pattern instanceof Regex.Group
                ? print(bare(pattern))
                : pattern.parts().stream()
                        .map(this::bare)
                        .map(item -> item instanceof Regex.Choice ? enclosed(item) : print(item))
                        .collect(joining());
    }

    private Regex bare(Regex pattern) {
        return pattern instanceof Regex.Group group && !wanted.contains(group.number()) ? bare(group.inner()) : pattern;
    }

    private String enclosed(Regex pattern) {
        opened += isPosix() ? 1 : 0;
        return (isPosix() ? "(" : "(?:") + print(pattern) + ")";
    }

    private static String quantifier(Regex.Repeat repeat) {
        int least = repeat.least();
        boolean isOpen = repeat.most() == Integer.MAX_VALUE;
        String count = isOpen && least <= 1
                ? (least == 0 ? "*" : "+")
                : least == 0 && repeat.most() == 1
                        ? "?"
                        : "{" + least + (isOpen ? "," : least == repeat.most() ? "" : "," + repeat.most()) + "}";
        return count + (repeat.isLazy() ? "?" : "");
    }

    /** A special character stands in brackets if it can, since a backslash is hard to write in some engines' literals. */
    private String characters(BitSet members) {
        int first = members.nextSetBit(0);
        if (members.cardinality() == 1 && (SPECIAL.indexOf(first) < 0 || SPECIAL_IN_CLASS.indexOf(first) >= 0)) {
            return SPECIAL.indexOf(first) < 0 ? plain(first) : "\\" + Character.toString(first);
        }
        boolean negated = members.get(Character.MAX_CODE_POINT);
        BitSet listed = negated ? RegexReader.complement(members) : (BitSet) members.clone();
        if (listed.isEmpty()) {
            return isPosix()
                    ? enclosed(new Regex.Choice(List.of(
                            new Regex.Characters(only('a')), new Regex.Characters(RegexReader.complement(only('a'))))))
                    : "[\\s\\S]";
        }
        if (negated && listed.equals(only('\n')) && !syntax.anyButNewline().isEmpty()) {
            return syntax.anyButNewline();
        }
        boolean hasDash = listed.get('-');
        listed.clear('-');
        StringBuilder ranges = new StringBuilder(negated ? "[^" : "[");
        for (int start = listed.nextSetBit(0); start >= 0; start = listed.nextSetBit(listed.nextClearBit(start))) {
            int last = listed.nextClearBit(start) - 1;
            ranges.append(inClass(start, ranges.length() <= 2))
                    .append(last > start + 1 ? "-" : "")
                    .append(last > start ? inClass(last, false) : "");
        }
        return ranges + (hasDash ? "-]" : "]");
    }

    /** A colon at the start could open one of POSIX's names. */
    private String inClass(int character, boolean isFirst) {
        if (SPECIAL_IN_CLASS.indexOf(character) >= 0 && isPosix()) {
            throw refusal.apply("its classes cannot hold " + Character.toString(character));
        }
        return (SPECIAL_IN_CLASS.indexOf(character) >= 0 || (isFirst && character == ':' && !isPosix()) ? "\\" : "")
                + plain(character);
    }

    private String plain(int character) {
        if (isPosix() || (character >= ' ' && character != 0x7F)) {
            return Character.toString(character);
        }
        int named = "\t\n\r".indexOf(character);
        return named >= 0 ? "\\" + "tnr".charAt(named) : String.format(Locale.ROOT, syntax.control(), character);
    }

    private static BitSet only(int character) {
        BitSet one = new BitSet();
        one.set(character);
        return one;
    }

    private boolean isPosix() {
        return syntax.family() == RegexSyntax.Family.POSIX;
    }
}
