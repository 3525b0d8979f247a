package dev.pipefold.internal.planner.lower;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.rel.Opaque;
import java.util.IdentityHashMap;
import java.util.function.ToLongFunction;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;

/** Estimates the characters of an expression's SQL. A dialect's template may print an operand many times. */
public final class PrintedSize {
    private static final int NAME = 8;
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

    public long of(RexNode value) {
        if (!(value instanceof RexCall call)) {
            return NAME + (value instanceof RexInputRef column ? columns.applyAsLong(column) : 0);
        }
        Long cached = known.get(call);
        if (cached != null) {
            return cached;
        }
        String template = call.getOperator() instanceof Opaque opaque
                        && capabilities.function(opaque.signature()) instanceof Spelling.Sql sql
                ? sql.template()
                : "";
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
