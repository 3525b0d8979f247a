package dev.pipefold.internal.dialects.engine.common;

import static dev.pipefold.internal.planner.function.Spelling.refused;
import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.util.function.Supplier;

/** Templates for sums that several engines share. */
public final class Sums {
    /** For an engine whose floats are doubles. Veltkamp's split by 2^29 + 1 rounds to 24 bits. */
    public static final String OF_FLOATS_AS_DOUBLES = """
            CASE
              WHEN ABS(SUM({0})) < %s
                THEN SUM({0}) * 536870913 - (SUM({0}) * 536870913 - SUM({0}))
              WHEN NOT (ABS(SUM({0})) < 1e100) THEN SUM({0})
            END""".formatted(Aggregation.BEYOND_FLOAT);

    private Sums() {}

    /** An {@link Aggregation#EXACT_TOTAL}, where a sum of longs is a long. */
    public static String ofLongsAsDecimal(Signature call) {
        return call.source() == Type.Simple.LONG ? "SUM(CAST({0} AS DECIMAL(38, 0)))" : "SUM({0})";
    }

    /** Refuses to add up decimals without a precision, or with more than so many digits. */
    public static Spelling upTo(int digits, Signature call, Supplier<Spelling> otherwise) {
        return call.source() instanceof Type.Decimal decimal && (decimal.isBare() || decimal.precision() > digits)
                ? refused("it adds up only decimals with a precision of at most " + digits
                        + ". Convert the field to such a decimal, or to double")
                : otherwise.get();
    }

    /** A {@link Aggregation#SUM} that cannot overflow needs no cast if the engine's total has the right scale, or is a long. */
    public static Spelling ownType(Signature call, boolean intsGiveLong) {
        boolean isRight = call.source() instanceof Type.Decimal || (intsGiveLong && call.source() == Type.Simple.INT);
        return isRight && !Aggregation.mayOverflow(call.source(), call.target()) ? sql("SUM({0})") : call.standard();
    }

    /** A {@link Aggregation#SUM_OR_FAIL}, where a cast fails for a value that is too large. */
    public static Spelling byCast(Signature call) {
        return call.target() == Type.Simple.FLOAT ? call.standard() : sql("CAST(@EXACT_TOTAL({0}) AS {type})");
    }
}
