package dev.pipefold.internal.flow;

import static java.util.Objects.requireNonNullElse;

import dev.pipefold.internal.planner.lineage.Lineage;
import dev.pipefold.internal.planner.lineage.LineageJson;
import dev.pipefold.internal.planner.lineage.LineageText;
import dev.pipefold.internal.planner.lineage.OpenLineageEvent;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.problem.Problems;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A pipeline's lineage, in each of its formats. */
public record Traced(Pipeline pipeline, String dialect, Lineage lineage) {
    /** The part that bears on {@code SINK.FIELD} or a whole sink. */
    public Traced to(String sink) {
        return narrowed(problems -> lineage.to(sink, problems));
    }

    /** The part that depends on {@code SOURCE.FIELD} or a whole source. */
    public Traced from(String source) {
        return narrowed(problems -> lineage.from(source, problems));
    }

    private Traced narrowed(Function<Problems, Optional<Lineage>> part) {
        Problems problems = new Problems();
        return new Traced(pipeline, dialect, part.apply(problems).orElseThrow(() -> new RefusedException(problems)));
    }

    public String text(boolean bySource) {
        return bySource ? LineageText.effects(lineage) : LineageText.origins(lineage);
    }

    public String json() {
        return LineageJson.of(pipeline.name(), lineage);
    }

    public String openLineage(@Nullable String namespace) {
        return OpenLineageEvent.of(pipeline, lineage, requireNonNullElse(namespace, dialect), Instant.now());
    }
}
