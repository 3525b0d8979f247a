package dev.pipefold.internal.planner.lineage;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.pipefold.internal.planner.lineage.FieldFlow.Place;
import dev.pipefold.internal.planner.lineage.FieldFlow.Role;
import dev.pipefold.internal.planner.lineage.Lineage.Dependency;
import dev.pipefold.internal.planner.lineage.Lineage.End;
import dev.pipefold.internal.planner.lineage.Lineage.Use;
import dev.pipefold.internal.planner.lineage.Reads.Read;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.plan.StageGraph;
import dev.pipefold.internal.planner.plan.StageGraph.Vertex;
import dev.pipefold.internal.planner.problem.Subject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Follows each source field along the flows. It visits a place once in each role, however many paths lead there. */
final class Trace {
    private final StageGraph graph;
    private final Map<Subject, Vertex> vertices = new HashMap<>();
    private final Map<Place, List<FieldFlow>> leaving;
    private final Set<Dependency> dependencies = new LinkedHashSet<>();
    private final Set<Use> checks = new LinkedHashSet<>();
    private final Set<Use> uses = new LinkedHashSet<>();

    Trace(StageGraph graph) {
        this.graph = graph;
        graph.vertices().forEach(vertex -> vertices.put(vertex.subject(), vertex));
        Flows flows = new Flows(graph);
        this.leaving = Stream.concat(flows.toPorts().stream(), flows.toChecks().stream())
                .collect(groupingBy(FieldFlow::from));
    }

    Lineage lineage() {
        List<End> sources = new ArrayList<>();
        List<End> sinks = new ArrayList<>();
        for (Vertex vertex : graph.vertices()) {
            if (vertex.kind() == Subject.Kind.SOURCE) {
                for (End end : endsOf(vertex)) {
                    sources.add(end);
                    follow(end, starts(vertex, end));
                }
            } else if (vertex.kind() == Subject.Kind.SINK) {
                sinks.addAll(endsOf(vertex));
            }
        }
        return new Lineage(
                List.copyOf(sources),
                List.copyOf(sinks),
                List.copyOf(dependencies),
                List.copyOf(checks),
                List.copyOf(uses));
    }

    private static List<End> endsOf(Vertex vertex) {
        Stream<End> fields = vertex.ports().stream()
                .filter(port -> port.name().equals(Ports.MAIN))
                .flatMap(port -> port.rows().schema().names().stream())
                .map(field -> new End(vertex.name(), field));
        return Stream.concat(fields, Stream.of(new End(vertex.name(), null))).toList();
    }

    private static List<Read> starts(Vertex source, End end) {
        if (end.field() != null) {
            return List.of(new Read(new Place(source.subject(), Ports.MAIN, end.field()), Role.COPIED));
        }
        return source.ports().stream()
                .map(port -> new Read(new Place(source.subject(), port.name(), null), Role.SUPPLIES_ROWS))
                .toList();
    }

    private void follow(End source, List<Read> starts) {
        Set<Read> seen = new HashSet<>(starts);
        Deque<Read> pending = new ArrayDeque<>(starts);
        while (!pending.isEmpty()) {
            Read at = pending.remove();
            for (FieldFlow flow : leaving.getOrDefault(at.place(), List.of())) {
                Role role =
                        source.field() == null ? Role.SUPPLIES_ROWS : at.role().then(flow.role());
                Vertex reader = requireNonNull(vertices.get(flow.to().subject()));
                Use use = new Use(source, reader.kind(), reader.name());
                if (reader.kind() == Subject.Kind.STAGE && at.role().isOrigin() && !passesOn(flow)) {
                    uses.add(use);
                }
                Read next = new Read(flow.to(), role);
                if (flow.to().port().equals(Flows.CHECKS)) {
                    if (reader.runs()) {
                        checks.add(use);
                    }
                } else if (reader.kind() == Subject.Kind.SINK) {
                    dependencies.add(new Dependency(
                            source, new End(reader.name(), flow.to().field()), role));
                } else if (seen.add(next)) {
                    pending.add(next);
                }
            }
        }
    }

    private static boolean passesOn(FieldFlow flow) {
        return flow.role() == Role.COPIED
                && Objects.equals(flow.from().field(), flow.to().field());
    }
}
