package dev.pipefold.internal.flow;

import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.runner.Cancellation;
import java.nio.file.Path;
import java.util.List;

/** Hears what a {@link Flow} does on its way to a result. */
public interface Listener {
    /** Warnings, before anything is sent. */
    void noticed(Problems warnings);

    void warn(String message);

    Cancellation cancellation();

    /** The pipeline has been read. Its input files are its own and its sources'. */
    default void read(String pipeline, List<Path> dataFiles) {}

    default void busyWith(String activity) {}

    default void connected(String database) {}

    /** The first statement is about to be sent. */
    default void running(String pipeline, String database) {}
}
