package dev.pipefold.internal.planner.rel;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.apache.calcite.plan.RelTraitSet;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.RelWriter;
import org.apache.calcite.rel.SingleRel;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;

/** ORDER BY and LIMIT. Unlike Calcite's Sort, it orders by expressions, so a key needs no column of its own. */
public final class Top extends SingleRel {
    private final List<RexFieldCollation> keys;
    private final long offset;
    private final OptionalLong limit;

    public Top(RelNode input, List<RexFieldCollation> keys, long offset, OptionalLong limit) {
        super(input.getCluster(), input.getTraitSet(), input);
        this.keys = List.copyOf(keys);
        this.offset = offset;
        this.limit = limit;
    }

    public List<RexFieldCollation> keys() {
        return keys;
    }

    public List<RexNode> values() {
        return keys.stream().map(RexFieldCollation::getKey).toList();
    }

    public long offset() {
        return offset;
    }

    public OptionalLong limit() {
        return limit;
    }

    /** Over another input, whose expression for each key a function gives. */
    public Top over(RelNode newInput, UnaryOperator<RexNode> moved) {
        return new Top(
                newInput,
                keys.stream()
                        .map(key -> new RexFieldCollation(moved.apply(key.getKey()), key.getValue()))
                        .toList(),
                offset,
                limit);
    }

    @Override
    public RelNode copy(RelTraitSet traits, List<RelNode> inputs) {
        return new Top(sole(inputs), keys, offset, limit);
    }

    @Override
    public RelNode accept(RexShuttle shuttle) {
        Top changed = over(getInput(), shuttle::apply);
        return changed.keys.equals(keys) ? this : changed;
    }

    @Override
    public RelWriter explainTerms(RelWriter writer) {
        return super.explainTerms(writer)
                .item("keys", keys)
                .item("offset", offset)
                .item("limit", limit);
    }
}
