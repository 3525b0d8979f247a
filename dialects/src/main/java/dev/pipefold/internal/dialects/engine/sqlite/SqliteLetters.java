package dev.pipefold.internal.dialects.engine.sqlite;

import dev.pipefold.internal.dialects.engine.common.Letters;
import dev.pipefold.internal.dialects.spec.Quoting;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.function.TextFunction;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** UPPER and LOWER on SQLite, whose own know only ASCII. Other letters are looked up one by one. */
final class SqliteLetters {
    private static final String TEMPLATE = """
            CASE
              WHEN length({0}) = octet_length({0}) THEN <function>({0})
              WHEN {0} GLOB '*<others>*'
                THEN <fail>
              ELSE (WITH RECURSIVE
                given(text) AS (SELECT <function>(<expanded>)),
                letters(old, new) AS (SELECT
                  '<old>',
                  '<new>'),
                steps(text, rest) AS (
                  SELECT text, text FROM given
                  UNION ALL
                  SELECT iif(instr(old, substr(rest, 1, 1)),
                      replace(text, substr(rest, 1, 1), substr(new, instr(old, substr(rest, 1, 1)), 1)), text),
                    replace(rest, substr(rest, 1, 1), '')
                  FROM steps, letters WHERE length(rest) > 0
                )
                SELECT text FROM steps WHERE length(rest) = 0)
            END""";

    private static final String UPPER = template(TextFunction.UPPER);
    private static final String LOWER = template(TextFunction.LOWER);

    private SqliteLetters() {}

    static String changeCase(TextFunction function) {
        return function == TextFunction.UPPER ? UPPER : LOWER;
    }

    /** Latin-1, Latin Extended-A, Romanian's commas, Greek and Cyrillic. */
    private static boolean isKnown(int letter) {
        return letter < 0x180 || (letter >= 'Ș' && letter <= 'ț') || (letter >= 0x370 && letter < 0x500);
    }

    private static String template(TextFunction function) {
        int[] known = Letters.changedBy(function)
                .filter(letter -> isKnown(letter) && !Letters.expands(function, letter))
                .toArray();
        String others = Letters.classOf(
                Letters.changedBy(function).filter(letter -> !isKnown(letter)),
                between -> !isKnown(between) && (Letters.hasCase(between) || !Character.isDefined(between)));
        String expanded = Letters.expanded(function, "{0}", Quoting::singleQuoted);
        return Template.compose(
                TEMPLATE,
                "function",
                function.name().toLowerCase(Locale.ROOT),
                "fail",
                "@FAIL({1} || substr({0}, 1, 200))",
                "others",
                others,
                "expanded",
                function == TextFunction.UPPER ? "replace(" + expanded + ", 'ŉ', 'ʼN')" : expanded,
                "old",
                new String(known, 0, known.length),
                "new",
                IntStream.of(known)
                        .mapToObj(letter -> Letters.mapped(function, letter))
                        .collect(Collectors.joining()));
    }
}
