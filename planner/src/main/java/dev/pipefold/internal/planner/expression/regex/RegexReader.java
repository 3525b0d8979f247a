package dev.pipefold.internal.planner.expression.regex;

import static java.util.Objects.requireNonNullElse;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.sonarsource.analyzer.commons.regex.CharacterParser;
import org.sonarsource.analyzer.commons.regex.RegexFeature;
import org.sonarsource.analyzer.commons.regex.RegexParseResult;
import org.sonarsource.analyzer.commons.regex.RegexParser;
import org.sonarsource.analyzer.commons.regex.RegexSource;
import org.sonarsource.analyzer.commons.regex.SyntaxError;
import org.sonarsource.analyzer.commons.regex.ast.BoundaryTree;
import org.sonarsource.analyzer.commons.regex.ast.CapturingGroupTree;
import org.sonarsource.analyzer.commons.regex.ast.CharacterClassTree;
import org.sonarsource.analyzer.commons.regex.ast.CharacterClassUnionTree;
import org.sonarsource.analyzer.commons.regex.ast.CharacterRangeTree;
import org.sonarsource.analyzer.commons.regex.ast.CharacterTree;
import org.sonarsource.analyzer.commons.regex.ast.DisjunctionTree;
import org.sonarsource.analyzer.commons.regex.ast.DotTree;
import org.sonarsource.analyzer.commons.regex.ast.EscapedCharacterClassTree;
import org.sonarsource.analyzer.commons.regex.ast.FlagSet;
import org.sonarsource.analyzer.commons.regex.ast.IndexRange;
import org.sonarsource.analyzer.commons.regex.ast.NonCapturingGroupTree;
import org.sonarsource.analyzer.commons.regex.ast.RegexSyntaxElement;
import org.sonarsource.analyzer.commons.regex.ast.RegexTree;
import org.sonarsource.analyzer.commons.regex.ast.RepetitionTree;
import org.sonarsource.analyzer.commons.regex.ast.SequenceTree;
import org.sonarsource.analyzer.commons.regex.ast.SourceCharacter;

/** Turns the tree of Sonar's parser into ours, and refuses what the subset lacks. */
final class RegexReader {
    static final int CODE_POINTS = Character.MAX_CODE_POINT + 1;

    private static final int LONGEST = 1_000;
    private static final int MOST_GROUPS = 50;

    /** PostgreSQL's limit. */
    private static final int MOST_REPEATS = 255;

    private static final String IGNORE_CASE = "(?i)";
    private static final String SUBSET =
            "A pattern takes characters, ., [classes], \\d, \\w, \\s, ^, $, \\b, groups, | and repeats, and may start with (?i).";

    private final String pattern;
    private final boolean ignoresCase;

    private RegexReader(String pattern) {
        this.pattern = pattern;
        this.ignoresCase = pattern.startsWith(IGNORE_CASE);
    }

    static Regex read(String pattern) {
        if (pattern.length() > LONGEST || StringUtils.countMatches(pattern, '(') > MOST_GROUPS) {
            throw new InvalidRegexException(
                    0,
                    pattern.length(),
                    "has a pattern past the limit of " + LONGEST + " characters or " + MOST_GROUPS + " groups",
                    "Use two.");
        }
        RegexParseResult parsed = new RegexParser(new PlainSource(pattern), new FlagSet()).parse();
        if (parsed.hasSyntaxErrors()) {
            SyntaxError error = parsed.getSyntaxErrors().get(0);
            throw invalid(error.getOffendingSyntaxElement(), "has a mistake in its pattern: " + error.getMessage());
        }
        return new RegexReader(pattern).convert(parsed.getResult());
    }

    private Regex convert(RegexTree tree) {
        if (tree instanceof SequenceTree sequence) {
            return new Regex.Sequence(
                    sequence.getItems().stream().map(this::convert).toList());
        }
        if (tree instanceof DisjunctionTree choice) {
            return new Regex.Choice(
                    choice.getAlternatives().stream().map(this::convert).toList());
        }
        if (tree instanceof CapturingGroupTree group) {
            return new Regex.Group(group.getGroupNumber(), convert(group.getElement()));
        }
        if (tree instanceof NonCapturingGroupTree group
                && (group.getText().startsWith("(?:")
                        || (ignoresCase && group.getRange().getBeginningOffset() == 0))) {
            return group.getElement() == null ? new Regex.Sequence(List.of()) : convert(group.getElement());
        }
        if (tree instanceof RepetitionTree repeat && !repeat.isPossessive()) {
            return repeat(repeat);
        }
        if (tree instanceof BoundaryTree boundary) {
            return switch (boundary.type()) {
                case LINE_START, INPUT_START -> Regex.Anchor.START;
                case LINE_END, INPUT_END -> Regex.Anchor.END;
                case WORD -> Regex.Anchor.WORD_BOUNDARY;
                default -> throw outsideSubset(tree);
            };
        }
        return new Regex.Characters(tree instanceof DotTree ? complement(ranges("\n\n")) : members(tree));
    }

