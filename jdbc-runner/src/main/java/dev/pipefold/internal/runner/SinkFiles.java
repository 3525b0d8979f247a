package dev.pipefold.internal.runner;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.runner.file.PendingFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The drafts of one run's file sinks. */
final class SinkFiles {
    private final Map<Step.Export, PendingFile> files = new LinkedHashMap<>();
    private final List<Subject> published = new ArrayList<>();

    /** A target that cannot be written must be found before any table changes. */
    void reserve(Step.Export step) throws IOException {
        PendingFile file = PendingFile.reserve(step.file());
        files.put(step, file);
        for (Map.Entry<Step.Export, PendingFile> other : files.entrySet()) {
            if (!other.getKey().equals(step) && other.getValue().target().equals(file.target())) {
                throw new IOException(step.file().typed() + " is also the file of "
                        + other.getKey().subject());
            }
        }
    }

    PendingFile of(Step.Export step) {
        return requireNonNull(files.get(step));
    }

    void publish(Session session) {
        files.forEach((step, file) -> {
            session.attempt(step.subject(), file::publish);
            published.add(step.subject());
        });
    }

    /** The sinks whose files have been replaced. */
    List<Subject> published() {
        return List.copyOf(published);
    }

    void discard(Throwable cause) {
        files.values().forEach(file -> file.discard(cause));
    }
}
