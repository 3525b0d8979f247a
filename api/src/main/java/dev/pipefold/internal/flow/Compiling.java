package dev.pipefold.internal.flow;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.planner.engine.Catalog;
import dev.pipefold.internal.planner.pipeline.DataFile;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.pipeline.Sink;
import dev.pipefold.internal.planner.pipeline.Source;
import dev.pipefold.internal.planner.plan.PlanOptions;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.runner.ConnectionSettings;
import dev.pipefold.internal.runner.Database;
import dev.pipefold.internal.runner.FileSchemas;
import dev.pipefold.internal.runner.RunFailedException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One way from a pipeline's text to a script. Errors end it with a {@link RefusedException}. */
public final class Compiling<T> {
    /** One of the compiler's entry points. */
    public interface Target<T> {
        Optional<T> compile(
                Pipeline pipeline, Dialect dialect, Catalog catalog, PlanOptions options, Problems problems);
    }

    private final Target<T> target;
    private final Problems problems = new Problems();
    private final Consumer<Problems> warn;
    private final Pipeline pipeline;
    private final Dialect dialect;
    private final PlanOptions options;
    private final Map<String, Schema> fileSchemas;

    /** Known before any connection is made, if the file declares every schema. */
    private @Nullable T offline;

    /** Reads the pipeline, and the schemas of its files. */
    public Compiling(
            Function<Problems, Pipeline> reader,
            Dialect dialect,
            PlanOptions options,
            Target<T> target,
            Consumer<Problems> warn) {
        this.target = target;
        this.warn = warn;
        this.dialect = dialect;
        this.options = options;
        this.pipeline = CompilerThread.call(() -> reader.apply(problems));
        if (pipeline.sources().isEmpty() && pipeline.unreadable().isEmpty()) {
            throw new RefusedException(problems);
        }
        this.fileSchemas = readFileSchemas();
    }

    /** Refuses whatever can be refused without a database, so that a wrong pipeline never opens one. */
    public Compiling<T> checkedOffline(boolean willConnect) {
        List<Source> undeclared = pipeline.sources().stream()
                .filter(source -> source.schema() == null && !(source.origin() instanceof DataFile))
                .toList();
        if (undeclared.isEmpty()) {
            offline = compile(pipeline, Catalog.OFFLINE);
        } else if (problems.hasErrors()) {
            // The catalog would have told these sources' schemas, so they are not among the errors.
            offline = compile(willConnect ? pipeline.without(undeclared) : pipeline, Catalog.OFFLINE);
        }
        return this;
    }

    public Pipeline pipeline() {
        return pipeline;
    }

    public Dialect dialect() {
        return dialect;
    }

    public PlanOptions options() {
        return options;
    }

    /** Compiles the same pipeline in another way. Its warnings have been shown already. */
    public <R> R also(Target<R> other, PlanOptions.Goal goal, Catalog catalog) {
        Problems again = new Problems();
        return CompilerThread.call(() -> other.compile(
                        pipeline, dialect, catalog.withFileSchemas(fileSchemas), options.withGoal(goal), again))
                .orElseThrow(() -> new RefusedException(again));
    }

    /** The script for a database with this catalog. Shows the warnings. */
    public T finish(Catalog catalog) {
        if (catalog.equals(Catalog.OFFLINE)
                && options.goal() instanceof PlanOptions.Print
                && options.recreate().all()) {
            refuseBlindRecreate();
        }
        T compilation = offline != null && catalog.equals(Catalog.OFFLINE) ? offline : compile(pipeline, catalog);
        warn.accept(problems);
        return compilation;
    }

    /** As {@link #finish(Catalog)}, with this database's catalog. */
    public T finish(Database database) {
        return finish(database.catalog(pipeline, dialect, options));
    }

    /** As {@link #finish(Catalog)}, connecting only for as long as it takes to read the catalog. */
    public T finish(Optional<ConnectionSettings> connection) {
        if (connection.isEmpty()) {
            return finish(Catalog.OFFLINE);
        }
        try (Database database = Database.connect(connection.get())) {
            return finish(database);
        }
    }

    private void refuseBlindRecreate() {
        String sinks = pipeline.sinks().stream()
                .filter(sink -> sink.target() instanceof Sink.Table table && table.mode() == Sink.Mode.REPLACE)
                .map(sink -> sink.name().value())
                .collect(joining(", "));
        if (!sinks.isEmpty()) {
            throw new RefusedException(
                    "without --url, --recreate cannot tell which tables have changed, and would drop them all with their grants and indexes",
                    "Name the sinks that you mean, as --recreate=SINK, or add --url. Those that replace are " + sinks
                            + ".");
        }
    }

    private Map<String, Schema> readFileSchemas() {
        int errorsBefore = problems.errorCount();
        try {
            Map<String, Schema> schemas = FileSchemas.read(pipeline, problems);
            if (problems.errorCount() > errorsBefore) {
                throw new RefusedException(problems);
            }
            return schemas;
        } catch (RunFailedException unreadable) {
            if (!problems.hasErrors()) {
                throw unreadable;
            }
            problems.error(null, String.valueOf(unreadable.getMessage()));
            throw new RefusedException(problems);
        }
    }

    private T compile(Pipeline checked, Catalog catalog) {
        return CompilerThread.call(
                        () -> target.compile(checked, dialect, catalog.withFileSchemas(fileSchemas), options, problems))
                .filter(compilation -> !problems.hasErrors())
                .orElseThrow(() -> new RefusedException(problems));
    }
}
