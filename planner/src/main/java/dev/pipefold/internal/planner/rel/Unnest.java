package dev.pipefold.internal.planner.rel;

import dev.pipefold.internal.planner.function.TableFunction;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.SingleRel;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexShuttle;

/** Gives each row once for each row of a {@link TableFunction}, with that row's element and place after its own columns. */
public final class Unnest extends SingleRel {
    private final RexCall call;

    public Unnest(RelNode input, RexCall call) {
        super(input.getCluster(), input.getTraitSet(), input);
        this.call = call;
    }

    /** Its type is the element's. */
    public RexCall call() {
        return call;
    }

    @Override
    protected RelDataType deriveRowType() {
        RelTypes types = (RelTypes) getCluster().getTypeFactory();
        return types.builder()
                .addAll(getInput().getRowType().getFieldList())
                .add("element", call.getType())
                .add("place", types.of(Type.Simple.LONG))
                .uniquify()
                .build();
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new Unnest(sole(inputs), call);
    }

    @Override
    public RelNode accept(RexShuttle shuttle) {
        RexCall changed = (RexCall) call.accept(shuttle);
        return changed.equals(call) ? this : new Unnest(getInput(), changed);
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return super.explainTerms(writer).item("of", call);
    }
}
