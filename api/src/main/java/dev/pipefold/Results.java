package dev.pipefold;

import dev.pipefold.internal.planner.lineage.Lineage;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.runner.Report;
import dev.pipefold.internal.runner.RunFailedException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Turns the library's results into the API's values. */
final class Results {
    private Results() {}

    static RunReport report(Report report, List<Problem> warnings) {
        return new RunReport(
                report.sinks().stream()
                        .map(sink -> new RunReport.Sink(sink.sink().name().value(), count(sink.rows()), sink.time()))
                        .toList(),
                report.time(),
                warnings);
    }

    static List<Dependency> dependencies(Lineage lineage) {
        return lineage.dependencies().stream()
                .map(one -> new Dependency(
                        one.source().name(),
                        Optional.ofNullable(one.source().field()),
                        one.sink().name(),
                        Optional.ofNullable(one.sink().field()),
                        one.role().name().toLowerCase(Locale.ROOT)))
                .toList();
    }

    static RunException.Written written(RunFailedException failure) {
        return switch (failure.sinks()) {
            case UNCHANGED -> RunException.Written.NOTHING;
            case PARTLY_WRITTEN -> RunException.Written.SOME;
            case UNKNOWN -> RunException.Written.UNKNOWN;
        };
    }

    static List<String> writtenSinks(RunFailedException failure) {
        return failure.written().stream().map(Subject::name).toList();
    }

    static OptionalLong count(@Nullable Long rows) {
        return rows == null ? OptionalLong.empty() : OptionalLong.of(rows);
    }
}
