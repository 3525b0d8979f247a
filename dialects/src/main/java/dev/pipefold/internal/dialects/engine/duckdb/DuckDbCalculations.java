package dev.pipefold.internal.dialects.engine.duckdb;

import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.Days;
import dev.pipefold.internal.dialects.engine.common.DecimalOperation;
import dev.pipefold.internal.dialects.engine.common.Letters;
import dev.pipefold.internal.dialects.engine.common.Literals;
import dev.pipefold.internal.dialects.engine.common.Operation;
import dev.pipefold.internal.dialects.engine.common.Quoting;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** DuckDB's searches follow a column's or the session's collation, so both sides get "C". */
final class DuckDbCalculations {
    private static final int MOST_DIGITS = 38;

    /** Operands of up to this many digits are computed in 64 bits, even if the result needs more. */
    private static final int DIGITS_IN_64_BITS = 18;

    private DuckDbCalculations() {}

    static Spelling of(Calculation function, Signature call) {
        return switch (function) {
            case LITERAL -> sql(Literals.standard(call.target()));
            case ADD, SUBTRACT, MULTIPLY, DIVIDE -> arithmetic(function, call);
            // The remainder of the least number by -1 overflows.
            case REMAINDER -> sql("CAST(" + wide(call) + " % NULLIF({1}, 0) AS {type})");
            case WHOLE_QUOTIENT -> sql("CAST(CAST({0} AS HUGEINT) // NULLIF(CAST({1} AS HUGEINT), 0) AS {type})");
            case FLOOR -> sql(Arithmetic.floor(call));
            case ROUND_DECIMAL -> sql(Arithmetic.roundDecimal(call));
            case UPPER -> sql(upper());
            case LOWER -> sql("LOWER(" + expanded(function) + ")");
            case CHARACTERS -> sql("LENGTH({0})::INTEGER");
            case SUBSTRING -> sql("SUBSTRING({*, })");
            case POSITION -> sql("STRPOS({0} COLLATE C, {1} COLLATE C)::INTEGER");
            case TRIM_START -> sql("LTRIM({0}, {1})");
            case TRIM_END -> sql("RTRIM({0}, {1})");
            case TRIM_BOTH -> sql("TRIM({0}, {1})");
            case REPLACE -> sql("REPLACE({0} COLLATE C, {1} COLLATE C, {2} COLLATE C)");
            case LIKE -> sql("REGEXP_FULL_MATCH({0}, {3}, 's')");
            case YEAR, MONTH, DAY, HOUR, MINUTE, SECOND -> sql(function + "(" + inUtc(call) + ")::INTEGER");
            case DAY_OF_YEAR -> sql("DAYOFYEAR(" + inUtc(call) + ")::INTEGER");
            case DATE_OF -> sql("CAST(" + inUtc(call) + " AS DATE)");
            case PLUS_DAYS -> sql("{0} + " + Days.daysInRange(end -> end + " - {0}"));
            case PLUS_SECONDS -> sql(plusSeconds(call));
            case DAYS_BETWEEN -> sql("DATE_DIFF('day', {1}, {0})::INTEGER");
        };
    }

    private static Spelling arithmetic(Calculation function, Signature call) {
        if (call.target() instanceof Type.Decimal) {
            return Arithmetic.ifExact(function, call, () -> ofDecimals(function, call));
        }
        if (call.target() == Type.Simple.DOUBLE) {
            return sql(Arithmetic.ifFinite(function, "ISFINITE(#)"));
        }
        String operation =
                function == Calculation.DIVIDE ? "// NULLIF({1}, 0)" : Arithmetic.operator(function) + " {1}";
        return sql("TRY_CAST(" + wide(call) + " " + operation + " AS {type})");
    }

    private static String wide(Signature call) {
        return call.target() == Type.Simple.INT ? "CAST({0} AS BIGINT)" : "CAST({0} AS HUGEINT)";
    }

    private static String ofDecimals(Calculation function, Signature call) {
        Type.Decimal exact = Arithmetic.exactType(function, call);
        String wide = "DECIMAL(" + MOST_DIGITS + ", " + Arithmetic.scale(call.source()) + ")";
        if (exact.precision() > MOST_DIGITS) {
            // A plain cast could be shared with another expression, and so be computed outside the TRY.
            DecimalOperation operation = DecimalOperation.from(function, call);
            String sum = operation.inTerms(
                    term -> "TRY_CAST(" + term + " AS " + DecimalOperation.name(operation.working()) + ")",
                    step -> (left, right) -> Operation.infix(step, left, right),
                    (operand, type) -> "TRY(TRY_CAST(" + operand + " AS " + type + ") * 0.5)");
            return "TRY(CAST(" + (function == Calculation.MULTIPLY ? Arithmetic.widened(function, wide) : sum)
                    + " AS {type}))";
        }
        return "%sCAST(%s AS {type})"
                .formatted(
                        Arithmetic.mayOverflow(function, call) ? "TRY_" : "",
                        exact.precision() > DIGITS_IN_64_BITS
                                ? Arithmetic.widened(function, wide)
                                : Arithmetic.plain(function));
    }

    private static String upper() {
        return """
                CASE WHEN REGEXP_MATCHES({0}, '%s')
                  THEN ERROR('pipefold: ' || {1} || LEFT({0}, 200))
                  ELSE UPPER(%s)
                END""".formatted(
                Letters.classOf(Calculation.UPPER, letter -> Letters.isLeftUnexpanded(Calculation.UPPER, letter)),
                expanded(Calculation.UPPER));
    }

    private static String expanded(Calculation function) {
        return Letters.expanded(function, "{0} COLLATE C", Quoting::singleQuoted);
    }

    private static String plusSeconds(Signature call) {
        return """
                MAKE_TIMESTAMP%s(CAST(CASE WHEN %2$s BETWEEN %3$s000000 AND %4$s999999
                  THEN %2$s END AS BIGINT))""".formatted(
                        call.source() == Type.Simple.TIMESTAMP ? "TZ" : "",
                        "EPOCH_US({0}) + CAST({1} AS HUGEINT) * 1000000",
                        Days.FIRST_SECOND,
                        Days.LAST_SECOND);
    }

    private static String inUtc(Signature call) {
        return call.source() == Type.Simple.TIMESTAMP ? "MAKE_TIMESTAMP(EPOCH_US({0}))" : "{0}";
    }
}
