package dev.pipefold.internal.planner.optimize;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.engine.TestCapabilities;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.plan.Plan;
import dev.pipefold.internal.planner.plan.Planner;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.read.PipelineReader;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Trees;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Minus;
import org.junit.jupiter.api.Test;

/** What each rule does to a plan's shape, and where it must not fire. The conformance suite checks the rows. */
class OptimizerTest {
    private static final String SOURCES = """
            sources:
              t: {table: t, schema: {k: string, n: string, v: string}}
              w: {table: w, schema: {x: [bytes, string, "null"]}}
              u: {table: u, schema: {k: string, n: string, v: string}}
            """;

    @Test
    void mergesAChainOfRenames() {
        Plan plan = plan("""
                a: {op: Projection, input: t, rename: {k: key}}
                last: {op: Projection, input: a, keep: key}""");
        assertThat(shapes(plan)).containsExactly("Project(t)");
    }

    @Test
    void keepsChainedConversionsApart() {
        Plan plan = plan("""
                a: {op: Projection, input: t, convert: {k: bytes}}
                last: {op: Projection, input: a, convert: {k: string}}""");
        assertThat(plan.pieces()).extracting(Piece::name).contains("a");
    }

    @Test
    void mergesUnionsAndPicksInsideTheirArms() {
        Plan plan = plan("""
                a: {op: Union, input: [t, u]}
                b: {op: Union, input: [a, t]}
                last: {op: Projection, input: b, keep: k}""");
        assertThat(shapes(plan)).containsExactly("Union(Project(t), Project(u), Project(t))");
    }

    @Test
    void prunesNoColumnUnderExcept() {
        Plan plan = plan("""
                a: {op: Union, operation: except, input: [t, u]}
                last: {op: Projection, input: a, keep: k}""");
        assertThat(plan.pieces().get(0).tree()).isInstanceOf(Minus.class);
        assertThat(plan.pieces().get(0).columns()).containsExactly("k", "n", "v");
    }

    @Test
    void pushesASplitIntoTheArmsOfAUnion() {
        Plan plan = plan("""
                a: {op: UnionSplitter, input: [t, u], unionField: v}
                last: {op: Projection, input: a.string}""");
        assertThat(shapes(plan)).containsExactly("Union(Project(Filter(t)), Project(Filter(u)))");
        assertThat(Trees.describe(plan.pieces())).doesNotContain("CASE(");
    }

    @Test
    void readsABranchOfAStoredUnionWithoutDecodingIt() {
        Plan plan = plan("""
                a: {op: UnionSplitter, input: w, unionField: x}
                b: {op: Projection, input: a.string, convert: {x: bytes}}
                last: {op: Union, input: [a.bytes, b]}""");
        assertThat(Trees.describe(plan.pieces())).doesNotContain("CASE(");
    }

    @Test
    void prunesAttributesThatNothingReads() {
        Plan plan = plan("""
                a: {op: RowDenormalizer, onDuplicate: greatest, input: t, keyField: k, nameField: n, valueField: v, outputFields: [x, y, z]}
                last: {op: Projection, input: a, keep: [y], convert: {y: bytes}}""");
        assertThat(Trees.describe(plan.pieces())).containsOnlyOnce("MAX(");
    }

    @Test
    void keepsTheCheckOfAFieldThatIsDroppedLater() {
        Plan plan = plan("""
                a: {op: Projection, input: t, convert: {v: int}}
                last: {op: Projection, input: a, drop: v}""");
        assertThat(plan.checks()).hasSize(1);
        assertThat(Trees.describe(plan.pieces())).contains("STRING_IS_INTEGER").doesNotContain("STRING_TO_INTEGER");
    }

    private static Plan plan(String stages) {
        Problems problems = new Problems();
        String text =
                SOURCES + "stages:\n" + stages.indent(2) + "sinks: {out: {input: last, table: result, mode: append}}";
        Pipeline pipeline = PipelineReader.parse(text, Path.of("pipeline.yaml"), Map.of(), problems);
        Optional<Plan> plan = Planner.plan(
                pipeline,
                Catalog.OFFLINE,
                TestCapabilities.ROOMY,
                new PlanOptions(new PlanOptions.Print(), true, false),
                problems);
        assertThat(problems.hasErrors()).as(problems.all().toString()).isFalse();
        return plan.orElseThrow();
    }

    private static List<String> shapes(Plan plan) {
        return plan.pieces().stream().map(piece -> shape(piece.tree())).toList();
    }

    private static String shape(RelNode tree) {
        if (tree instanceof SourceScan scan) {
            return scan.stored().source();
        }
        return tree.getRelTypeName().replace("Logical", "")
                + tree.getInputs().stream().map(OptimizerTest::shape).collect(joining(", ", "(", ")"));
    }
}
