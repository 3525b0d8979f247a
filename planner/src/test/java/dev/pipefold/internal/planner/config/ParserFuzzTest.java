package dev.pipefold.internal.planner.config;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pipefold.internal.planner.endpoint.DatePattern;
import dev.pipefold.internal.planner.problem.ProblemFormat;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class ParserFuzzTest {
    @Provide
    Arbitrary<String> soup() {
        return Arbitraries.of(
                        "array",
                        "map",
                        "decimal",
                        "native",
                        "int",
                        "STRING",
                        " not null",
                        "<",
                        ">",
                        "(",
                        ")",
                        ",",
                        ":",
                        " ",
                        "0",
                        "12",
                        "99999999999",
                        "-",
                        "${",
                        "}",
                        "${m}",
                        "\\",
                        "$",
                        "'",
                        "\"",
                        "\n",
                        "😀",
                        "é",
                        "dd",
                        "MM",
                        "yyyy",
                        "[",
                        "]")
                .list()
                .ofMaxSize(12)
                .map(parts -> String.join("", parts));
    }

    @Provide
    Arbitrary<Type> types() {
        Arbitrary<Type> scalars = Arbitraries.oneOf(
                Arbitraries.of(Type.Simple.values()),
                Arbitraries.integers().between(1, 38).map(digits -> new Type.Decimal(digits, digits / 2)),
                Arbitraries.of(Type.Decimal.BARE, new Type.Native("geometry(point,4326)")));
        Arbitrary<Type> keys = Arbitraries.of(Type.Simple.STRING, Type.Simple.INT, new Type.Decimal(5, 2));
        return Arbitraries.recursive(
                () -> scalars,
                inner -> Combinators.combine(inner, keys, Arbitraries.of(true, false))
                        .as((value, key, map) -> map
                                ? new Type.MapOf(key, value, Type.Storage.ENGINE)
                                : new Type.ArrayOf(value, Type.Storage.ENGINE)),
                0,
                4);
    }

    private static Text text(String value) {
        return new Text(value, new Span("p.yaml", 1, 1, 1, value));
    }

    @Property(seed = "3", tries = 300)
    void aTypeReadsBackFromItsName(@ForAll("types") Type type) {
        assertThat(TypeNames.parse(text(type.toString()), Type.Storage.ENGINE, new Problems()))
                .contains(type);
    }

    @Property(seed = "3", tries = 2000)
    void anyTextIsATypeOrAnError(@ForAll("soup") String name) {
        Problems problems = new Problems();
        assertThat(TypeNames.parse(text(name), Type.Storage.ENGINE, problems).isEmpty())
                .isEqualTo(problems.hasErrors());
        problems.all()
                .forEach(problem -> assertThat(ProblemFormat.format(problem)).contains("error: "));
    }

    @Property(seed = "3", tries = 2000)
    void splittingLosesNothing(@ForAll("soup") String list) {
        assertThat(StringForms.split(text(list), ',').stream().map(Text::value).collect(Collectors.joining(",")))
                .isEqualTo(list);
    }

    @Property(seed = "3", tries = 2000)
    void anyPropertyGivesPairsOrAnError(@ForAll("soup") String property) {
        Problems problems = new Problems();
        Text value = text(property);
        Value.Mapping mapping =
                new Value.Mapping(List.of(new Value.Entry(text("rename"), new Value.Scalar(value))), value.span());
        List<Config.Pair> pairs = new Config(
                        "stage 's'", value.span(), mapping, false, Macros.of(Map.of("m", "a:$1")), problems)
                .pairs("rename");
        assertThat(!pairs.isEmpty() || problems.hasErrors()).isEqualTo(!property.isBlank());
        assertThat(pairs)
                .noneMatch(pair ->
                        pair.key().value().isBlank() || pair.value().value().isBlank());
        problems.all()
                .forEach(problem -> assertThat(ProblemFormat.format(problem)).contains("error: "));
    }

    @Property(seed = "3", tries = 1000)
    void anyDateFormatIsRefusedOrNamesAYear(@ForAll("soup") String pattern) {
        assertThat(DatePattern.of(pattern, DatePattern.USUAL_FIRST_YEAR).isEmpty() || pattern.contains("y"))
                .isTrue();
    }
}
