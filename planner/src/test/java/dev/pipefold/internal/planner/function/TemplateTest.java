package dev.pipefold.internal.planner.function;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplateTest {
    private static String fill(String template, String... operands) {
        return Template.of(Template.of(template).forOperands(operands.length))
                .fill(
                        Stream.of(operands)
                                .map(operand -> new Sql(operand, Template.precedenceOf(operand)))
                                .toList(),
                        Map.of("type", "INT"))
                .text();
    }

    @Test
    void enclosesAnOperandOnlyWhereAnOperatorCouldSplitIt() {
        assertThat(fill("{0} * {1}", "a + b", "c")).isEqualTo("(a + b) * c");
        assertThat(fill("{0} - {1}", "a - b", "c - d")).isEqualTo("a - b - (c - d)");
        assertThat(fill("{0} / {1}", "a * b", "c * d")).isEqualTo("a * b / (c * d)");
        assertThat(fill("{0} = {1}", "a = b", "c || d")).isEqualTo("(a = b) = (c || d)");
        assertThat(fill("-{0}", "-a")).isEqualTo("-(-a)");
        assertThat(fill("F({0}, {0} + 1)", "a + b")).isEqualTo("F(a + b, a + b + 1)");
        assertThat(fill("CAST({0} AS {type})", "a + b")).isEqualTo("CAST(a + b AS INT)");
        assertThat(fill("CASE WHEN x THEN {0} ELSE {0}::TEXT END", "-1"))
                .isEqualTo("CASE WHEN x THEN -1 ELSE (-1)::TEXT END");
    }

    @Test
    void joinsAllOperands() {
        assertThat(fill("{* || }", "a", "b + c")).isEqualTo("a || (b + c)");
        assertThat(fill("CONCAT({*, })", "a", "b + c")).isEqualTo("CONCAT(a, b + c)");
    }

    @Test
    void leavesLiteralsAndFilledTextAlone() {
        assertThat(fill("{0} ~ 'x{0}''{1}' || E'\\'{0}' || {1}", "\"{1}\"", "'{type}'"))
                .isEqualTo("\"{1}\" ~ 'x{0}''{1}' || E'\\'{0}' || '{type}'");
    }

    @Test
    void indentsAnOperandsLayoutButNotItsNames() {
        assertThat(fill("F(\n  {0})", "G(" + Template.BREAK + "  \"a\nb\")"))
                .isEqualTo("F(|  G(|    \"a\nb\"))".replace('|', Template.BREAK));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a",
                "1.5E-3",
                "'it''s'",
                "E'\\''",
                "U&'\\000A'",
                "X'00'",
                "f(a, ')')",
                "(a + b)",
                "CASE WHEN a THEN CASE b WHEN 1 THEN 'END' END END"
            })
    void isAtomic(String sql) {
        assertThat(Template.precedenceOf(sql)).isEqualTo(Precedence.ATOM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "-1",
                "a + b",
                "(a) + (b)",
                "f(a) || g(b)",
                "'a' || 'b'",
                "NOT (a)",
                "NOT(a)",
                "a::INT",
                "a COLLATE \"C\"",
                "f('(') + g(')')",
                "CASE WHEN a THEN 1 END + CASE WHEN b THEN 2 END",
                "'a\\' || ' || b"
            })
    void isNotAtomic(String sql) {
        assertThat(Template.precedenceOf(sql)).isNotEqualTo(Precedence.ATOM);
    }

    @Test
    void unquotesANumberAndNothingElse() {
        assertThat(fill("{0 as number}", "N'1.0E-5'")).isEqualTo("1.0E-5");
        assertThat(fill("1 - {0 as number}", "'-2.50'")).isEqualTo("1 - -2.50");
        assertThatThrownBy(() -> fill("{0 as number}", "'1 OR 2'")).hasMessageContaining("holds no number");
    }
}
