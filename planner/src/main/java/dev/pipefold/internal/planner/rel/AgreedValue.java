package dev.pipefold.internal.planner.rel;

import java.util.List;
import java.util.function.BiFunction;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperatorBinding;
import org.apache.calcite.sql.fun.SqlMinMaxAggFunction;

/** A pivot's MAX of values that a check holds to be equal. A rewrite that has them side by side may take the check over. */
public final class AgreedValue extends SqlMinMaxAggFunction {
    private final RelDataType type;
    private final Piece check;
    private final List<String> names;
    private final BiFunction<List<RexNode>, RexNode, RexNode> message;

    /** The message is made of the keys and of the attribute's name. */
    public AgreedValue(
            RelDataType type, Piece check, List<String> names, BiFunction<List<RexNode>, RexNode, RexNode> message) {
        super(SqlKind.MAX);
        this.type = type;
        this.check = check;
        this.names = names;
        this.message = message;
    }

    @Override
    public RelDataType inferReturnType(SqlOperatorBinding binding) {
        return type;
    }

    public Piece check() {
        return check;
    }

    /** Every name that the check covers, whether or not its column is still read. */
    public List<String> names() {
        return names;
    }

    public RexNode message(List<RexNode> keys, RexNode name) {
        return message.apply(keys, name);
    }
}
