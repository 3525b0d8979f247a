package dev.pipefold.internal.dialects.engine.sqlite;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.dialects.spec.TypeNames;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.regex.Pattern;

/** How SQLite stores each type. A column's type name only picks its affinity, which may turn text into a number. */
final class SqliteTypes {
    private static final TypeNames NAMES = new TypeNames(
            SqliteTypes::simple,
            "DECIMAL TEXT",
            1000,
            sql("DECIMAL TEXT"),
            element -> sql("TEXT"),
            (key, value) -> sql("TEXT"));
    private static final Pattern INTEGER_AFFINITY = Pattern.compile("(?i)INT");
    private static final Pattern KEEPS_TEXT = Pattern.compile("(?is)(?!.*INT).*(CHAR|CLOB|TEXT|BLOB).*|any");
    private static final String MISFIT = Template.apply(SqliteFunctions.FAIL, "{1} || substr(quote({0}), 1, 200)");

    private SqliteTypes() {}

    private static String simple(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INT4";
            case LONG -> "BIGINT";
            case FLOAT -> "FLOAT4";
            case DOUBLE -> "DOUBLE";
            case BYTES -> "BLOB";
            case STRING -> "TEXT";
            case DATE -> "DATE";
            case TIME -> "TIME";
            case TIMESTAMP -> "TIMESTAMPTZ";
            case DATETIME -> "DATETIME";
        };
    }

    /** A native type holds text, so its name gets the word that keeps text as it is. */
    static Spelling column(Type.Scalar type) {
        Spelling name = NAMES.of(type);
        if (!(type instanceof Type.Native other) || name instanceof Spelling.Refused) {
            return name;
        }
        if (INTEGER_AFFINITY.matcher(other.name()).find() || !other.name().matches("[\\w ]+(\\([\\d, ]+\\))?")) {
            return Spelling.refused(
                    "a column of type " + other.name() + " would not keep its text. Convert the field to string");
        }
        return sql(other.name().replaceFirst("^[\\w ]*\\w", "$0 TEXT"));
    }

    static String storageClass(Type.Scalar type) {
        if (type == Type.Simple.BOOLEAN || Types.isInteger(type)) {
            return "INTEGER";
        }
        return Types.isFloating(type) ? "REAL" : type == Type.Simple.BYTES ? "BLOB" : "TEXT";
    }

    static String cast(Type.Scalar source, Type.Scalar target) {
        if (target instanceof Type.Native other) {
            return KEEPS_TEXT.matcher(other.name()).matches()
                    ? "CAST({0} AS TEXT)"
                    : Template.compose(
                            """
          CASE
            WHEN {0} = CAST({0} AS NUMERIC) AND CAST(CAST({0} AS NUMERIC) AS TEXT) <> {0}
            THEN <fail>
            ELSE {0}
          END""",
                            "fail",
                            Template.apply(
                                    SqliteFunctions.FAIL,
                                    "'a column that is not TEXT would change this text into a number: ' || {0}"));
        }
        if (source.equals(target)) {
            return "CAST({0} AS {type})";
        }
        if (target instanceof Type.Decimal decimal) {
            return SqliteDecimals.rescale(decimal);
        }
        // Just past the least long, the number that a decimal is compared as still looks in range.
        return source instanceof Type.Decimal && target == Type.Simple.LONG
                ? "CASE WHEN CAST(CAST({0} AS INTEGER) AS TEXT) = {0} THEN CAST({0} AS INTEGER) END"
                : "CAST({0} AS {type})";
    }

    static String checked(Type.Scalar type) {
        if (type instanceof Type.Decimal decimal) {
            return parsed(SqliteDecimals.parse(decimal));
        }
        if (!(type instanceof Type.Simple simple)) {
            return unless("typeof({0}) = 'blob'", "CAST({0} AS TEXT)");
        }
        return switch (simple) {
            case BOOLEAN -> unless(isNot("integer") + " OR {0} NOT IN (0, 1)", "{0}");
            case INT -> unless(isNot("integer") + " OR {0} NOT " + Numbers.inRange(type), "{0}");
            case LONG -> unless(isNot("integer"), "{0}");
            case FLOAT -> unless(isNot("real") + " OR " + SqliteFloats.IS_NO_FLOAT, "{0}");
            case DOUBLE -> unless("typeof({0}) IN ('text', 'blob') OR {0} <> CAST({0} AS REAL)", "CAST({0} AS REAL)");
            case BYTES -> unless(isNot("blob"), "{0}");
            case STRING -> unless(isNot("text"), "{0}");
            case DATE, TIME, TIMESTAMP, DATETIME -> parsed(SqliteTimes.parse(type));
        };
    }

    private static String isNot(String storageClass) {
        return "typeof({0}) NOT IN ('" + storageClass + "', 'null')";
    }

    private static String unless(String isWrong, String value) {
        return "CASE WHEN " + isWrong + "\n  THEN " + MISFIT + "\n  ELSE " + value + "\nEND";
    }

    private static String parsed(String parse) {
        return Template.compose(Template.compose("""
        CASE WHEN {0} IS NOT NULL THEN coalesce(
          CASE WHEN typeof({0}) <> 'blob' THEN <parse> END,
          <misfit>
        ) END""", "misfit", MISFIT), "parse", parse);
    }
}
