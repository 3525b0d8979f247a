package dev.pipefold.internal.dialects.engine.sqlite;

import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Arithmetic;
import dev.pipefold.internal.dialects.engine.common.Days;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** SQLite's arithmetic raises no error: an integer that overflows becomes a double, and NaN or a division by zero is null. */
final class SqliteCalculations {
    private static final int LENGTH_OF_DATE_AND_SPACE = 11;

    private SqliteCalculations() {}

    static Spelling of(Calculation function, Signature call) {
        return switch (function) {
            case LITERAL -> sql(literal(call.target()));
            case ADD, SUBTRACT, MULTIPLY, DIVIDE -> arithmetic(function, call);
            case WHOLE_QUOTIENT -> sql(SqliteArithmetic.quotient());
            case REMAINDER -> sql("{0} % {1}");
            case FLOOR -> sql(call.target() instanceof Type.Decimal ? SqliteArithmetic.floor(call) : "floor({0})");
            case ROUND_DECIMAL -> sql(SqliteArithmetic.round(call));
            case UPPER, LOWER -> sql(withoutNul(SqliteLetters.changeCase(function)));
            case CHARACTERS -> sql(withoutNul("length({0})"));
            case SUBSTRING -> sql(withoutNul("substr({*, })"));
            case POSITION -> sql("instr({0}, {1})");
            case TRIM_START -> sql("ltrim({0}, {1})");
            case TRIM_END -> sql("rtrim({0}, {1})");
            case TRIM_BOTH -> sql("trim({0}, {1})");
            case REPLACE -> sql("replace({0}, {1}, {2})");
            case LIKE -> sql(withoutNul("{0} GLOB {2}"));
            case YEAR -> digits(1, 4);
            case MONTH -> digits(6, 2);
            case DAY -> digits(9, 2);
            case DAY_OF_YEAR -> sql("CAST(strftime('%j', substr({0}, 1, 10)) AS INTEGER)");
            case HOUR -> ofClock(call, 1);
            case MINUTE -> ofClock(call, 4);
            case SECOND -> ofClock(call, 7);
            case DATE_OF -> sql("substr({0}, 1, 10)");
            case PLUS_DAYS -> sql(ifInRange("date", "unixepoch({0}) + 86400 * {1}"));
            // The engine's own functions round to milliseconds, so the fraction and the zone go around them.
            case PLUS_SECONDS ->
                sql(ifInRange("datetime", "unixepoch(substr({0}, 1, 19)) + {1}") + " || substr({0}, 20)");
            case DAYS_BETWEEN -> sql("CAST(julianday({0}) - julianday({1}) AS INTEGER)");
        };
    }

    /** These functions would take a NUL for the end of the text. */
    private static String withoutNul(String function) {
        return "iif(instr({0}, char(0)), "
                + SqliteDialect.FAIL.replace("{0}", "'SQLite cannot measure, cut or match text that holds NUL'")
                + ",\n  " + function + ")";
    }

    private static String literal(Type.Scalar type) {
        return switch (type instanceof Type.Simple simple ? simple : Type.Simple.STRING) {
            case DOUBLE -> "{0 as number}";
            case DATETIME -> "replace({0}, 'T', ' ')";
            case TIMESTAMP -> "replace(replace({0}, 'T', ' '), 'Z', '+00:00')";
            default -> "{0}";
        };
    }

    private static Spelling arithmetic(Calculation function, Signature call) {
        if (call.target() instanceof Type.Decimal) {
            return SqliteArithmetic.of(function, call);
        }
        if (call.target() == Type.Simple.DOUBLE) {
            return sql(Arithmetic.ifFinite(function, "abs(#) < " + SqliteFloats.INFINITY));
        }
        String fits =
                call.target() == Type.Simple.INT ? "# " + Numbers.inRange(call.target()) : "typeof(#) = 'integer'";
        return sql(("CASE WHEN " + fits + " THEN # END").replace("#", Arithmetic.plain(function)));
    }

    private static Spelling ofClock(Signature call, int position) {
        return digits(position + (call.source() == Type.Simple.TIME ? 0 : LENGTH_OF_DATE_AND_SPACE), 2);
    }

    private static Spelling digits(int position, int count) {
        return sql("CAST(substr({0}, " + position + ", " + count + ") AS INTEGER)");
    }

    private static String ifInRange(String function, String seconds) {
        return "CASE WHEN %1$s BETWEEN %2$s AND %3$s\n  THEN %4$s(%1$s, 'unixepoch') END"
                .formatted(seconds, Days.FIRST_SECOND, Days.LAST_SECOND, function);
    }
}
