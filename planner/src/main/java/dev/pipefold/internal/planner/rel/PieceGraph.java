package dev.pipefold.internal.planner.rel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Walks over pieces. A pipeline may be thousands of stages long, so nothing here recurses. */
public final class PieceGraph {
    private PieceGraph() {}

    /** The roots and all that they read, each after its inputs. */
    public static List<Piece> inOrder(List<Piece> roots) {
        return inOrder(roots, piece -> true);
    }

    /** The root and the CTEs of its statement, each after its inputs. */
    public static List<Piece> statementOf(Piece root) {
        return inOrder(List.of(root), piece -> !piece.isStored());
    }

    /** How many scans read each piece. */
    public static Map<Piece, Integer> readerCounts(List<Piece> pieces) {
        Map<Piece, Integer> counts = new HashMap<>();
        pieces.forEach(piece -> piece.inputs().forEach(input -> counts.merge(input, 1, Integer::sum)));
        return counts;
    }

    /** The roots, and what they read through the pieces that it {@code follows}. */
    public static List<Piece> inOrder(List<Piece> roots, Predicate<Piece> follows) {
        record Visit(Piece piece, Iterator<Piece> inputs) {}
        List<Piece> ordered = new ArrayList<>();
        Set<Piece> seen = new HashSet<>();
        Deque<Visit> path = new ArrayDeque<>();
        for (Piece root : roots) {
            if (seen.add(root)) {
                path.push(new Visit(root, root.inputs().iterator()));
            }
            while (!path.isEmpty()) {
                Iterator<Piece> inputs = path.element().inputs();
                if (!inputs.hasNext()) {
                    ordered.add(path.pop().piece());
                    continue;
                }
                Piece next = inputs.next();
                if (follows.test(next) && seen.add(next)) {
                    path.push(new Visit(next, next.inputs().iterator()));
                }
            }
        }
        return ordered;
    }
}
