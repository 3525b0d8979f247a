package dev.pipefold.internal.planner.sink;

import com.google.common.collect.Streams;
import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.facts.Analysis;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.Precedence;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.function.IntFunction;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlOperator;

/** Casts computed decimals to their fields' types, for a view or a model, whose columns take their types from its query. */
final class ExactTypes extends Analysis<Boolean> {
    private final Capabilities engine;

    private ExactTypes(Capabilities engine) {
        this.engine = engine;
    }

    static List<RexNode> columnsOf(Lowering sink) {
        Capabilities engine = sink.environment().capabilities();
        RelNode rows = sink.input().piece().scan();
        List<Boolean> exact = new ExactTypes(engine).of(rows);
        return Streams.zip(
                        Shapes.columnsOf(rows).stream(),
                        exact.stream(),
                        (column, isExact) -> isExact
                                        || !(Expressions.typeOf(column) instanceof Type.Decimal type)
                                        || type.isBare()
                                        || engine.has(Trait.LOOSE_TYPES)
                                ? column
                                : sink.expressions().call(Conversion.CAST, type, column))
                .toList();
    }

    @Override
    protected Boolean of(RexNode value, IntFunction<Boolean> row) {
        if (value instanceof RexInputRef column) {
            return row.apply(column.getIndex());
        }
        return value instanceof RexCall call
                && (Expressions.isCallOf(call, Logic.MAY_RAISE)
                        ? of(call.getOperands().get(0), row)
                        : casts(call.getOperator()));
    }

    @Override
    protected Boolean ofAggregate(AggregateCall call, List<Boolean> arguments) {
        return casts(call.getAggregation());
    }

    private boolean casts(SqlOperator operator) {
        return operator instanceof Opaque opaque
                && engine.function(opaque.signature()) instanceof Spelling.Sql sql
                && sql.template().startsWith("CAST(")
                && Template.precedenceOf(sql.template()) == Precedence.ATOM;
    }

    @Override
    protected Boolean ofType(Type.Scalar type) {
        return true;
    }

    @Override
    protected Boolean either(Boolean one, Boolean other) {
        return one && other;
    }
}
