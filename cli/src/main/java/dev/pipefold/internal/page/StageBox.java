package dev.pipefold.internal.page;

import dev.pipefold.internal.dialects.review.Review;
import dev.pipefold.internal.planner.plan.StageGraph;
import dev.pipefold.internal.planner.problem.Subject;
import java.util.List;
import java.util.Locale;

/**
 * The shape of a stage: a heading, then a line for each port. A stub leaves each line, and bears its row count.
 *
 * @param ports those that are drawn; a sink has none, nor is an error port drawn that no row can reach
 */
record StageBox(Review.Stage stage, List<Review.Port> ports) {
    static final int HEADING = 46;
    static final int LINE = 20;
    static final int PADDING = 10;
    static final int NAME_SIZE = 13;
    static final int DETAIL_SIZE = 11;
    private static final int LEAST_WIDTH = 104;

    static StageBox of(Review.Stage stage) {
        return new StageBox(
                stage,
                stage.kind() == Subject.Kind.SINK
                        ? List.of()
                        : stage.ports().stream()
                                .filter(port -> port.use() != StageGraph.Use.EMPTY)
                                .toList());
    }

    /** The ports with a line of their own. A main port that is read leaves from the heading. */
    List<Review.Port> lines() {
        return ports.stream()
                .filter(port -> !port.name().isEmpty() || !fate(port).isEmpty())
                .toList();
    }

    int width() {
        int heading = Math.max(Label.width(stage.name(), NAME_SIZE), Label.width(stage.summary(), DETAIL_SIZE));
        int widest = lines().stream()
                .mapToInt(port -> Label.width(fate(port) + "  ", DETAIL_SIZE) + Label.width(name(port), DETAIL_SIZE))
                .reduce(heading, Math::max);
        return Math.max(LEAST_WIDTH, widest + 2 * PADDING);
    }

    int height() {
        return HEADING + LINE * lines().size();
    }

    int middleOf(Review.Port port) {
        int line = lines().indexOf(port);
        return line < 0 ? HEADING / 2 : HEADING + LINE * line + LINE / 2;
    }

    /** One length for all of its ports, so that no edge turns across another's count. */
    int stubLength() {
        return ports.stream()
                        .mapToInt(port -> Label.width(count(port), DETAIL_SIZE))
                        .reduce(0, Math::max)
                + 14;
    }

    static String name(Review.Port port) {
        return port.name().isEmpty() ? "main" : port.name();
    }

    static String count(Review.Port port) {
        return port.rows() == null ? "" : String.format(Locale.ROOT, "%,d", port.rows());
    }

    static String fate(Review.Port port) {
        return switch (port.use()) {
            case READ, EMPTY -> "";
            case LOST -> "unread";
            case DISCARDED -> "discarded";
            case FAILS_RUN -> "fails run";
        };
    }
}
