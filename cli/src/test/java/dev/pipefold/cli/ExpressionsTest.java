package dev.pipefold.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users are told of their expressions. The case files check the values. */
class ExpressionsTest {
    @TempDir
    Path folder;

    private Outcome derive(String command, String expression, String... flags) throws IOException {
        Files.writeString(folder.resolve("s.jsonl"), "{\"qty\": 1, \"id\": 1}\n");
        Path file = Files.writeString(folder.resolve("p.yaml"), """
                sources:
                  s: {file: s.jsonl, schema: {qty: int, id: long not null, name: string, x: double, day: date, any: decimal}}
                stages:
                  more:
                    op: Derive
                    input: s
                    fields:
                      result: %s
                  one: {op: Projection, input: more, keep: result}
                sinks:
                  out: {input: one, file: out.jsonl}
                """.formatted(TextNode.valueOf(expression)));
        return Outcome.of(
                folder,
                Map.of(),
                Stream.concat(Stream.of(command, file.toString()), Stream.of(flags))
                        .toArray(String[]::new));
    }

    private Outcome compile(String expression) throws IOException {
        return derive("compile", expression, "--dialect=postgres");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            1 + qyt                        ¦ p.yaml:8:20: error: stage 'more' has no input field 'qyt'
            nme || qyt                     ¦ did you mean 'name'?
            name = "new"                   ¦ text goes in single quotes
            `qty` + 1                      ¦ double quotes
            qty – 1                        ¦ Write a plain minus
            qty\u200b + 1                  ¦ invisible character U+200B
            qty == 1                       ¦ Compare with one =
            name = 'open                   ¦ never closed
            qty +                          ¦ syntax error
            (qty + 1                       ¦ ends too early
            qty + * 2                      ¦ p.yaml:8:24: error: stage 'more' has a syntax error
            uper(name)                     ¦ did you mean 'UPPER'?
            RAND()                         ¦ cannot use the function RAND
            COUNT(*)                       ¦ cannot use the aggregate COUNT
            ABS(qty) OVER ()               ¦ uses ABS as an aggregate
            qty IN (SELECT 1)              ¦ cannot use a subquery
            (qty, 1)                       ¦ not one value
            ABS(*)                         ¦ where a value is due
            LEFT(name)                     ¦ LEFT takes 2 arguments
            name + 1                       ¦ needs a number in name + 1, not string
            +name                          ¦ needs a number in +name, not string
            +'1'                           ¦ needs a number
            +day                           ¦ needs a number in +day, not date
            qty = '1'                      ¦ cannot compare int with string
            qty AND TRUE                   ¦ needs a boolean in qty
            COALESCE(qty, name)            ¦ cannot mix string with int
            NULL                           ¦ CAST(NULL AS type)
            day > '2023-02-29'             ¦ cannot read '2023-02-29' as a date
            day + INTERVAL '1' CENTURY     ¦ cannot use this interval
            day + INTERVAL '1' HOUR        ¦ whole days
            EXTRACT(ERA FROM day)          ¦ cannot extract ERA
            name LIKE name                 ¦ the pattern of LIKE
            name LIKE 'a#' ESCAPE '#'      ¦ escape is not followed
            CAST(x AS int)                 ¦ rounding: true
            CAST(x AS decimal(9,2))        ¦ Cast ROUND(x, 2)
            CAST(ROUND(x, 1) AS int)       ¦ would have to round
            CAST(x AS decimal(38,18))      ¦ cannot round double to 18 digits
            CAST(day AS time)              ¦ cannot cast date to time
            CAST(id AS smallint)           ¦ The narrowest integer is int
            CAST(name AS VARCHAR(3))       ¦ A string has no length
            CAST(name AS strng)            ¦ did you mean 'string'?
            any + 1                        ¦ has no precision
            1e999                          ¦ too large
            """)
    void aMistakeIsRefusedWithItsCause(String expression, String says) throws IOException {
        Outcome outcome = compile(expression);
        assertThat(outcome.err()).contains(says);
        assertThat(outcome.status()).isEqualTo(2);
    }

    @Test
    void whatIsTooDeepOrTooLongIsRefused() throws IOException {
        for (String expression : List.of(
                "(".repeat(5000) + "1" + ")".repeat(5000),
                "NOT ".repeat(2000) + "TRUE",
                "qty" + " + 1".repeat(2000),
                "- ".repeat(20_000) + "qty",
                "TRUE" + " OR TRUE".repeat(2000),
                "qty IN (" + "1, ".repeat(30_000) + "1)")) {
            assertThat(compile(expression).err()).contains("past the limit of");
        }
    }

    @Test
    void theSqlGrowsInProportionToTheExpression() throws IOException {
        int few =
                compile("ABS(".repeat(10) + "qty" + " * qty)".repeat(10)).out().length();
        int many =
                compile("ABS(".repeat(40) + "qty" + " * qty)".repeat(40)).out().length();
        assertThat(many).isBetween(few, 8 * few);
    }

    @Test
    void aCastInSeveralStepsFailsWithTheValueAsItWasGiven() throws IOException {
        assertThat(derive("run", "CAST(qty * 19.99 AS int)").err()).contains("does not convert to int, given 19.99");
        assertThat(derive("run", "CAST(ROUND(qty * 1e14, 2) AS decimal(20,2))").err())
                .contains("within a double's 15 digits, given 1.0E14");
    }

    @Test
    void aLongChainAndALongListRun() throws IOException {
        String list = IntStream.range(0, 2500).mapToObj(Integer::toString).collect(joining(", "));
        Outcome outcome = derive("run", "qty" + " + qty".repeat(30) + " - 2500 NOT IN (" + list + ")");
        assertThat(outcome.status()).as(outcome.err()).isZero();
        assertThat(folder.resolve("out.jsonl")).hasContent("{\"result\":true}");
    }

    @Test
    void aResultIsNullableOnlyIfItCanBeNull() throws IOException {
        assertThat(derive("explain", "COALESCE(qty, 0) + id", "--dialect=postgres")
                        .out())
                .containsPattern("result:? +long not null");
        assertThat(derive("explain", "NULLIF(id, 0)", "--dialect=postgres").out())
                .containsPattern("result:? +long(?! not null)");
    }

    @Test
    void aLiteralDivisorNeedsNoCheck() throws IOException {
        assertThat(derive("explain", "qty / 2", "--dialect=postgres").out()).doesNotContain("divides by zero");
        assertThat(derive("explain", "qty / id", "--dialect=postgres").out()).contains("qty / id divides by zero");
    }

    @Test
    void lineageTellsOperandsFromConditions() throws IOException {
        assertThat(derive("lineage", "CASE WHEN name = 'a' THEN qty / 2 END")
                        .out()
                        .replaceAll(" +", " "))
                .startsWith("out.result\n computed from s.qty\n chosen by s.name\n");
    }
}
