package dev.pipefold.internal.planner.plan;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.Node;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Suggestions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/** How a pipeline's sources, stages and sinks connect. It reports unknown inputs and cycles. */
final class Wiring {
    private final Pipeline pipeline;
    private final Problems problems;
    private final Map<String, Node> nodes = new LinkedHashMap<>();
    private final Map<String, List<PortReference>> stageInputs = new HashMap<>();

    Wiring(Pipeline pipeline, Problems problems) {
        this.pipeline = pipeline;
        this.problems = problems;
        pipeline.sources().forEach(source -> nodes.put(source.name().value(), source));
        pipeline.stages().forEach(stage -> nodes.put(stage.name().value(), stage));
        pipeline.stages()
                .forEach(stage ->
                        stageInputs.put(stage.name().value(), resolve("stage '" + stage.name() + "'", stage.inputs())));
    }

    /** Whether a source or a stage has this name. */
    boolean has(String name) {
        return nodes.containsKey(name);
    }

    /** The nodes whose rows are dropped on purpose. They run, so that what they reject still fails the run. */
    List<PortReference> drains() {
        return nodes.values().stream()
                .filter(node -> node.notes().discardsMain())
                .map(node -> new PortReference(node.name(), node, Ports.MAIN))
                .toList();
    }

    /** A node's inputs, without those that name nothing. */
    List<PortReference> inputsOf(Node node) {
        return stageInputs.getOrDefault(node.name().value(), List.of());
    }

    /** Finds what inputs name. A whole name wins over {@code stage.port}. */
    List<PortReference> resolve(String reader, List<Text> inputs) {
        return inputs.stream().flatMap(input -> resolve(reader, input).stream()).toList();
    }

    private Optional<PortReference> resolve(String reader, Text input) {
        String text = input.value();
        for (int end = text.length(); end > 0; end = text.lastIndexOf('.', end - 1)) {
            Node node = nodes.get(text.substring(0, end));
            if (node != null && end != text.length() - 1) {
                return Optional.of(
                        new PortReference(input, node, end == text.length() ? Ports.MAIN : text.substring(end + 1)));
            }
            if (pipeline.unreadable().contains(text.substring(0, end))) {
                return Optional.empty();
            }
        }
        problems.error(
                input.span(),
                reader + " reads '" + text + "', which is no source or stage",
                Suggestions.hint(
                        text, "sources and stages", Sets.union(nodes.keySet(), new TreeSet<>(pipeline.unreadable()))));
        return Optional.empty();
    }

    /** The names of the nodes that some ports come from, directly or not. */
    Set<String> upstreamOf(List<PortReference> ports) {
        Set<String> found = new HashSet<>();
        Deque<PortReference> pending = new ArrayDeque<>(ports);
        while (!pending.isEmpty()) {
            Node node = pending.pop().node();
            if (found.add(node.name().value())) {
                pending.addAll(inputsOf(node));
            }
        }
        return found;
    }

    /** Every node, each after its inputs, except for an input that closes a cycle. */
    List<Node> inOrder() {
        record Visit(Node node, Iterator<PortReference> inputs) {}
        List<Node> ordered = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Set<String> open = new LinkedHashSet<>();
        Deque<Visit> path = new ArrayDeque<>();
        Consumer<Node> enter = node -> {
            if (seen.add(node.name().value())) {
                open.add(node.name().value());
                path.push(new Visit(node, inputsOf(node).iterator()));
            }
        };
        for (Node start : nodes.values()) {
            enter.accept(start);
            while (!path.isEmpty()) {
                if (!path.element().inputs().hasNext()) {
                    Node done = path.pop().node();
                    open.remove(done.name().value());
                    ordered.add(done);
                    continue;
                }
                PortReference input = path.element().inputs().next();
                if (open.contains(input.node().name().value())) {
                    reportCycle(input, open);
                }
                enter.accept(input.node());
            }
        }
        return ordered;
    }

    private void reportCycle(PortReference closing, Set<String> open) {
        String start = closing.node().name().value();
        String readers = open.stream().dropWhile(name -> !name.equals(start)).collect(joining(" reads "));
        problems.error(
                closing.text().span(),
                "the stages form a cycle: " + readers + " reads " + start,
                "A stage cannot read its own rows.");
    }
}
