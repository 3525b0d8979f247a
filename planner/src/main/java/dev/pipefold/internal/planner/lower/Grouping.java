package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.rel.Aggregates;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlAggFunction;

/**
 * Builds a GROUP BY of a stage's input in two steps: the keys, values and window functions of each row, and then the
 * aggregates over those. Whatever is asked for twice is computed once.
 */
public final class Grouping {
    private final Lowering stage;
    private final int keyCount;
    private final List<Named> rows = new ArrayList<>();
    private final List<Named> arguments = new ArrayList<>();
    private final List<AggregateCall> calls = new ArrayList<>();
    private final Map<RexNode, RexInputRef> rowColumns = new HashMap<>();
    private final Map<RexNode, RexInputRef> argumentColumns = new HashMap<>();
    private final Map<AggregateCall, RexInputRef> groupColumns = new HashMap<>();

    private record Named(RexNode value, String name) {}

    public Grouping(Lowering stage, List<Text> keyFields) {
        this.stage = stage;
        List<RexNode> keys = new Keys(stage).equality(keyFields);
        List<Column> columns = keyFields.stream()
                .flatMap(name -> Column.of(stage.input().field(name.value()).orElseThrow()).stream())
                .toList();
        this.keyCount = keys.size();
        for (int key = 0; key < keyCount; key++) {
            String name = columns.get(key).name();
            arguments.add(new Named(perRow(keys.get(key), name), name));
        }
    }

    /** Computes an expression over the input in the first step, and gives the column that aggregates can read. */
    public RexNode perRow(RexNode value, String name) {
        return add(rows, rowColumns, value, name);
    }

    /** The column of {@link #tree} that holds an aggregate of expressions over {@link #perRow} columns. */
    public RexNode aggregate(SqlAggFunction function, Type.Scalar type, String name, List<RexNode> operands) {
        List<Integer> positions = operands.stream()
                .map(operand -> add(arguments, argumentColumns, operand, name).getIndex())
                .toList();
        RelDataType relType = stage.environment().workspace().types().of(type);
        // A call's name plays no part in its equality.
        return groupColumns.computeIfAbsent(
                Aggregates.call(function, 0, relType, name).withArgList(positions), call -> {
                    calls.add(call);
                    return new RexInputRef(keyCount + calls.size() - 1, relType);
                });
    }

    /** The keys' own values, as expressions over {@link #tree}. */
    public List<RexNode> keyValues() {
        Expressions expressions = stage.expressions();
        return IntStream.range(0, keyCount)
                .mapToObj(key -> expressions.fromEqualityKey(
                        new RexInputRef(key, arguments.get(key).value().getType())))
                .toList();
    }

    /** A row for each group: its keys, and then its aggregates. */
    public RelNode tree() {
        Piece first = stage.step("rows", project(stage.from(stage.input()).build(), rows));
        return Aggregates.group(project(first.scan(), arguments), keyCount, calls);
    }

    private static RexInputRef add(List<Named> columns, Map<RexNode, RexInputRef> known, RexNode value, String name) {
        return known.computeIfAbsent(value, added -> {
            columns.add(new Named(added, name));
            return new RexInputRef(columns.size() - 1, added.getType());
        });
    }

    private static RelNode project(RelNode input, List<Named> columns) {
        return Shapes.project(
                input,
                columns.stream().map(Named::value).toList(),
                columns.stream().map(Named::name).toList());
    }
}
