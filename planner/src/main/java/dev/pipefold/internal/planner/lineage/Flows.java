package dev.pipefold.internal.planner.lineage;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.lineage.FieldFlow.Place;
import dev.pipefold.internal.planner.lineage.FieldFlow.Role;
import dev.pipefold.internal.planner.lineage.Reads.Read;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.plan.StageGraph;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;

/** The steps of lineage in a pipeline, from the trees that lie between each port and the ports that it reads. */
public final class Flows {
    /** Stands for a port in the flows to checks. */
    static final String CHECKS = "(checks)";

    private final Map<String, StageGraph.Vertex> nodes = new HashMap<>();
    private final Map<Subject, Scope> scopes = new HashMap<>();
    private final List<FieldFlow> toPorts = new ArrayList<>();
    private final List<FieldFlow> toChecks = new ArrayList<>();

    public Flows(StageGraph graph) {
        for (StageGraph.Vertex vertex : graph.vertices()) {
            Scope scope = new Scope(vertex);
            scopes.put(vertex.subject(), scope);
            scope.addFlows();
            if (vertex.kind() != Subject.Kind.SINK) {
                nodes.put(vertex.name(), vertex);
            }
        }
    }

    /** In the order of the graph. Inside a source, they lead from the fields of its main port. */
    public List<FieldFlow> toPorts() {
        return Collections.unmodifiableList(toPorts);
    }

    /** What decides whether a check fails the run. */
    List<FieldFlow> toChecks() {
        return toChecks;
    }

    /** For each field, what its columns read. */
    private static Map<String, Set<Read>> byField(Relation rows, Reads reads) {
        Map<String, Set<Read>> fields = new LinkedHashMap<>();
        int offset = 0;
        for (Field field : rows.schema().fields()) {
            int end = offset + Column.of(field).size();
            fields.put(field.name(), Reads.merged(reads.columns().subList(offset, end).stream()));
            offset = end;
        }
        return fields;
    }

    /** One vertex's pieces, in terms of its inputs. */
    private final class Scope {
        private final StageGraph.Vertex vertex;
        private final TreeReads trees = new TreeReads(this::leaf);
        private final Map<Piece, Reads> pieces = new HashMap<>();
        /** Two inputs share a piece when a stage passes its input on as it is. */
        private final Map<Piece, List<StageGraph.Link>> inputs = new HashMap<>();

        /** What a source's stored column stands for: at first itself, and then its fields. */
        private Function<String, Set<Read>> storedColumns;

        Scope(StageGraph.Vertex vertex) {
            this.vertex = vertex;
            this.storedColumns =
                    column -> Set.of(new Read(new Place(vertex.subject(), Ports.MAIN, column), Role.COPIED));
            vertex.inputs()
                    .forEach(link -> inputs.computeIfAbsent(rowsOf(link).piece(), piece -> new ArrayList<>())
                            .add(link));
        }

        void addFlows() {
            if (vertex.kind() == Subject.Kind.SOURCE) {
                nameStoredColumns();
            }
            for (StageGraph.Port port : vertex.ports()) {
                if (port.use() == StageGraph.Use.EMPTY) {
                    continue;
                }
                Reads reads = of(port.rows().piece());
                if (vertex.kind() != Subject.Kind.SOURCE || !port.name().equals(Ports.MAIN)) {
                    byField(port.rows(), reads)
                            .forEach((field, read) ->
                                    add(toPorts, read, new Place(vertex.subject(), port.name(), field)));
                }
                add(toPorts, reads.rows(), new Place(vertex.subject(), port.name(), null));
            }
            add(
                    toChecks,
                    Reads.merged(vertex.checks().stream().map(check -> of(check).rows())),
                    new Place(vertex.subject(), CHECKS, null));
        }

        private void add(List<FieldFlow> flows, Set<Read> reads, Place to) {
            for (Read read : reads) {
                // A conversion tests its own operand, which is no news.
                boolean testsItself = read.role() == Role.CHOOSES
                        && (reads.contains(new Read(read.place(), Role.COMPUTED))
                                || reads.contains(new Read(read.place(), Role.AGGREGATED)));
                if (!testsItself) {
                    flows.add(new FieldFlow(read.place(), to, read.role()));
                }
            }
        }

        /** Makes each stored column of a source stand for the fields that are decoded from it. */
        private void nameStoredColumns() {
            Relation main = rowsOf(vertex, Ports.MAIN);
            Map<String, Set<Read>> owners = new HashMap<>();
            byField(main, of(main.piece())).forEach((field, reads) -> {
                Read whole = new Read(new Place(vertex.subject(), Ports.MAIN, field), Role.COPIED);
                Stream.concat(
                                reads.stream()
                                        .map(read -> requireNonNull(read.place().field())),
                                Column.of(main.field(field).orElseThrow()).stream()
                                        .map(Column::name))
                        .forEach(column -> owners.computeIfAbsent(column, name -> new LinkedHashSet<>())
                                .add(whole));
            });
            storedColumns = column -> owners.getOrDefault(column, Set.of());
            pieces.clear();
        }

        private Reads of(Piece piece) {
            Reads reads = pieces.get(piece);
            if (reads == null) {
                List<StageGraph.Link> links = inputs.get(piece);
                if (links != null) {
                    reads = Reads.stacked(links.stream().map(this::input).toList());
                } else {
                    reads = piece.subject().equals(vertex.subject()) ? trees.of(piece.tree()) : asItsOwnerSees(piece);
                }
                pieces.put(piece, reads);
            }
            return reads;
        }

        private Reads input(StageGraph.Link link) {
            Subject subject = requireNonNull(nodes.get(link.node())).subject();
            Relation rows = rowsOf(link);
            List<Set<Read>> columns = new ArrayList<>();
            for (Field field : rows.schema().fields()) {
                columns.addAll(Collections.nCopies(
                        Column.of(field).size(),
                        Set.of(new Read(new Place(subject, link.port(), field.name()), Role.COPIED))));
            }
            // Columns after the schema's belong to no field, so their lineage starts a stage earlier.
            int width = rows.piece().wholeRow().getFieldCount();
            if (columns.size() < width) {
                columns.addAll(asItsOwnerSees(rows.piece()).columns().subList(columns.size(), width));
            }
            return new Reads(columns, Set.of(new Read(new Place(subject, link.port(), null), Role.SUPPLIES_ROWS)));
        }

        private Reads asItsOwnerSees(Piece piece) {
            return requireNonNull(scopes.get(piece.subject())).of(piece);
        }

        private Reads leaf(RelNode leaf) {
            if (leaf instanceof PieceScan scan) {
                Reads whole = of(scan.piece());
                return whole.withColumns(
                        whole.columns().subList(0, scan.getRowType().getFieldCount()));
            }
            return new Reads(
                    leaf.getRowType().getFieldNames().stream()
                            .map(column -> leaf instanceof SourceScan ? storedColumns.apply(column) : Set.<Read>of())
                            .toList(),
                    Set.of());
        }

        private Relation rowsOf(StageGraph.Link link) {
            return rowsOf(requireNonNull(nodes.get(link.node())), link.port());
        }

        private Relation rowsOf(StageGraph.Vertex owner, String name) {
            return owner.ports().stream()
                    .filter(port -> port.name().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .rows();
        }
    }
}
