package dev.pipefold.internal.planner.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pipefold.internal.planner.config.document.JsonDocument;
import dev.pipefold.internal.planner.config.document.YamlDocument;
import dev.pipefold.internal.planner.problem.Problem;
import dev.pipefold.internal.planner.problem.Problems;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigTest {
    private enum OnInvalid {
        REJECT,
        NULL
    }

    private final Problems problems = new Problems();

    private Config config(String yaml) {
        return config(YamlDocument.parse(yaml, "p.yaml", problems).orElseThrow());
    }

    private Config config(Value mapping) {
        return new Config("stage 's'", mapping.span(), (Value.Mapping) mapping, false, Macros.of(Map.of()), problems);
    }

    private List<String> messages() {
        return problems.all().stream().map(Problem::message).toList();
    }

    @Test
    void aStringListIgnoresSpacesAndATrailingComma() {
        List<Text> items = config("keep: ' a , b c,f(1,2), :( ,'").list("keep");
        assertThat(items).extracting(Text::value).containsExactly("a", "b c", "f(1,2)", ":(");
        assertThat(items)
                .extracting(item -> item.span().column() + "+" + item.span().length())
                .containsExactly("9+1", "13+3", "17+6", "25+2");
    }

    @Test
    void theItemsOfAYamlListAreExact() {
        assertThat(config("keep: [' a', 'b,c', null]").list("keep"))
                .extracting(Text::value)
                .containsExactly(" a", "b,c", "null");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'a : x y, b:decimal(3,1),'",
                "{a: x y, b: 'decimal(3,1)'}",
                "['a:x y', 'b:decimal(3,1)']",
                "[a: x y, b: 'decimal(3,1)']"
            })
    void pairsTakeEveryForm(String form) {
        assertThat(config("p: " + form).pairs("p"))
                .extracting(pair -> pair.key() + "=" + pair.value())
                .containsExactly("a=x y", "b=decimal(3,1)");
        assertThat(messages()).isEmpty();
    }

    @Test
    void anEmptyPropertyIsAbsent() {
        Config config = config("{a: '', b: [], c: {}, d: , e: null}");
        assertThat(config.text("a")).isEmpty();
        assertThat(config.text("b")).isEmpty();
        assertThat(config.list("c")).isEmpty();
        assertThat(config.flag("d", true)).isTrue();
        assertThat(config.pairs("e")).isEmpty();
        assertThat(messages()).isEmpty();
    }

    @Test
    void nullIsAChoice() {
        Config config = config("{bare: null, quoted: 'Null', flag: 'TRUE'}");
        assertThat(config.choice("bare", OnInvalid.REJECT)).isEqualTo(OnInvalid.NULL);
        assertThat(config.choice("quoted", OnInvalid.REJECT)).isEqualTo(OnInvalid.NULL);
        assertThat(config.choice("absent", OnInvalid.REJECT)).isEqualTo(OnInvalid.REJECT);
        assertThat(config.flag("flag", false)).isTrue();
        assertThat(config(JsonDocument.parse("{\"a\": null}", "p.json", problems)
                                .orElseThrow())
                        .choice("a", OnInvalid.REJECT))
                .isEqualTo(OnInvalid.NULL);
    }

    @Test
    void eachBadValueIsOneError() {
        Config config = config("{flag: maybe, text: [a], list: 'a,,b', pairs: 'a:b:c', extra: 1, ignored: '${unset}'}");
        config.flag("flag", false);
        config.requiredText("text");
        config.list("list");
        config.pairs("pairs");
        config.requiredList("missing");
        config.ignore("ignored");
        config.rejectUnknownKeys();
        assertThat(messages())
                .containsExactly(
                        "stage 's' needs 'missing'",
                        "'flag' of stage 's' cannot be 'maybe'",
                        "'text' of stage 's' needs a single value here, not a list",
                        "'list' of stage 's' has an empty item",
                        "'pairs' of stage 's' needs pairs such as a:b, not 'a:b:c'",
                        "stage 's' has an unknown key 'extra'");
    }
}
