package dev.pipefold.internal.dialects.engine.clickhouse;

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
import java.util.Set;
import java.util.regex.Pattern;

/** ClickHouse 26.7. Its HTTP interface keeps no session, so a run has neither settings nor temporary tables. */
public final class ClickHouseDialect implements Dialect {

    private static final String ENGINE = "ENGINE = MergeTree ORDER BY ()";

    /** Without the setting, a null for a column that cannot hold one becomes the column's default. */
    private static final String INSERT = "INSERT INTO {table} {columns}\nSETTINGS insert_null_as_default = 0\n{query}";

    /** The copy of a table that keeps its rows elsewhere, as a Distributed one does, has the same rows, and would only add to them. */
    private static final List<String> FILL_A_COPY_AND_EXCHANGE = List.of(
            "CREATE TABLE {spare} AS {table}",
            "SELECT throwIf(COUNT(*) > 0, 'only a table that holds its own rows can be replaced') FROM {spare}",
            INSERT.replace("{table}", "{spare}"),
            "EXCHANGE TABLES {spare} AND {table}");

    /** CREATE OR REPLACE VIEW would also replace a table of that name, and lose its rows. */
    private static final List<String> DROP_AND_CREATE_VIEW =
            List.of(CommonStatements.DROP_VIEW, "CREATE VIEW {table} {options}AS\n{query}");

    @Override
    public String name() {
        return "clickhouse";
    }

    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public Set<Quirk> quirks() {
        return Set.of(
                Quirk.MAX_SKIPS_NAN,
                Quirk.QUALIFIES_JOINED_NAMES,
                Quirk.NAN_IS_UNORDERED,
                Quirk.SORTS_NAN_LAST,
                Quirk.COMPARISONS_ARE_NUMBERS);
    }

    @Override
    public Support support() {
        return new Support(
                Support.Level.EXECUTED,
                "ClickHouse 26.7",
                List.of(
                        "No upsert or update, and no transaction: each table is published by itself.",
                        "A date outside the years 1900 to 2299 fails the run if it comes from a file or from text. So does a null array or map.",
                        "A column holds bytes or datetimes only if its comment is 'bytes' or 'datetime', as in the tables that a run creates.",
                        "A decimal needs a precision, of at most 76.",
                        "Its driver turns line breaks in error messages into spaces.",
                        "The server's limit of 256 KiB for a statement applies.",
                        "Parsing floats is exact only while precise_float_parsing is on, as it is by default.",
                        "A decimal calculation whose exact result may need more than 76 digits is refused."));
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:clickhouse:", "jdbc:ch:");
    }

    /** A table's name becomes a file's, with room for a suffix. */
    @Override
    public Naming naming() {
        return new Naming(
                name -> Quoting.doubleQuoted(escaped(name)),
                Naming.Folding.KEPT,
                true,
                Naming.Longest.bytes(190),
                Quoting.UNSENDABLE,
                Keywords.of(name()),
                Set.of("_row_exists", "_block_number", "_block_offset"));
    }

    @Override
    public Tuning tuning() {
        return Tuning.NONE;
    }

    @Override
    public Limits limits() {
        return new Limits(10_000, 100, 60, 20);
    }

    @Override
    public Joining joins() {
        return new Joining(true, false, Joining.Lookup.SOME_EXPRESSION);
    }

    @Override
    public Syntax syntax() {
        return new Syntax(false, true, true, false, true, "INTERSECT DISTINCT", "EXCEPT DISTINCT");
    }

    @Override
    public Statements statements() {
        return statements(Temporaries.Scope.SCHEMA, "TABLE");
    }

    /** The client keeps a session, whose tables no other run sees. */
    @Override
    public Statements printedStatements() {
        return statements(Temporaries.Scope.SESSION, "TEMPORARY TABLE");
    }

    @Override
    public Safeguards safeguards() {
        return new Safeguards(null, null, """
            FROM system.tables
            WHERE database = COALESCE({schema}, currentDatabase()) AND name = {name} AND (comment <> '' OR match(create_table_query, 'SQL SECURITY (DEFINER|NONE)'))""", Safeguards.Views.MADE_ANEW, new Safeguards.ByCatalog("""
                    SELECT LOWER(name) AS column_name,
                      multiIf(match(type, 'Float32'), -2, match(type, 'Float64'), -1, match(type, 'Date(32)?([)]|$)'), 0, toInt32(COALESCE(numeric_scale, datetime_precision))) AS digits
                    FROM system.columns
                    WHERE database = COALESCE({schema}, currentDatabase()) AND table = {name}"""), null);
    }

    private static Statements statements(Temporaries.Scope scope, String table) {
        return new Statements(
                "Run it with clickhouse-client --queries-file FILE, which stops at the first error.",
                List.of(),
                "",
                Rollback.NOTHING,
                new Locking.None(),
                new Temporaries(
                        scope,
                        "",
                        "CREATE " + table + " {table} {columns}\n" + ENGINE,
                        List.of("CREATE " + table + " {table} " + ENGINE + " AS\n{query}"),
                        "DROP " + table + " IF EXISTS {table}"),
                new Publishing(
                        CommonStatements.CREATE_IF_MISSING + "\n" + ENGINE,
                        "",
                        CommonStatements.DROP_TABLE,
                        "RENAME TABLE {table} TO {qualified}",
                        FILL_A_COPY_AND_EXCHANGE,
                        INSERT,
                        new Upserts.Refused(
                                "it has no MERGE, and no transaction to hold an update and an insert. Append to a ReplacingMergeTree table, or use mode replace"),
                        DROP_AND_CREATE_VIEW,
                        CommonStatements.DROP_VIEW),
                Inspecting.withOuterLimit("EXPLAIN {query}", ""),
                Pattern.compile("(?s)LITERAL from pipefold: (.*?) because literal ! is expected"));
    }

    @Override
    public String stringLiteral(String text) {
        return Quoting.singleQuoted(escaped(text));
    }

    /** Names and literals have the same escapes, which stand for bytes. */
    private static String escaped(String text) {
        StringBuilder escaped = new StringBuilder();
        for (char character : text.replace("\\", "\\\\").toCharArray()) {
            if (Quoting.isUnprintable(character)) {
                escaped.append(HexFormat.of()
                        .withPrefix("\\x")
                        .withUpperCase()
                        .formatHex(String.valueOf(character).getBytes(StandardCharsets.UTF_8)));
            } else {
                escaped.append(character);
            }
        }
        return escaped.toString();
    }

    @Override
    public Spelling columnType(Type.Scalar type) {
        return ClickHouseTypes.column(type);
    }

    @Override
    public Spelling castType(Type.Scalar type) {
        return ClickHouseTypes.nullable(type);
    }

    @Override
    public Spelling calculation(Calculation function, Signature call) {
        return ClickHouseCalculations.of(function, call);
    }

    @Override
    public Spelling aggregation(Aggregation function, Signature call) {
        return ClickHouseAggregations.of(function, call);
    }

    @Override
    public Spelling function(Fn function, Signature call) {
        return ClickHouseFunctions.of(function, call);
    }
}
