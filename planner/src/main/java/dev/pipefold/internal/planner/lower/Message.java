package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;

/** Builds, in SQL, the text that a failed run shows. */
public final class Message {
    private static final int EXCERPT_LENGTH = 200;

    private final Expressions expressions;
    private final List<RexNode> parts = new ArrayList<>();
    private final StringBuilder pending = new StringBuilder();

    Message(Expressions expressions, String subject) {
        this.expressions = expressions;
        pending.append(subject);
    }

    public Message text(String text) {
        pending.append(text);
        return this;
    }

    /** Adds a value that is not null. */
    public Message value(RexNode value) {
        boolean quoted = Expressions.typeOf(value) == Type.Simple.STRING;
        pending.append(quoted ? "\"" : "");
        flush();
        parts.add(asText(value));
        pending.append(quoted ? "\"" : "");
        return this;
    }

    public RexNode build() {
        flush();
        return expressions.concat(parts);
    }

    /**
     * A message whose values read the same on every engine, for when it becomes data. A failure makes do with the engine's
     * own text, whose SQL is far shorter.
     */
    static RexNode portable(Expressions expressions, RexNode message) {
        return message.accept(new RexShuttle() {
            @Override
            public RexNode visitCall(RexCall call) {
                Routine function = call.getOperator() instanceof Opaque opaque
                        ? opaque.signature().function()
                        : null;
                if (function == TextFunction.EXCERPT) {
                    // Some engines count UTF-16 units there, and may cut a character in two.
                    return expressions.call(
                            TextFunction.SUBSTRING,
                            Type.Simple.STRING,
                            call.getOperands().get(0),
                            expressions.integer(1),
                            expressions.integer(EXCERPT_LENGTH));
                }
                if (function != Conversion.NATIVE_TO_STRING) {
                    return super.visitCall(call);
                }
                return new Conversions(expressions, false)
                        .convert(call.getOperands().get(0), Type.Simple.STRING)
                        .map(text -> text.converts() == null ? text.value() : expressions.coalesce(text.value(), call))
                        .orElse(call);
            }
        });
    }

    private RexNode asText(RexNode value) {
        Type.Scalar type = Expressions.typeOf(value);
        if (type == Type.Simple.STRING) {
            return expressions.call(TextFunction.EXCERPT, type, value);
        }
        if (type == Type.Simple.BYTES) {
            return asText(expressions.call(Conversion.BYTES_TO_HEX, Type.Simple.STRING, value));
        }
        return expressions.call(Conversion.NATIVE_TO_STRING, Type.Simple.STRING, value);
    }

    private void flush() {
        if (!pending.isEmpty()) {
            parts.add(expressions.string(pending.toString()));
            pending.setLength(0);
        }
    }
}
