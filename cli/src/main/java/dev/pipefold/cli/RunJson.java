package dev.pipefold.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.pipefold.internal.planner.problem.Problem;
import dev.pipefold.internal.runner.Report;
import dev.pipefold.internal.runner.RunFailedException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one object that {@code run --format json} prints, however the run ends. */
final class RunJson {
    private static final int VERSION = 1;

    private final Terminal terminal;
    private final long start = System.nanoTime();
    private volatile @Nullable String pipeline;
    private volatile @Nullable String database;
    private @Nullable Report report;
    private @Nullable Throwable failure;

    RunJson(Terminal terminal) {
        this.terminal = terminal;
    }

    /** Told from the raw arguments, since a scheduler wants its object also when they cannot be parsed. */
    static boolean isAskedFor(String[] args) {
        List<String> words =
                Stream.of(args).map(word -> word.toLowerCase(Locale.ROOT)).toList();
        return Main.isRun(args)
                && Collections.disjoint(words, List.of("--help", "-h", "--version"))
                && (words.contains("--format=json")
                        || Collections.indexOfSubList(words, List.of("--format", "json")) >= 0);
    }

    void read(String pipelineName) {
        pipeline = pipelineName;
    }

    void connected(String description) {
        database = description;
    }

    void succeeded(Report done) {
        report = done;
    }

    void failed(Throwable cause) {
        failure = cause;
    }

    void print(int exitStatus) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeNumberField("version", VERSION);
            json.writeStringField("status", status(exitStatus));
            json.writeNumberField("exitStatus", exitStatus);
            json.writeStringField("pipeline", pipeline);
            json.writeStringField("database", database);
            json.writeNumberField("seconds", seconds(Duration.ofNanos(System.nanoTime() - start)));
            json.writeStringField("written", written());
            json.writeArrayFieldStart("sinks");
            for (Report.Written sink : report == null ? List.<Report.Written>of() : report.sinks()) {
                writeSink(json, sink);
            }
            json.writeEndArray();
            writeProblems(json, "warnings", Problem.Severity.WARNING);
            writeProblems(json, "errors", Problem.Severity.ERROR);
            json.writeEndObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        terminal.out().println(text);
    }

    private String status(int exitStatus) {
        return switch (exitStatus) {
            case ExitStatus.DONE -> "succeeded";
            case ExitStatus.WRONG_INPUT -> "refused";
            case ExitStatus.INTERRUPTED -> "interrupted";
            default -> failure instanceof StoppedException ? "timedOut" : "failed";
        };
    }

    private String written() {
        if (!(failure instanceof RunFailedException failed)) {
            return report == null ? "nothing" : "all";
        }
        return switch (failed.sinks()) {
            case UNCHANGED -> "nothing";
            case PARTLY_WRITTEN -> "some";
            case UNKNOWN -> "unknown";
        };
    }

    private static void writeSink(JsonGenerator json, Report.Written written) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", written.name());
        json.writeStringField(written.mode().isPresent() ? "table" : "file", written.target());
        if (written.mode().isPresent()) {
            json.writeStringField("mode", written.mode().get());
        }
        json.writeObjectField("rows", written.rows());
        json.writeNumberField("seconds", seconds(written.time()));
        json.writeEndObject();
    }

    private void writeProblems(JsonGenerator json, String key, Problem.Severity severity) throws IOException {
        json.writeArrayFieldStart(key);
        for (Problem problem : terminal.shown()) {
            if (problem.severity() != severity) {
                continue;
            }
            json.writeStartObject();
            json.writeStringField("message", terminal.passwords().hideInUrls(problem.message()));
            if (problem.hint() != null) {
                json.writeStringField("hint", terminal.passwords().hideInUrls(problem.hint()));
            }
            if (problem.span() != null) {
                json.writeStringField("file", problem.span().file());
                json.writeNumberField("line", problem.span().line());
                json.writeNumberField("column", problem.span().column());
            }
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private static BigDecimal seconds(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3);
    }
}
