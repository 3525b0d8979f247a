package dev.pipefold.internal.planner.expression.syntax;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Keywords that count only in some places, and elsewhere are names.
 *
 * @param valueFollows whether a word after it is a name or a function
 */
record Phrase(Pattern pattern, Place place, boolean valueFollows) {
    /** Where it counts. */
    enum Place {
        ANYWHERE,
        AFTER_VALUE,
        FOR_VALUE,
        IN_WINDOW
    }

    private static final String BEFORE_PARENTHESIS = "(?=\\s*+\\()";

    static final List<Phrase> OF_EXPRESSIONS = List.of(
            of("(ORDER|PARTITION) BY", Place.ANYWHERE, true),
            of("UNBOUNDED (PRECEDING|FOLLOWING)|CURRENT ROW", Place.IN_WINDOW, false),
            of("(ROWS|RANGE)( BETWEEN|(?= (UNBOUNDED|CURRENT|INTERVAL|\\d)))", Place.IN_WINDOW, true),
            of("OVER|ILIKE", Place.AFTER_VALUE, true),
            of("(FILTER|WITHIN GROUP)" + BEFORE_PARENTHESIS, Place.AFTER_VALUE, true),
            of("ASC|DESC|NULLS (FIRST|LAST)|PRECEDING|FOLLOWING", Place.AFTER_VALUE, false));

    static final List<Phrase> OF_QUERIES = Stream.concat(
                    OF_EXPRESSIONS.stream(),
                    Stream.of(
                            of(
                                    "SELECT( DISTINCT| ALL)?|(UNION|INTERSECT|EXCEPT)( ALL| DISTINCT)?|WHERE|GROUP BY|HAVING|ON",
                                    Place.ANYWHERE,
                                    true),
                            of("(NATURAL )?(INNER |CROSS |(LEFT|RIGHT|FULL) (OUTER )?)?JOIN", Place.ANYWHERE, true),
                            of(
                                    "USING" + BEFORE_PARENTHESIS
                                            + "|QUALIFY|WINDOW(?= \\S+ AS\\b)|MINUS(?= SELECT\\b|\\s*+\\()",
                                    Place.AFTER_VALUE,
                                    true),
                            of(
                                    "LIMIT \\d{1,9}|OFFSET \\d{1,9}( ROWS?)?|FETCH (FIRST|NEXT) \\d{1,9} ROWS? ONLY",
                                    Place.AFTER_VALUE,
                                    false),
                            of("WITH( RECURSIVE)?(?= [\\p{L}_\"])", Place.FOR_VALUE, true),
                            of(
                                    "(VALUES|EXISTS|ANY|SOME|ALL|ROLLUP|CUBE|GROUPING SETS)" + BEFORE_PARENTHESIS,
                                    Place.FOR_VALUE,
                                    true)))
            .toList();

    /** A space in the words stands for any white space. */
    private static Phrase of(String words, Place place, boolean valueFollows) {
        return new Phrase(
                Pattern.compile("(?i)(?:" + words.replace(" ", "\\s++") + ")(?![\\p{L}\\p{M}\\p{N}_$.])"),
                place,
                valueFollows);
    }
}
