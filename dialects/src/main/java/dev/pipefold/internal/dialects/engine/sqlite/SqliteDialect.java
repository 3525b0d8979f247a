package dev.pipefold.internal.dialects.engine.sqlite;

import static dev.pipefold.internal.planner.engine.Spelling.sql;

import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.dialects.Enlisting;
import dev.pipefold.internal.dialects.Inspecting;
import dev.pipefold.internal.dialects.Locking;
import dev.pipefold.internal.dialects.LooseTypes;
import dev.pipefold.internal.dialects.Naming;
import dev.pipefold.internal.dialects.Publishing;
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
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** SQLite 3.54, with its built-in functions only, so that a script also runs in the sqlite3 shell. */
public final class SqliteDialect implements Dialect, LooseTypes {
    /** A bad JSON path is the one error that quotes a text. The random number keeps it from being raised ahead of any row. */
    static final String FAIL = "json_extract(random(), 'pipefold: ' || {0})";

    /** Only in UTF-8 do strings order by code point, and cast to the right bytes. */
    private static final String REQUIRE_UTF8 =
            "SELECT " + FAIL.replace("{0}", "'the database is in ' || encoding || ', but must be in UTF-8'")
                    + "\nFROM pragma_encoding WHERE encoding <> 'UTF-8'";

    @Override
    public String name() {
        return "sqlite";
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
    public Optional<LooseTypes> looseTypes() {
        return Optional.of(this);
    }

    @Override
    public Support support() {
        return new Support(
                Support.Level.EXECUTED,
                "SQLite 3.54, with its math functions, on a UTF-8 database",
                List.of(
                        "NaN fails the run, and -0.0 is stored as 0.0.",
                        "Each stored value is checked as it is read; one that is not of its field's type fails the run.",
                        "Decimals, dates and times are stored as text, and a bare decimal drops trailing zeros.",
                        "An upsert fails if the table holds a date, time or decimal key in another form than Pipefold writes.",
                        "UPPER and LOWER know Latin-1, Latin Extended-A, Greek and Cyrillic, and fail the run on other letters with case.",
                        "A view with a concat aggregate makes the file unreadable to SQLite before 3.44.",
                        "Measuring, cutting or matching text that holds a NUL fails the run.",
                        "A computed column of a query or a view needs a schema or a CAST."));
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:sqlite:");
    }

    /** An unknown name in double quotes would be read as a string. A column named true or false would take over the literal. */
    @Override
    public Naming naming() {
        return new Naming(
                name -> "`" + name.replace("`", "``") + "`",
                Naming.Folding.KEPT,
                false,
                Naming.Longest.bytes(100_000),
                Quoting.UNSENDABLE,
                Keywords.of(name()),
                Set.of("true", "false"));
    }

    /** Nested queries add up towards an expression's greatest depth, which is 1,000. */
    @Override
    public Tuning tuning() {
        return Tuning.NONE;
    }

    @Override
    public Limits limits() {
        return new Limits(2_000, 500, 600, 20);
    }

    /** Its FULL JOIN builds no index. */
    @Override
    public Joining joins() {
        return new Joining(false, true, Joining.Lookup.COLUMN);
    }

    /** A CTE that is read twice is computed once, but expanded twice. */
    @Override
    public Syntax syntax() {
        return new Syntax(false, true, false, false, true, "INTERSECT", "EXCEPT");
    }

    @Override
    public Statements statements() {
        return new Statements(
                "Run it with sqlite3 -bail -cmd '.timeout 30000', which stops at the first error and waits for another writer.",
                List.of(REQUIRE_UTF8),
                "BEGIN IMMEDIATE",
                Rollback.ROWS_AND_DDL,
                new Locking.None(),
                new Temporaries(
                        Temporaries.Scope.SESSION,
                        "",
                        "CREATE TEMPORARY TABLE {table} {columns}",
                        List.of("CREATE TEMPORARY TABLE {table} AS\n{query}"),
                        "DROP TABLE IF EXISTS temp.{table}"),
                new Publishing(
                        CommonStatements.CREATE_IF_MISSING,
                        CommonStatements.PRIMARY_KEY,
                        CommonStatements.DROP_TABLE,
                        CommonStatements.RENAME,
                        CommonStatements.DELETE_AND_INSERT,
                        CommonStatements.INSERT,
                        new Upserts.InTwoSteps(CommonStatements.UPDATE_FROM, CommonStatements.INSERT_UNMATCHED),
                        List.of(CommonStatements.DROP_VIEW, "CREATE VIEW {table} AS\n{query}"),
                        CommonStatements.DROP_VIEW),
                Inspecting.withLimit("EXPLAIN QUERY PLAN {query}", ""),
                Pattern.compile("(?s)bad JSON path: 'pipefold: (.*)'\\)\\z"));
    }

    @Override
    public String raisedText(String quoted) {
        return quoted.replace("''", "'");
    }

    /** There are no escapes, so what cannot be printed is spelled as bytes. */
    @Override
    public String stringLiteral(String text) {
        if (Quoting.isPrintable(text)) {
            return Quoting.singleQuoted(text);
        }
        return "CAST(X'" + HexFormat.of().withUpperCase().formatHex(text.getBytes(StandardCharsets.UTF_8))
                + "' AS TEXT)";
    }

    @Override
    public Spelling columnType(Type.Scalar type) {
        return SqliteTypes.column(type);
    }

    @Override
    public Spelling castType(Type.Scalar type) {
        return sql(SqliteTypes.storageClass(type));
    }

    @Override
    public String checked(Type.Scalar type) {
        return SqliteTypes.checked(type);
    }

    @Override
    public String fence() {
        return "LIMIT -1 OFFSET 0";
    }

    @Override
    public String decimalOrder() {
        return SqliteDecimals.ORDER;
    }

    @Override
    public String fromDecimalOrder() {
        return SqliteDecimals.FROM_ORDER;
    }

    @Override
    public String shortestDecimal() {
        return SqliteDecimals.rescale(Type.Decimal.BARE);
    }

    @Override
    public String asNumber() {
        return "CAST({0} AS NUMERIC)";
    }

    @Override
    public Spelling calculation(Calculation function, Signature call) {
        return SqliteCalculations.of(function, call);
    }

    @Override
    public Spelling aggregation(Aggregation function, Signature call) {
        return SqliteAggregations.of(function, call);
    }

    @Override
    public Spelling function(Fn function, Signature call) {
        return SqliteFunctions.of(function, call);
    }

    @Override
    public Optional<Enlisting> enlisting() {
        return Optional.of(
                new Enlisting(true, statements().locking(), statements().temporaries()));
    }

    @Override
    public Safeguards safeguards() {
        return new Safeguards(
                new Safeguards.Cascades(
                        "{name}",
                        "'replace would change table ' || child.name || ' through its foreign key ' || link.`from` || '; use upsert'",
                        """
                    FROM pragma_foreign_keys, sqlite_schema child, pragma_foreign_key_list(child.name) link
                    WHERE foreign_keys AND child.type = 'table' AND link.on_delete NOT IN ('NO ACTION', 'RESTRICT')
                      AND link.`table` COLLATE NOCASE IN ({tables})
                      AND child.name COLLATE NOCASE NOT IN ({tables})"""),
                "FROM {table}",
                "FROM sqlite_schema\nWHERE type = 'trigger' AND tbl_name = {name} COLLATE NOCASE",
                Safeguards.Views.MADE_ANEW,
                null,
                null);
    }
}
