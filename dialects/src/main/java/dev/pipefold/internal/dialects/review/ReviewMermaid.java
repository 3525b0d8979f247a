package dev.pipefold.internal.dialects.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.plan.StageGraph;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.problem.TerminalText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A review's graph as a Mermaid flowchart, for a pull request. */
public final class ReviewMermaid {
    private ReviewMermaid() {}

    public static String of(Review review) {
        Map<Subject, Integer> numbers = new HashMap<>();
        List<String> lines = new ArrayList<>();
        for (Review.Stage stage : review.stages()) {
            int number = numbers.size();
            numbers.put(stage.subject(), number);
            String label = "\"" + text(stage.name()) + "<br/>" + text(stage.summary()) + "\"";
            lines.add("n" + number + (stage.kind() == Subject.Kind.STAGE ? "[" + label + "]" : "[(" + label + ")]"));
            for (Review.Input input : stage.inputs()) {
                int from = requireNonNull(numbers.get(input.subject()));
                Review.Port port = review.stages().get(from).ports().stream()
                        .filter(next -> next.name().equals(input.port()))
                        .findFirst()
                        .orElseThrow();
                lines.add("n" + from + " -->" + label(port) + " n" + number);
            }
            for (Review.Port port : stage.ports()) {
                if (stage.runs() && port.use() != StageGraph.Use.READ && port.use() != StageGraph.Use.EMPTY) {
                    String end = port.use() == StageGraph.Use.FAILS_RUN ? "fails the run" : "discarded";
                    lines.add("n%d -.->%s n%1$d_%d([%s])"
                            .formatted(number, label(port), stage.ports().indexOf(port), end));
                }
            }
        }
        return "flowchart LR\n" + String.join("\n", lines).indent(2);
    }

    private static String label(Review.Port port) {
        String label = Stream.of(port.name(), port.rows() == null ? "" : ReviewText.rows(port.rows()))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
        return label.isEmpty() ? "" : "|\"" + text(label) + "\"|";
    }

    /** Mermaid reads HTML and Markdown in a label, so all that could be markup becomes an entity. */
    private static String text(String text) {
        return TerminalText.visible(text)
                .replaceAll("(?<![\\p{L}\\p{N}])_|_(?![\\p{L}\\p{N}])", "\0")
                .codePoints()
                .mapToObj(point -> Character.isLetterOrDigit(point) || " ,._-/".indexOf(point) >= 0
                        ? Character.toString(point)
                        : "#" + (point == 0 ? '_' : point) + ";")
                .collect(joining());
    }
}
