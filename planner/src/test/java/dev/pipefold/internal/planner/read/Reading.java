package dev.pipefold.internal.planner.read;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pipefold.internal.planner.endpoint.Source;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.problem.Problem;
import dev.pipefold.internal.planner.problem.ProblemFormat;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.schema.Field;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One reading of a pipeline's text, and what it reported. */
record Reading(Pipeline pipeline, Problems problems) {
    static Reading yaml(String text) {
        return of(text, "p.yaml", Map.of());
    }

    static Reading of(String text, String file, Map<String, String> macros) {
        Problems problems = new Problems();
        return new Reading(PipelineReader.parse(text, Path.of(file), macros, problems), problems);
    }

    /** A pipeline of one table source {@code s}, with one more line of settings. */
    static Reading source(String setting) {
        return yaml("sources:\n  s:\n    table: t\n    " + setting + "\n");
    }

    /** The problems as a terminal shows them. */
    String shown() {
        return problems.all().stream().map(ProblemFormat::format).collect(joining());
    }

    List<String> messages() {
        return problems.all().stream().map(Problem::message).toList();
    }

    Source onlySource() {
        assertThat(shown()).isEmpty();
        assertThat(pipeline.sources()).hasSize(1);
        return pipeline.sources().get(0);
    }

    List<String> fields() {
        return onlySource().schema().fields().stream().map(Field::toString).toList();
    }
}
