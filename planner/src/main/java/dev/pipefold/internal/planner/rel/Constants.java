package dev.pipefold.internal.planner.rel;

import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Optional;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;

/** Reads the values of literals. */
public final class Constants {
    private Constants() {}

    /** The text of any literal but a null, as a file would hold it. */
    public static Optional<String> textOf(RexNode value) {
        if (value instanceof RexLiteral literal) {
            return literal.isNull()
                    ? Optional.empty()
                    : Expressions.textOf(literal).or(() -> Optional.of(String.valueOf(literal.getValue())));
        }
        return Expressions.isCallOf(value, Logic.LITERAL, Logic.NUMERAL)
                ? textOf(((RexCall) value).getOperands().get(0))
                : Optional.empty();
    }

    /** A literal number, or a date's day from 1970. */
    public static Optional<BigDecimal> numberOf(RexNode value) {
        Type.Scalar type = Expressions.typeOf(value);
        if (type == Type.Simple.DATE) {
            return textOf(value)
                    .map(day -> BigDecimal.valueOf(LocalDate.parse(day).toEpochDay()));
        }
        return Types.isNumber(type) ? textOf(value).map(BigDecimal::new) : Optional.empty();
    }

    public static boolean isNull(RexNode value) {
        return RexUtil.isNull(value) || Expressions.isCallOf(value, Logic.TYPED_NULL);
    }
}
