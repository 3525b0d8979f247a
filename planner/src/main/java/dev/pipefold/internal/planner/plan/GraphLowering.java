package dev.pipefold.internal.planner.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.planner.config.Declared;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.Node;
import dev.pipefold.internal.planner.endpoint.Source;
import dev.pipefold.internal.planner.lower.Environment;
import dev.pipefold.internal.planner.lower.Input;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.pipeline.Stage;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.source.SourceLowering;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Lowers every source and stage, each after its inputs, and checks how their ports are used. */
final class GraphLowering {
    private final Environment environment;
    private final Wiring wiring;
    private final Map<String, Set<String>> readPorts = new HashMap<>();
    private final Map<String, Ports> lowered = new LinkedHashMap<>();
    private final Set<String> live;

    /** Only the nodes upstream of {@code outlets} or of a drain run, so only their reading counts. */
    GraphLowering(Environment environment, Wiring wiring, List<PortReference> outlets) {
        this.environment = environment;
        this.wiring = wiring;
        this.live = wiring.upstreamOf(
                Stream.concat(outlets.stream(), wiring.drains().stream()).toList());
        List<Node> nodes = wiring.inOrder();
        Stream.concat(
                        outlets.stream(),
                        nodes.stream().filter(this::isLive).flatMap(node -> wiring.inputsOf(node).stream()))
                .forEach(read -> readPorts
                        .computeIfAbsent(read.node().name().value(), name -> new HashSet<>())
                        .add(read.port()));
        nodes.forEach(this::lower);
        // An error may hide a reader, and then these warnings would be false.
        // A preview loses no row, and its pipeline may be half written.
        if (!environment.problems().hasErrors() && !(environment.options().goal() instanceof PlanOptions.Preview)) {
            nodes.forEach(this::warnOfLostRows);
        }
    }

    /** The checks of the nodes that some ports come from, in the order of flow. */
    List<Piece> checksUpstreamOf(List<PortReference> ports) {
        return upstreamOf(ports).stream()
                .flatMap(node -> node.checks().stream())
                .toList();
    }

