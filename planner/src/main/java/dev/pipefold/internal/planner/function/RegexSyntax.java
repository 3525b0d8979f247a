package dev.pipefold.internal.planner.function;

/**
 * How an engine writes what its regular expressions do not share with all others.
 *
 * @param anyButNewline the dot, or empty to write it as a class
 * @param end matches at the end of the text, and not before a last line break
 * @param wordBoundary for ASCII words, or empty if it has none
 * @param control the format of a control character's code
 * @param group what stands before a group's number in a replacement
 */
public record RegexSyntax(
        Family family, String anyButNewline, String end, String wordBoundary, String control, String group) {
    /** Which of several matches an engine takes, and which forms it knows. */
    public enum Family {
        /** The first that backtracking finds. */
        PERL,
        /** The longest, with Perl's forms. */
        LONGEST,
        /** Perhaps the longest. It has no plain group, lazy quantifier or escape in a class. */
        POSIX
    }

    private static final String WORD = "[0-9A-Z_a-z]";
    public static final String BOUNDARY = "(?:(?<=%1$s)(?!%1$s)|(?<!%1$s)(?=%1$s))".formatted(WORD);
    public static final String HEX = "\\x%02X";

    public static final RegexSyntax JAVA = new RegexSyntax(Family.PERL, "", "\\z", BOUNDARY, HEX, "$");
    public static final RegexSyntax RE2 = new RegexSyntax(Family.PERL, ".", "$", "\\b", HEX, "\\");
}
