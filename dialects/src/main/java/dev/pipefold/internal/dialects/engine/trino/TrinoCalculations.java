package dev.pipefold.internal.dialects.engine.trino;

import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.Days;
import dev.pipefold.internal.dialects.engine.common.DecimalOperation;
import dev.pipefold.internal.dialects.engine.common.Letters;
import dev.pipefold.internal.dialects.engine.common.Literals;
import dev.pipefold.internal.dialects.engine.common.Operation;
import dev.pipefold.internal.dialects.engine.common.Quoting;
import dev.pipefold.internal.dialects.engine.common.SimpleCaseMapping;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** Users' expressions on Trino. The first operand of integer arithmetic is cast, since its column may be narrower. */
final class TrinoCalculations {
    private static final String TYPED = "CAST({0} AS {type})";

    private static final SimpleCaseMapping CASES = new SimpleCaseMapping(
            "{0}",
            (text, letters) -> "REGEXP_LIKE(" + text + ", '" + letters + "')",
            TrinoFunctions.FAIL.replace("{0}", "{1} || SUBSTR({0}, 1, 200)"),
            Quoting::singleQuoted);

    private TrinoCalculations() {}

    static Spelling of(Calculation function, Signature call) {
        boolean ofDoubles = call.target() == Type.Simple.DOUBLE;
        return switch (function) {
            case LITERAL ->
                sql(
                        call.target() == Type.Simple.TIMESTAMP || call.target() == Type.Simple.DATETIME
                                ? "CAST(REPLACE({0}, 'T', ' ') AS {type})"
                                : Literals.standard(call.target()));
            case ADD, SUBTRACT, MULTIPLY -> {
                if (call.target() instanceof Type.Decimal) {
                    yield DecimalOperation.spell(function, call, TrinoCalculations::ofDecimals);
                }
                yield sql(
                        ofDoubles
                                ? Arithmetic.ifFinite(function, "IS_FINITE(#)")
                                : "TRY(" + Operation.infix(function, TYPED, "{1}") + ")");
            }
            case DIVIDE ->
                sql(
                        ofDoubles
                                ? Operation.onlyIf("{0} / {1}", "IS_FINITE({1}) AND IS_FINITE(#)")
                                : "TRY(" + TYPED + " / {1})");
            case WHOLE_QUOTIENT -> sql(Arithmetic.WHOLE_QUOTIENT);
            case REMAINDER -> sql("{0} % NULLIF({1}, 0)");
            case FLOOR -> sql(Arithmetic.floor(call));
            case ROUND_DECIMAL -> sql(TYPED);
            case UPPER -> sql(CASES.withRecentTables(function));
            case LOWER -> sql("LOWER(" + Letters.expanded(function, "{0}", Quoting::singleQuoted) + ")");
            case CHARACTERS -> asInt("LENGTH({0})");
            case SUBSTRING -> sql("SUBSTR({*, })");
            case POSITION -> asInt("STRPOS({0}, {1})");
            case TRIM_START -> sql("LTRIM({0}, {1})");
            case TRIM_END -> sql("RTRIM({0}, {1})");
            case TRIM_BOTH -> sql("TRIM({0}, {1})");
            case REPLACE -> sql("REPLACE({0}, {1}, {2})");
            case LIKE -> sql("{0} LIKE {1} ESCAPE '!'");
            case YEAR, MONTH, DAY, DAY_OF_YEAR, HOUR, MINUTE, SECOND -> asInt(function + "(" + local(call) + ")");
            case DATE_OF -> sql("CAST(" + local(call) + " AS DATE)");
            case PLUS_DAYS ->
                sql("DATE_ADD('day', " + Days.daysInRange(end -> "DATE_DIFF('day', {0}, " + end + ")") + ", {0})");
            case PLUS_SECONDS ->
                sql(Operation.onlyIf(
                        "DATE_ADD('second', " + Operation.SOME_SECONDS + ", " + local(call) + ")",
                        "YEAR(#) BETWEEN 1 AND 9999"));
            case DAYS_BETWEEN -> asInt("DATE_DIFF('day', {1}, {0})");
        };
    }

    /** Past 38 digits the operators round. They never round integers, or two terms of one type. */
    private static Spelling ofDecimals(DecimalOperation operation) {
        if (operation.keepsScale()) {
            String result = "CAST(" + operation.of("{0}", "{1}") + " AS {type})";
            return sql(operation.alwaysFits() ? result : "TRY(" + result + ")");
        }
        if (operation.isProduct()) {
            return sql("TRY(CAST(CAST(\n  " + unscaled("{0}", operation.left()) + "\n    * "
                    + unscaled("{1}", operation.right()) + "\n  AS VARCHAR) || 'E-" + operation.scale()
                    + "' AS {type}))");
        }
        String sum = operation.inTerms(
                term -> DecimalOperation.cast(term, operation.working()),
                function -> (left, right) -> Operation.infix(function, left, right),
                (operand, type) -> "CAST(" + operand + " AS " + type + ") * 0.5");
        return operation.ifHalvesAreExact("TRY(CAST(" + sum + " AS {type}))");
    }

    private static String unscaled(String decimal, Type.Decimal type) {
        return "CAST(REPLACE(CAST(" + DecimalOperation.cast(decimal, type) + " AS VARCHAR), '.') AS DECIMAL(38, 0))";
    }

    private static String local(Signature call) {
        return call.source() == Type.Simple.TIMESTAMP ? "AT_TIMEZONE({0}, 'UTC')" : "{0}";
    }

    private static Spelling asInt(String bigint) {
        return sql("CAST(" + bigint + " AS INTEGER)");
    }
}
