package dev.pipefold.internal.dialects.engine.postgres;

import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.Days;
import dev.pipefold.internal.dialects.engine.common.Literals;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Two stated collations clash where they meet, so each string that gets one here leaves with "C". */
final class PostgresCalculations {
    /** The cast is for citext, whose own functions ignore case. */
    private static final String EXACT = "{0}::TEXT COLLATE \"C\"";

    /** The engine also fails on a product that rounds to zero, which is one of at most 2^-1075. */
    private static final String PRODUCT = """
            {0} * CASE WHEN %s THEN
              CASE WHEN LEAST(ABS({0}), ABS({1}), 1) * POWER(2, 1000) * LEAST(GREATEST(ABS({0}), ABS({1}), 1e-200), 1) > POWER(2, -75)
                THEN {1} ELSE {1} * 0 END
            END""".formatted(Arithmetic.PRODUCT_IS_FINITE);

    private static final String QUOTIENT = """
            {0} / CASE WHEN ABS({1}) < 'Infinity' AND %s THEN
              CASE WHEN LEAST(ABS({0}), 1) * POWER(2, 575) > GREATEST(ABS({1}), 1) / POWER(2, 500)
                THEN {1} ELSE {1} * 'Infinity' END
            END""".formatted(Arithmetic.QUOTIENT_IS_FINITE);

    private PostgresCalculations() {}

    static Spelling of(Calculation function, Signature call) {
        return switch (function) {
            case LITERAL -> sql(Literals.standard(call.target()));
            case ADD, SUBTRACT, MULTIPLY, DIVIDE -> arithmetic(function, call);
            case WHOLE_QUOTIENT -> sql("DIV({0}, NULLIF({1}, 0))");
            case REMAINDER -> sql(Arithmetic.REMAINDER);
            case FLOOR -> sql(Arithmetic.floor(call));
            case ROUND_DECIMAL -> sql(Arithmetic.roundDecimal(call));
            case UPPER -> sql("UPPER({0} COLLATE \"und-x-icu\") COLLATE \"C\"");
            case LOWER -> sql("LOWER(TRANSLATE({0}::TEXT, 'Σ', 'σ') COLLATE \"und-x-icu\") COLLATE \"C\"");
            case CHARACTERS -> sql("LENGTH({0})");
            case SUBSTRING -> sql("SUBSTR({*, })");
            case POSITION -> sql("STRPOS(" + EXACT + ", {1}::TEXT)");
            case TRIM_START -> sql("LTRIM({0}, {1})");
            case TRIM_END -> sql("RTRIM({0}, {1})");
            case TRIM_BOTH -> sql("BTRIM({0}, {1})");
            case REPLACE -> sql("REPLACE(" + EXACT + ", {1}::TEXT, {2}::TEXT)");
            case LIKE -> sql(EXACT + " LIKE {1} ESCAPE '!'");
            case YEAR, MONTH, DAY, HOUR, MINUTE -> sql("EXTRACT(" + function + " FROM " + inUtc(call) + ")::INTEGER");
            case DAY_OF_YEAR -> sql("EXTRACT(DOY FROM " + inUtc(call) + ")::INTEGER");
            case SECOND -> sql("FLOOR(EXTRACT(SECOND FROM " + inUtc(call) + "))::INTEGER");
            case DATE_OF -> sql("CAST(" + inUtc(call) + " AS DATE)");
            case PLUS_DAYS -> sql("{0} + " + Days.daysInRange(end -> end + " - {0}"));
            case PLUS_SECONDS ->
                sql("{0} + INTERVAL '1 second' * " + Days.secondsInRange("FLOOR(EXTRACT(EPOCH FROM {0}))"));
            case DAYS_BETWEEN -> sql("{0} - {1}");
        };
    }

    private static Spelling arithmetic(Calculation function, Signature call) {
        Type.Scalar target = call.target();
        if (target instanceof Type.Decimal) {
            return Arithmetic.ofDecimals(function, call, Arithmetic.plain(function));
        }
        if (target == Type.Simple.DOUBLE) {
            return sql(
                    switch (function) {
                        case MULTIPLY -> PRODUCT;
                        case DIVIDE -> QUOTIENT;
                        default -> Arithmetic.sumOfDoubles(function);
                    });
        }
        return sql(
                function == Calculation.DIVIDE
                        ? "CAST({0} AS {type}) / " + Arithmetic.divisor(target)
                        : Arithmetic.narrowed(
                                Arithmetic.widened(function, target == Type.Simple.INT ? "BIGINT" : "NUMERIC"),
                                target));
    }

    private static String inUtc(Signature call) {
        return call.source() == Type.Simple.TIMESTAMP ? "{0} AT TIME ZONE 'UTC'" : "{0}";
    }
}
