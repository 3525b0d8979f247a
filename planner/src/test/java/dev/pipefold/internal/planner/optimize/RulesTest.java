package dev.pipefold.internal.planner.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.TestCapabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.plan.Plan;
import dev.pipefold.internal.planner.plan.Planner;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.read.PipelineReader;
import dev.pipefold.internal.planner.rel.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Each rule has a file in {@code src/test/resources/rules}: stages on which it fires, and stages on which it must not,
 * each with the trees before and after optimizing. {@code -Dpipefold.update=true} rewrites the trees.
 */
class RulesTest {
    private static final Path FOLDER = Path.of("src/test/resources/rules");
    private static final Pattern SECTION =
            Pattern.compile("(?ms)^(# (Fires|Must not fire).*?\n)(.*?)(?:^-- before\n.*?)?(?=^# |\\z)");
    private static final Pattern TRAIT = Pattern.compile("\\b[A-Z]+(_[A-Z]+)+\\b");

    private static final String SOURCES = """
            sources:
              t: {table: t, rows: 1000000, schema: {k: string, n: string, v: string}}
              u: {table: u, rows: 1000000, schema: {k: string, n: string, v: string}}
              big: {table: big, rows: 1000000, schema: {id: int, x: int}}
              large: {table: large, rows: 1000000, schema: {id: int, x: int}}
              small: {table: small, rows: 10, schema: {id: int, x: int}}
              w: {table: w, schema: {x: [bytes, string, "null"]}}
            """;

    static Stream<String> rules() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/main/java/dev/pipefold/internal/planner/optimize"))) {
            List<String> rules = new ArrayList<>();
            for (Path file : files.sorted().toList()) {
                if (Files.readString(file).contains(" extends Rewrite<")) {
                    rules.add(file.getFileName().toString().replace(".java", ""));
                }
            }
            return rules.stream();
        }
    }

    @ParameterizedTest
    @MethodSource("rules")
    void firesWhereItShouldAndNowhereElse(String rule) throws IOException {
        Path file = FOLDER.resolve(rule + ".txt");
        String given = Files.readString(file);
        assertThat(given).contains("# Fires", "# Must not fire");
        String wanted = SECTION.matcher(given).replaceAll(section -> {
            String stages = section.group(3).strip() + "\n";
            Trait[] traits = TRAIT.matcher(section.group(1))
                    .results()
                    .map(name -> Trait.valueOf(name.group()))
                    .toArray(Trait[]::new);
            Plan after = plan(stages, traits, true);
            assertThat(after.rules().stream().anyMatch(fired -> fired.startsWith(rule + " ")))
                    .as(section.group(1))
                    .isEqualTo(
                            section.group(2).equals("Fires") || section.group(1).contains("though it does elsewhere"));
            return Matcher.quoteReplacement(section.group(1) + stages + "-- before\n"
                    + Trees.outline(plan(stages, traits, false).pieces()) + "-- after\n"
                    + Trees.describe(after.pieces()) + "\n");
        });
        if (Boolean.getBoolean("pipefold.update")) {
            Files.writeString(file, wanted.stripTrailing() + "\n");
        }
        assertThat(file).hasContent(wanted.stripTrailing());
    }

    private static Plan plan(String stages, Trait[] traits, boolean optimize) {
        Problems problems = new Problems();
        String text =
                SOURCES + "stages:\n" + stages.indent(2) + "sinks: {out: {input: last, table: result, mode: append}}";
        Optional<Plan> plan = Planner.plan(
                PipelineReader.parse(text, Path.of("pipeline.yaml"), Map.of(), problems),
                Catalog.OFFLINE,
                new TestCapabilities(TestCapabilities.ROOMY.limits().withWidePivot(3), TestCapabilities.ROOMY.traits())
                        .with(traits),
                new PlanOptions(new PlanOptions.Print(), optimize, false),
                problems);
        assertThat(problems.hasErrors()).as(problems.all().toString()).isFalse();
        return plan.orElseThrow();
    }
}
