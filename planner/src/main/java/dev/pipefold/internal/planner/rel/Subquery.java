package dev.pipefold.internal.planner.rel;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlSpecialOperator;

/**
 * A query inside an expression. What it reads of the outer row are the call's operands, which its {@linkplain Piece#nest nested}
 * pieces know as dynamic parameters. So a rule that moves or prunes columns needs to know nothing of subqueries.
 */
public final class Subquery extends SqlSpecialOperator {
    /** How its rows become a value. */
    public enum Use {
        EXISTS,
        SCALAR,
        /** The last operand is what is looked for. */
        IN
    }

    private final Use use;
    private final Piece piece;

    public Subquery(Use use, Piece piece) {
        // Calcite tells operators apart by name.
        super(use + "#" + piece.id(), SqlKind.OTHER);
        this.use = use;
        this.piece = piece;
        piece.nest();
    }

    public Use use() {
        return use;
    }

    public Piece piece() {
        return piece;
    }

    public static boolean isIn(RexNode value) {
        return Expressions.anyPart(
                value, part -> part instanceof RexCall call && call.getOperator() instanceof Subquery);
    }

    /** The calls in a tree's expressions. */
    public static List<RexCall> callsIn(RelNode tree) {
        List<RexCall> found = new ArrayList<>();
        RexShuttle finder = new RexShuttle() {
            @Override
            public RexNode visitCall(RexCall call) {
                if (call.getOperator() instanceof Subquery) {
                    found.add(call);
                }
                return super.visitCall(call);
            }
        };
        Shapes.leaves(tree, RelNode.class).forEach(node -> finder.apply(Shapes.expressionsOf(node)));
        return found;
    }

    public static Stream<Piece> piecesIn(RelNode tree) {
        return callsIn(tree).stream().map(call -> ((Subquery) call.getOperator()).piece());
    }
}
