package dev.pipefold.internal.dialects.engine.redshift;

import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.Days;
import dev.pipefold.internal.dialects.engine.common.DecimalOperation;
import dev.pipefold.internal.dialects.engine.common.Operation;
import dev.pipefold.internal.dialects.engine.common.Quoting;
import dev.pipefold.internal.dialects.engine.common.SimpleCaseMapping;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Users' expressions on Redshift, which cannot catch an overflow, and so computes in a wider type. */
final class RedshiftCalculations {
    private static final String TEXT = "COLLATE({0}, 'case_sensitive')";
    private static final String SOUGHT = "COLLATE({1}, 'case_sensitive')";

    /** NaN is the greatest number. */
    private static final String IS_FINITE = "ABS(#) < CAST('Infinity' AS DOUBLE PRECISION)";

    private static final SimpleCaseMapping CASES = new SimpleCaseMapping(
            TEXT,
            (text, letters) -> text + " ~ '" + letters + "'",
            RedshiftFunctions.FAIL.replace("{0}", "{1} || LEFT({0}, 200)"),
            Quoting::singleQuoted);

    private static final String PLUS_SECONDS = """
            <local> + CASE
              WHEN {1} BETWEEN DATEDIFF(SECOND, <local>, TIMESTAMP '0001-01-01 00:00:00')
                AND DATEDIFF(SECOND, <local>, TIMESTAMP '9999-12-31 23:59:59') THEN {1}
            END * INTERVAL '1 SECOND'""";

    private RedshiftCalculations() {}

    static Spelling of(Calculation function, Signature call) {
        boolean ofDoubles = call.target() == Type.Simple.DOUBLE;
        return switch (function) {
            case LITERAL -> sql("CAST({0} AS {type})");
            case ADD, SUBTRACT, MULTIPLY ->
                call.target() instanceof Type.Decimal
                        ? DecimalOperation.spell(function, call, RedshiftCalculations::ofDecimals)
                        : sql(ofDoubles ? Arithmetic.ifFinite(function, IS_FINITE) : ofIntegers(function, call));
            case DIVIDE ->
                sql(
                        ofDoubles
                                ? Arithmetic.ifFinite(function, IS_FINITE)
                                : "CAST({0} AS {type}) / " + Arithmetic.divisor(call.target()));
            case WHOLE_QUOTIENT -> sql(Arithmetic.WHOLE_QUOTIENT);
            case REMAINDER -> sql(Operation.REMAINDER);
            case FLOOR -> sql(Arithmetic.floor(call));
            case ROUND_DECIMAL -> sql(Arithmetic.roundDecimal(call));
            case UPPER, LOWER -> sql(CASES.withAnyTables(function));
            case CHARACTERS -> sql("LENGTH({0})");
            case SUBSTRING -> sql("SUBSTRING({*, })");
            case POSITION ->
                sql("CASE WHEN OCTET_LENGTH({1}) = 0 AND {0} IS NOT NULL THEN 1\n  ELSE POSITION(" + SOUGHT + " IN "
                        + TEXT + ")\nEND");
            case TRIM_START -> sql("LTRIM(" + TEXT + ", {1})");
            case TRIM_END -> sql("RTRIM(" + TEXT + ", {1})");
            case TRIM_BOTH -> sql("BTRIM(" + TEXT + ", {1})");
            case REPLACE -> sql("REPLACE(" + TEXT + ", " + SOUGHT + ", COLLATE({2}, 'case_sensitive'))");
            // The dots make trailing spaces count.
            case LIKE -> sql("(" + TEXT + " || '.') LIKE ({1} || '.') ESCAPE '!'");
            case YEAR, MONTH, DAY, HOUR, MINUTE -> sql("EXTRACT(" + function + " FROM " + local(call) + ")");
            case DAY_OF_YEAR -> sql("EXTRACT(DOY FROM " + local(call) + ")");
            case SECOND -> sql("CAST(FLOOR(EXTRACT(SECOND FROM " + local(call) + ")) AS INTEGER)");
            case DATE_OF -> sql("CAST(" + local(call) + " AS DATE)");
            case PLUS_DAYS -> sql("{0} + " + Days.daysInRange(end -> end + " - {0}"));
            case PLUS_SECONDS -> {
                String sum = PLUS_SECONDS.replace("<local>", local(call));
                yield sql(call.source() == Type.Simple.TIMESTAMP ? "(" + sum + ") AT TIME ZONE 'UTC'" : sum);
            }
            case DAYS_BETWEEN -> sql("{0} - {1}");
        };
    }

    private static String ofIntegers(Calculation function, Signature call) {
        return Arithmetic.narrowed(Operation.widened(function, call), call.target());
    }

    private static Spelling ofDecimals(DecimalOperation operation) {
        String left = operation.alwaysFits() ? "{0}" : operation.guardedLeft("DOUBLE PRECISION");
        return sql("CAST(" + operation.of(left, "{1}") + " AS {type})");
    }

    private static String local(Signature call) {
        return call.source() == Type.Simple.TIMESTAMP ? "({0} AT TIME ZONE 'UTC')" : "{0}";
    }
}
