package dev.pipefold.internal.planner.plan;

import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.lower.Survey;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.sink.Output;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A checked pipeline as Calcite trees.
 *
 * @param pieces all of them, each after its inputs
 * @param checks pieces that fail the run if they have a row
 * @param selection the one query, when that is the goal; there are then no checks or outputs
 * @param probes queries for the caller, when the goal is to preview or to measure; there are then no outputs
 * @param hooks the checks that run before each model, when the goal is models
 * @param rules the optimizer's rules that shaped it, each with what it does
 * @param raisesInPlace whether a fault of arithmetic may fail a statement without naming its row
 */
public record Plan(
        String name,
        List<Piece> pieces,
        List<Piece> checks,
        List<Output> outputs,
        @Nullable Selection selection,
        List<Probe> probes,
        List<Survey> surveys,
        Map<Piece, List<Piece>> hooks,
        List<String> rules,
        boolean raisesInPlace) {
    /** One query for a port's rows, under the given column names. */
    public record Selection(Schema schema, Piece rows, List<Name> columns) {}

    /** Pieces that are only to be printed. */
    public static Plan ofPieces(String name, List<Piece> pieces) {
        return new Plan(name, pieces, List.of(), List.of(), null, List.of(), List.of(), Map.of(), List.of(), false);
    }

    Plan with(List<Survey> taken) {
        return new Plan(name, pieces, checks, outputs, selection, probes, taken, hooks, rules, raisesInPlace);
    }

    Plan with(Map<Piece, List<Piece>> before) {
        return new Plan(name, pieces, checks, outputs, selection, probes, surveys, before, rules, raisesInPlace);
    }

    /** How often the statements read each source, if the engine computes each of a statement's CTEs once. */
    public Map<String, Integer> scansBySource() {
        Map<String, Integer> scans = new LinkedHashMap<>();
        Stream.of(
                        pieces.stream().filter(Piece::isStored),
                        checks.stream(),
                        outputs.stream()
                                .filter(output -> !output.sink().isView())
                                .map(Output::rows))
                .flatMap(roots -> roots)
                .distinct()
                .flatMap(root -> PieceGraph.statementOf(root).stream())
                .flatMap(piece -> Shapes.leaves(piece.tree(), SourceScan.class).stream())
                .forEach(scan -> scans.merge(scan.stored().source(), 1, Integer::sum));
        return scans;
    }

    /** The sources that the pieces read. */
    public List<Stored> sources() {
        Map<String, Stored> byName = new LinkedHashMap<>();
        pieces.forEach(piece -> Shapes.leaves(piece.tree(), SourceScan.class)
                .forEach(scan -> byName.putIfAbsent(scan.stored().source(), scan.stored())));
        return List.copyOf(byName.values());
    }

    /** The outputs that are tables or views. */
    public List<Output.ToTable> tables() {
        return outputs.stream()
                .filter(Output.ToTable.class::isInstance)
                .map(Output.ToTable.class::cast)
                .toList();
    }
}
