package dev.pipefold.internal.planner.lower;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.rel.Opaque;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.function.ToLongFunction;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlOperator;

/** Estimates the characters of an expression's SQL. A dialect's template may print an operand many times. */
public final class PrintedSize {
    public static final int NAME = 8;
    private static final int OPERATOR = 4;
    private static final long HUGE = 1L << 40;

    private final Capabilities capabilities;
    private final ToLongFunction<RexInputRef> columns;
    private final IdentityHashMap<RexNode, Long> known = new IdentityHashMap<>();

    public PrintedSize(Capabilities capabilities) {
        this(capabilities, column -> 0);
    }

    /** Counts what {@code columns} gives for each column, besides its name. */
    public PrintedSize(Capabilities capabilities, ToLongFunction<RexInputRef> columns) {
        this.capabilities = capabilities;
        this.columns = columns;
    }

    /** How often a call's SQL holds one of its operands. */
    public int uses(RexCall call, int operand) {
        return Math.max(
                1,
                Collections.frequency(
                        Template.of(templateOf(call.getOperator())).keys(), Integer.toString(operand)));
    }

    private String templateOf(SqlOperator operator) {
        return operator instanceof Opaque opaque
                        && capabilities.function(opaque.signature()) instanceof Spelling.Sql sql
                ? sql.template()
                : "";
    }

    /** An aggregate, given the sizes of its arguments. */
    public long of(AggregateCall call, long arguments) {
        Template template = Template.of(templateOf(call.getAggregation()));
        return NAME
                + templateOf(call.getAggregation()).length()
                + Math.max(1, template.keys().size()) * arguments;
    }

    public long of(RexNode value) {
        if (!(value instanceof RexCall call)) {
            return NAME + (value instanceof RexInputRef column ? columns.applyAsLong(column) : 0);
        }
        Long cached = known.get(call);
        if (cached != null) {
            return cached;
        }
        String template = templateOf(call.getOperator());
        long size = template.length();
        Multiset<String> keys = HashMultiset.create(Template.of(template).keys());
        for (int i = 0; i < call.getOperands().size(); i++) {
            int uses = Math.max(1, keys.count(Integer.toString(i)));
            size = Math.min(HUGE, size + OPERATOR + uses * of(call.getOperands().get(i)));
        }
        known.put(call, size);
        return size;
    }
}