    private Regex repeat(RepetitionTree repeat) {
        Regex inner = convert(repeat.getElement());
        int least = repeat.getQuantifier().getMinimumRepetitions();
        int most = requireNonNullElse(repeat.getQuantifier().getMaximumRepetitions(), Integer.MAX_VALUE);
        if (least > MOST_REPEATS || most < Math.max(least, 1) || (most > MOST_REPEATS && most < Integer.MAX_VALUE)) {
            throw invalid(repeat.getQuantifier(), "needs a count from 1 to " + MOST_REPEATS + " in its pattern");
        }
        if (inner.matchesEmpty()) {
            throw invalid(
                    repeat, "repeats '" + repeat.getElement().getText() + "' in its pattern, which can match nothing");
        }
        return new Regex.Repeat(inner, least, most, repeat.isReluctant() && least < most);
    }

    private BitSet members(RegexSyntaxElement element) {
        if (element instanceof CharacterTree character
                && !Character.isSurrogate((char) Math.min(character.codePointOrUnit(), Character.MAX_VALUE))) {
            return between(character.codePointOrUnit(), character.codePointOrUnit(), element);
        }
        if (element instanceof CharacterRangeTree range) {
            return between(
                    range.getLowerBound().codePointOrUnit(),
                    range.getUpperBound().codePointOrUnit(),
                    element);
        }
        if (element instanceof CharacterClassUnionTree union) {
            BitSet all = new BitSet();
            union.getCharacterClasses().forEach(part -> all.or(members(part)));
            return all;
        }
        if (element instanceof CharacterClassTree bracket && !bracket.getText().contains("&&")) {
            BitSet members =
                    bracket.isNegated() ? complement(members(bracket.getContents())) : members(bracket.getContents());
            if (!members.isEmpty()) {
                return members;
            }
        }
        if (element instanceof EscapedCharacterClassTree escape && "dDwWsS".indexOf(escape.getType()) >= 0) {
            BitSet members = ranges(
                    switch (Character.toLowerCase(escape.getType())) {
                        case 'd' -> "09";
                        case 'w' -> "09AZ__az";
                        default -> "\t\r  ";
                    });
            return escape.isNegation() ? complement(members) : members;
        }
        throw outsideSubset(element);
    }

    private BitSet between(int first, int last, RegexSyntaxElement element) {
        BitSet members = new BitSet();
        members.set(first, last + 1);
        if (ignoresCase) {
            if (IntStream.rangeClosed(Math.max(first, 0x80), last)
                    .anyMatch(letter -> Character.isLowerCase(letter) || Character.isUpperCase(letter))) {
                throw invalid(element, "can ignore the case of only the letters A to Z");
            }
            IntStream.rangeClosed('a', 'z')
                    .filter(letter -> members.get(letter) || members.get(Character.toUpperCase(letter)))
                    .forEach(letter -> {
                        members.set(letter);
                        members.set(Character.toUpperCase(letter));
                    });
        }
        return members;
    }

    /** Each two characters are the ends of a range. */
    private static BitSet ranges(String ends) {
        BitSet members = new BitSet();
        for (int i = 0; i < ends.length(); i += 2) {
            members.set(ends.charAt(i), ends.charAt(i + 1) + 1);
        }
        return members;
    }

    static BitSet complement(BitSet members) {
        BitSet others = (BitSet) members.clone();
        others.flip(0, CODE_POINTS);
        return others;
    }

    private InvalidRegexException outsideSubset(RegexSyntaxElement element) {
        return invalid(element, "cannot use '" + element.getText() + "' in the pattern '" + pattern + "'");
    }

    private static InvalidRegexException invalid(RegexSyntaxElement element, String predicate) {
        return new InvalidRegexException(
                element.getRange().getBeginningOffset(), element.getRange().getEndingOffset(), predicate, SUBSET);
    }

    /** The library's own sources read a pattern as a string literal of some language. */
    private static final class PlainSource extends RegexSource {
        PlainSource(String pattern) {
            super(pattern);
        }

        @Override
        public Set<RegexFeature> features() {
            return EnumSet.of(
                    RegexFeature.JAVA_SYNTAX_GROUP_NAME,
                    RegexFeature.PYTHON_SYNTAX_GROUP_NAME,
                    RegexFeature.ATOMIC_GROUP,
                    RegexFeature.POSSESSIVE_QUANTIFIER,
                    RegexFeature.ESCAPED_CHARACTER_CLASS,
                    RegexFeature.BACKSLASH_ESCAPING,
                    RegexFeature.POSIX_CHARACTER_CLASS);
        }

        @Override
        public CharacterParser createCharacterParser() {
            return new CharacterParser() {
                private int index;

                @Override
                public void moveNext() {
                    index++;
                }

                @Override
                public SourceCharacter getCurrent() {
                    return new SourceCharacter(
                            PlainSource.this, new IndexRange(index, index + 1), source.charAt(index));
                }

                @Override
                public boolean isAtEnd() {
                    return index >= source.length();
                }

                @Override
                public void resetTo(int position) {
                    index = position;
                }
            };
        }
    }
}