    List<Ports> upstreamOf(List<PortReference> ports) {
        Set<String> upstream = wiring.upstreamOf(ports);
        return lowered.entrySet().stream()
                .filter(node -> upstream.contains(node.getKey()))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** The rows that references name, or nothing if any is missing, which has then been reported. */
    Optional<List<Input>> inputs(List<PortReference> references, int expected) {
        List<Input> inputs = references.stream()
                .flatMap(reference ->
                        rowsOf(reference).map(rows -> new Input(reference.text(), rows, originOf(reference))).stream())
                .toList();
        return inputs.size() == expected && expected > 0 ? Optional.of(inputs) : Optional.empty();
    }

    private Input.Origin originOf(PortReference reference) {
        String node = reference.node().name().value();
        return new Input.Origin(
                node, reference.port(), requireNonNull(lowered.get(node)).rejections());
    }

    private Optional<Relation> rowsOf(PortReference reference) {
        Ports ports = lowered.get(reference.node().name().value());
        if (ports == null) {
            return Optional.empty();
        }
        Optional<Relation> rows = ports.get(reference.port());
        if (rows.isEmpty() && reference.port().equals(Ports.MAIN)) {
            String example =
                    reference.node().name() + "." + ports.names().iterator().next();
            environment
                    .problems()
                    .error(
                            reference.text().span(),
                            describe(reference.node()) + " is read without a port",
                            "Name one, as in '" + example + "'. The ports are " + String.join(", ", ports.names())
                                    + ".");
        } else if (rows.isEmpty()) {
            reportUnknownPort(
                    reference.node(),
                    ports,
                    new Text(reference.port(), reference.text().span()));
        }
        return rows;
    }

    private void reportUnknownPort(Node node, Ports ports, Text port) {
        List<String> named =
                ports.names().stream().filter(name -> !name.equals(Ports.MAIN)).toList();
        environment
                .problems()
                .error(
                        port.span(),
                        describe(node) + " has no port '" + port + "'",
                        Suggestions.hint(port.value(), "ports", named));
    }

    private void lower(Node node) {
        Optional<List<Input>> inputs = node instanceof Stage stage
                ? inputs(wiring.inputsOf(node), stage.inputs().size())
                : Optional.of(List.of());
        if (inputs.isEmpty()) {
            return;
        }
        Lowering lowering = new Lowering(
                environment,
                kindOf(node),
                node.name(),
                inputs.get(),
                handled(node).contains(Ports.ERROR) || environment.options().goal() instanceof PlanOptions.Measure);
        if (node instanceof Source source) {
            SourceLowering.lower(lowering, source);
        } else if (node instanceof Stage stage) {
            stage.operator().lower(lowering);
        }
        if (lowering.hasFailed()) {
            return;
        }
        Ports ports = lowering.ports();
        if (!ports.names().contains(Ports.ERROR)) {
            Relation rows = inputs.get().isEmpty()
                    ? ports.get(Ports.MAIN).orElseThrow()
                    : inputs.get().get(0).rows();
            lowering.outputWhere(Ports.ERROR, rows, lowering.expressions().bool(false));
        }
        if (node instanceof Stage stage && stage.declared() != null) {
            Declared declared = stage.declared();
            ports.get(Ports.MAIN)
                    .map(rows -> DeclaredSchema.narrowed(lowering, declared, rows))
                    .ifPresent(rows -> {
                        lowering.output(Ports.MAIN, rows);
                        DeclaredSchema.compare(lowering, declared, rows.schema());
                    });
        }
        node.notes().discard().stream()
                .filter(port ->
                        ports.get(port.value()).isEmpty() && !port.value().equals(Node.Notes.MAIN_PORT))
                .forEach(port -> reportUnknownPort(node, ports, port));
        applyNotes(node, ports);
        lowered.put(node.name().value(), ports);
    }

    private static void applyNotes(Node node, Ports ports) {
        String description = node.notes().description();
        for (String port : ports.names()) {
            Piece piece = ports.get(port).orElseThrow().piece();
            if (description != null && !port.equals(Ports.ERROR)) {
                piece.addComments(List.of(node.name() + ": " + description));
            }
            if (node.notes().cache() && !port.equals(Ports.ERROR)) {
                piece.store();
            }
        }
    }

    private void warnOfLostRows(Node node) {
        Problems problems = environment.problems();
        Ports ports = lowered.get(node.name().value());
        if (!isLive(node) || ports == null) {
            if (!(environment.options().goal() instanceof PlanOptions.Select)) {
                problems.warning(node.name().span(), describe(node) + " leads to no sink, so it does not run", null);
            }
            return;
        }
        Set<String> handled = handled(node).stream().map(ports::canonical).collect(toSet());
        for (String port : ports.names()) {
            if (handled.contains(port) || (port.equals(Ports.ERROR) && !ports.errorsPassUnread())) {
                continue;
            }
            if (port.equals(Ports.MAIN)) {
                problems.warning(
                        node.name().span(),
                        "nothing reads the rows that " + describe(node) + " accepts, so they are discarded",
                        null);
            } else {
                problems.warning(
                        node.name().span(),
                        "nothing reads port '" + port + "' of " + describe(node) + ", so its rows are discarded",
                        "Read '" + node.name() + "." + port + "', or list the port under 'discard' if that is meant.");
            }
        }
    }

    /** The sources and stages, each after its inputs. There must have been no error. */
    List<StageGraph.Vertex> vertices() {
        return wiring.inOrder().stream()
                .map(node -> {
                    Ports ports = requireNonNull(lowered.get(node.name().value()));
                    return new StageGraph.Vertex(
                            kindOf(node),
                            node.name().value(),
                            links(wiring.inputsOf(node)),
                            ports.names().stream()
                                    .sorted(Comparator.comparing(Ports.ERROR::equals))
                                    .map(port -> new StageGraph.Port(
                                            port, ports.get(port).orElseThrow(), use(node, ports, port)))
                                    .toList(),
                            ports.checks(),
                            ports.concerns(),
                            isLive(node));
                })
                .toList();
    }

    List<StageGraph.Link> links(List<PortReference> references) {
        return references.stream()
                .map(reference -> {
                    String node = reference.node().name().value();
                    return new StageGraph.Link(
                            node, requireNonNull(lowered.get(node)).canonical(reference.port()));
                })
                .toList();
    }

    private StageGraph.Use use(Node node, Ports ports, String port) {
        if (readPorts.getOrDefault(node.name().value(), Set.of()).stream()
                .map(ports::canonical)
                .anyMatch(port::equals)) {
            return StageGraph.Use.READ;
        }
        if (port.equals(Ports.ERROR) && !ports.canReject()) {
            return StageGraph.Use.EMPTY;
        }
        if (handled(node).stream().map(ports::canonical).anyMatch(port::equals)) {
            return StageGraph.Use.DISCARDED;
        }
        return port.equals(Ports.ERROR) && !ports.errorsPassUnread() ? StageGraph.Use.FAILS_RUN : StageGraph.Use.LOST;
    }

    private Set<String> handled(Node node) {
        Set<String> ports = new HashSet<>(readPorts.getOrDefault(node.name().value(), Set.of()));
        node.notes().discard().forEach(port -> ports.add(port.value()));
        if (node.notes().discardsMain()) {
            ports.add(Ports.MAIN);
        }
        return ports;
    }

    private boolean isLive(Node node) {
        return live.contains(node.name().value());
    }

    private static Subject.Kind kindOf(Node node) {
        return node instanceof Source ? Subject.Kind.SOURCE : Subject.Kind.STAGE;
    }

    private static Subject describe(Node node) {
        return new Subject(kindOf(node), node.name().value());
    }
}
