package dev.pipefold.internal.dialects.engine.duckdb;

import static dev.pipefold.internal.dialects.engine.duckdb.DuckDbTypes.TYPES;

import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.dialects.Enlisting;
import dev.pipefold.internal.dialects.Inspecting;
import dev.pipefold.internal.dialects.Locking;
import dev.pipefold.internal.dialects.Naming;
import dev.pipefold.internal.dialects.Quirk;
import dev.pipefold.internal.dialects.Safeguards;
import dev.pipefold.internal.dialects.Statements;
import dev.pipefold.internal.dialects.Support;
import dev.pipefold.internal.dialects.Syntax;
import dev.pipefold.internal.dialects.Temporaries;
import dev.pipefold.internal.dialects.Upserts;
import dev.pipefold.internal.dialects.engine.common.CommonStatements;
import dev.pipefold.internal.dialects.engine.common.Keywords;
import dev.pipefold.internal.dialects.engine.common.Quoting;
import dev.pipefold.internal.planner.engine.Aggregation;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Joining;
import dev.pipefold.internal.planner.engine.Limits;
import dev.pipefold.internal.planner.engine.Rollback;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.engine.Tuning;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** DuckDB 2.0. */
public final class DuckDbDialect implements Dialect {

    @Override
    public String name() {
        return "duckdb";
    }

    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public Set<Quirk> quirks() {
        return Set.of();
    }

    @Override
    public Support support() {
        return new Support(
                Support.Level.EXECUTED,
                "DuckDB 2.0",
                List.of(
                        "A decimal needs a precision, of at most 38.",
                        "A sum of two decimals is a fault if an operand needs more than 38 digits at the sum's scale.",
                        "UPPER fails the run on a rare letter whose capital is several letters, such as a ligature.",
                        "JSON with a trailing comma or a bare NaN counts as well-formed.",
                        "Its driver garbles emoji in error messages, but not in rows."));
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:duckdb:");
    }

    @Override
    public Naming naming() {
        return new Naming(
                Quoting::doubleQuoted,
                Naming.Folding.KEPT,
                false,
                Naming.Longest.bytes(65_535),
                Quoting.UNSENDABLE,
                Keywords.of(name()),
                Set.of());
    }

    @Override
    public Tuning tuning() {
        return new Tuning(100, Tuning.Intersects.JOIN_TO_SMALLEST, true, true);
    }

    @Override
    public Limits limits() {
        return new Limits(65_535, 200, 60, 40);
    }

    @Override
    public Joining joins() {
        return new Joining(true, true, Joining.Lookup.ANY_EXPRESSION);
    }

    @Override
    public Syntax syntax() {
        return new Syntax(true, true, false, false, true, "INTERSECT", "EXCEPT");
    }

    @Override
    public Statements statements() {
        return new Statements(
                "Run it with duckdb -bail DATABASE < FILE, which stops at the first error.",
                List.of("SET TimeZone = 'UTC'"),
                "BEGIN TRANSACTION",
                Rollback.ROWS_AND_DDL,
                new Locking.None(),
                new Temporaries(
                        Temporaries.Scope.SESSION,
                        "",
                        "CREATE TEMPORARY TABLE {table} {columns}",
                        List.of("CREATE TEMPORARY TABLE {table} AS\n{query}"),
                        "DROP TABLE IF EXISTS temp.main.{table}"),
                CommonStatements.publishing(
                        new Upserts.InTwoSteps(CommonStatements.UPDATE_FROM, CommonStatements.INSERT_UNMATCHED)),
                new Inspecting(
                        "EXPLAIN {query}",
                        "EXPLAIN ANALYZE {query}",
                        "{query}\nLIMIT {count}",
                        // One row of nulls, since a query over an empty table is planned as no work at all.
                        "SELECT no_rows.* FROM (SELECT 1) AS one_row LEFT JOIN (\n{query}\nLIMIT 0\n) AS no_rows ON TRUE"),
                Pattern.compile("(?s)Invalid Input Error: pipefold: (.*)"));
    }

    /** No escape gives every character, so an unprintable one is a call to CHR. */
    @Override
    public String stringLiteral(String text) {
        if (Quoting.isPrintable(text)) {
            return Quoting.singleQuoted(text);
        }
        StringJoiner parts = new StringJoiner(", ", "CONCAT(", ")");
        int start = 0;
        for (int at = 0; at <= text.length(); at++) {
            if (at < text.length() && !Quoting.isUnprintable(text.charAt(at))) {
                continue;
            }
            if (start < at) {
                parts.add(Quoting.singleQuoted(text.substring(start, at)));
            }
            if (at < text.length()) {
                parts.add("CHR(" + (int) text.charAt(at) + ")");
            }
            start = at + 1;
        }
        return parts.toString();
    }

    @Override
    public Spelling columnType(Type.Scalar type) {
        return TYPES.of(type);
    }

    @Override
    public Spelling castType(Type.Scalar type) {
        return TYPES.of(type);
    }

    @Override
    public Spelling calculation(Calculation function, Signature call) {
        return DuckDbCalculations.of(function, call);
    }

    @Override
    public Spelling aggregation(Aggregation function, Signature call) {
        return DuckDbAggregations.of(function, call);
    }

    @Override
    public Spelling function(Fn function, Signature call) {
        return DuckDbFunctions.of(function, call);
    }

    @Override
    public Optional<Enlisting> enlisting() {
        return Optional.of(
                new Enlisting(false, statements().locking(), statements().temporaries()));
    }

    /** Its foreign keys pass nothing on. */
    @Override
    public Safeguards safeguards() {
        return new Safeguards(null, null, """
            FROM (SELECT schema_name, view_name, comment FROM duckdb_views() UNION ALL SELECT schema_name, table_name, comment FROM duckdb_columns())
            WHERE schema_name = COALESCE({schema}, CURRENT_SCHEMA) AND LOWER(view_name) = LOWER({name}) AND comment IS NOT NULL""", Safeguards.Views.MADE_ANEW, new Safeguards.ByCatalog("""
                    SELECT LOWER(column_name) AS column_name,
                      CASE data_type WHEN 'FLOAT' THEN -2 WHEN 'DOUBLE' THEN -1 WHEN 'DATE' THEN 0 WHEN 'TIMESTAMP_S' THEN 0 WHEN 'TIMESTAMP_MS' THEN 3 ELSE numeric_scale END AS digits
                    FROM duckdb_columns()
                    WHERE schema_name = COALESCE({schema}, CURRENT_SCHEMA) AND LOWER(table_name) = LOWER({name})"""), null);
    }
}
