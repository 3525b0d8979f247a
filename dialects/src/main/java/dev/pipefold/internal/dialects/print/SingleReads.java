package dev.pipefold.internal.dialects.print;

import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceGraph;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.apache.calcite.rel.RelNode;

/**
 * One statement's CTEs, for an engine on which it can read a temporary table only once. Each further read takes a copy
 * of the table, and a CTE over such a table is written out again for each reader.
 */
final class SingleReads {
    private final ScriptNames names;
    private final Identifiers identifiers;
    private final BiFunction<Piece, TableReferences, String> bodies;
    private final Map<String, Integer> reads = new HashMap<>();
    private final Set<Piece> overTemporaries = new HashSet<>();
    private final List<String> ctes = new ArrayList<>();

    SingleReads(ScriptNames names, Identifiers identifiers, BiFunction<Piece, TableReferences, String> bodies) {
        this.names = names;
        this.identifiers = identifiers;
        this.bodies = bodies;
    }

    Query query(Piece root, String opening) {
        for (Piece piece : PieceGraph.statementOf(root)) {
            if (piece.inputs().stream().anyMatch(input -> input.isStored() || overTemporaries.contains(input))
                    || Shapes.leaves(piece.tree(), SourceScan.class).stream()
                            .anyMatch(scan -> scan.stored() instanceof Stored.File)) {
                overTemporaries.add(piece);
            }
        }
        String select = bodies.apply(root, this::read);
        return Query.of(opening, ctes, select);
    }

    private Optional<String> read(RelNode scan) {
        if (scan instanceof PieceScan pieceScan) {
            return pieceScan.piece().isStored() ? readTable(names.of(pieceScan.piece())) : readCte(pieceScan.piece());
        }
        return ((SourceScan) scan).stored() instanceof Stored.File file ? readTable(names.of(file)) : Optional.empty();
    }

    private Optional<String> readTable(String table) {
        int read = reads.merge(table, 1, Integer::sum);
        return read == 1 ? Optional.empty() : Optional.of(identifiers.print(names.copyOfTable(table, read)));
    }

    private Optional<String> readCte(Piece piece) {
        if (!piece.recursion().orElse(piece).equals(piece)) {
            String whole = names.of(piece);
            int copy = reads.getOrDefault(whole, 1);
            return copy == 1 ? Optional.empty() : Optional.of(identifiers.print(names.copyOf(whole, copy)));
        }
        int read = reads.merge(names.of(piece), 1, Integer::sum);
        if (read > 1 && !overTemporaries.contains(piece)) {
            return Optional.empty();
        }
        String name = read == 1 ? names.of(piece) : names.copyOf(names.of(piece), read);
        String body = bodies.apply(piece, this::read);
        ctes.add(identifiers.print(name) + " AS " + Layout.block(body));
        return read == 1 ? Optional.empty() : Optional.of(identifiers.print(name));
    }
}
