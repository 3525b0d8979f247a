package dev.pipefold.internal.dialects.engine.spark;

import static dev.pipefold.internal.dialects.engine.spark.SparkTypes.TYPES;

import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.dialects.Inspecting;
import dev.pipefold.internal.dialects.Locking;
import dev.pipefold.internal.dialects.Naming;
import dev.pipefold.internal.dialects.Publishing;
import dev.pipefold.internal.dialects.Quirk;
import dev.pipefold.internal.dialects.Safeguards;
import dev.pipefold.internal.dialects.Statements;
import dev.pipefold.internal.dialects.Support;
import dev.pipefold.internal.dialects.Syntax;
import dev.pipefold.internal.dialects.Temporaries;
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
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Spark 4. A script sets nothing, since a Databricks warehouse refuses most settings; each template gives one answer with
 * ANSI mode on or off, and in any zone. A lambda names a value once, and no operand stands inside one, whose parameter
 * could hide a column.
 */
public final class SparkDialect implements Dialect {
    private static final String OWN_TABLE = "IDENTIFIER({table as text} || pipefold_run)";

    @Override
    public String name() {
        return "spark";
    }

    @Override
    public List<String> aliases() {
        return List.of("databricks");
    }

    @Override
    public Set<Quirk> quirks() {
        return Set.of();
    }

    @Override
    public Support support() {
        return new Support(
                Support.Level.EXECUTED,
                "Spark 4.3",
                List.of(
                        "Scripts ran in a local session on Parquet tables, and never on Databricks; run does not connect.",
                        "There are no transactions or locks: a failure while publishing leaves the earlier sinks written.",
                        "An upsert is a MERGE, which needs Delta or Iceberg; it was analyzed, but never ran, and fails on a collated key.",
                        "The built-in catalog takes only ASCII letters, digits and _ in a table's name.",
                        "A time is a STRING, such as 13:45:00.",
                        "A decimal needs a precision, of at most 38.",
                        "JSON with a repeated key is rejected.",
                        "Scripts need the defaults of spark.sql.parser.escapedStringLiterals and spark.sql.sources.partitionOverwriteMode.",
                        "A sum of wide decimals with nearly equal scales of 6 or more, such as decimal(38,9) and decimal(38,10), is refused."));
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of();
    }

    /** Variables are substituted even inside a quoted name, which has no escape for them. */
    @Override
    public Naming naming() {
        return new Naming(
                name -> '`' + name.replace("`", "``") + '`',
                Naming.Folding.KEPT,
                false,
                Naming.Longest.characters(255),
                Pattern.compile(Quoting.UNSENDABLE.pattern() + "|[$](?=[{])"),
                Keywords.of(name()),
                Set.of());
    }

    @Override
    public Tuning tuning() {
        return Tuning.NONE;
    }

    @Override
    public Limits limits() {
        return new Limits(32_768, 200, 100, 30);
    }

    @Override
    public Joining joins() {
        return new Joining(true, true, Joining.Lookup.ANY_EXPRESSION);
    }

    @Override
    public Syntax syntax() {
        return new Syntax(false, true, false, false, true, "INTERSECT", "EXCEPT");
    }

    /** A temporary view is computed again after a write, even if it is cached, so rows wait in real tables. A
     * session variable gives each run's tables names of their own, and temporary views lead to them.
     */
    @Override
    public Statements statements() {
        return new Statements(
                "Run it with spark-sql -f FILE, which stops at the first error.\nThrough SparkSession.sql, collect each result: a check that is not fetched does not run.",
                List.of("DECLARE OR REPLACE VARIABLE pipefold_run STRING DEFAULT '_' || LEFT(UUID(), 8)"),
                "",
                Rollback.NOTHING,
                new Locking.None(),
                new Temporaries(
                        Temporaries.Scope.SESSION,
                        "",
                        "CREATE TABLE {table} {columns}",
                        List.of(
                                "CREATE TABLE " + OWN_TABLE + " AS\n{query}",
                                "CREATE OR REPLACE TEMPORARY VIEW {table} AS SELECT * FROM " + OWN_TABLE),
                        "DROP TABLE IF EXISTS " + OWN_TABLE),
                new Publishing(
                        CommonStatements.CREATE_IF_MISSING,
                        "",
                        CommonStatements.DROP_TABLE,
                        "ALTER TABLE {table} RENAME TO {qualified}",
                        List.of("INSERT OVERWRITE {table} {columns}\n{query}"),
                        CommonStatements.INSERT,
                        CommonStatements.BY_MERGE,
                        // Unlike OR REPLACE, this keeps the view's comment, properties and grants.
                        List.of(
                                "CREATE VIEW IF NOT EXISTS {table} AS SELECT 1 AS unset",
                                "ALTER VIEW {table} AS\n{query}"),
                        CommonStatements.DROP_VIEW),
                Inspecting.withLimit("EXPLAIN {query}", ""),
                Pattern.compile("(?s)\\[USER_RAISED_EXCEPTION] pipefold: (.*) SQLSTATE: P0001"));
    }

    /** Versions disagree on a doubled quote. An escaped brace keeps a variable from being substituted. */
    @Override
    public String stringLiteral(String text) {
        String quoted = Quoting.backslashEscaped(text, "\\u");
        return "'"
                + quoted.substring(1, quoted.length() - 1).replace("''", "\\'").replace("${", "$\\u007B") + "'";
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
        return SparkCalculations.of(function, call);
    }

    @Override
    public Spelling aggregation(Aggregation function, Signature call) {
        return SparkAggregations.of(function, call);
    }

    @Override
    public Spelling function(Fn function, Signature call) {
        return SparkFunctions.of(function, call);
    }

    @Override
    public Safeguards safeguards() {
        return new Safeguards(null, null, null, Safeguards.Views.CHANGED_IN_PLACE, new Safeguards.ByValue("""
                    TYPEOF({0}) <> TYPEOF({1}) AND CAST({0} AS STRING)
                      RLIKE '[.][0-9]{' || COALESCE(NULLIF(REGEXP_EXTRACT(TYPEOF({1}), '([0-9]+)[)]'), ''), IF(TYPEOF({1}) RLIKE 'time|string', '6', '0')) || '}0*[1-9]'"""), null);
    }
}
