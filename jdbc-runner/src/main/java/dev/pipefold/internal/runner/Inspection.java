package dev.pipefold.internal.runner;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.dialects.review.Observations;
import dev.pipefold.internal.dialects.review.Review;
import dev.pipefold.internal.dialects.script.Compilation;
import dev.pipefold.internal.planner.plan.Probe;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Asks a database about a compiled pipeline, and leaves it as it was. */
public final class Inspection {
    private Inspection() {}

    /** The database's plans and, if a script that measures the pipeline is given, its counts. */
    public static Observations observe(
            Database database, Compilation compilation, @Nullable Compilation measuring, Cancellation cancellation) {
        RunOptions options = new RunOptions(0, Progress.NONE, cancellation);
        Map<Probe.Topic, List<Observations.Count>> measured = new LinkedHashMap<>();
        if (measuring != null) {
            List<Probe> probes = measuring.plan().probes();
            List<List<List<@Nullable Object>>> results = database.read(measuring.script(), options);
            for (int i = 0; i < probes.size(); i++) {
                measured.put(
                        probes.get(i).topic(),
                        results.get(i).stream().map(Inspection::count).toList());
            }
        }
        List<Review.EnginePlan> plans = database.explain(compilation.script(), measuring != null, options);
        return new Observations(database.description(), plans, measured);
    }

    private static Observations.Count count(List<@Nullable Object> cells) {
        return new Observations.Count(
                ((Number) requireNonNull(cells.get(0))).longValue(), cells.size() > 1 ? (String) cells.get(1) : null);
    }
}
