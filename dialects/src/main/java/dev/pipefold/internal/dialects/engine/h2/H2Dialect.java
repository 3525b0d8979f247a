package dev.pipefold.internal.dialects.engine.h2;

import static dev.pipefold.internal.dialects.engine.h2.H2Types.TYPES;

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
import java.util.regex.Pattern;

/** H2 2.5, in its regular mode. */
public final class H2Dialect implements Dialect {
    private static final String CREATE_LOCKS =
            "CREATE GLOBAL TEMPORARY TABLE IF NOT EXISTS pipefold_locks (id BIGINT PRIMARY KEY, run UUID)";
    private static final String LOCK = "MERGE INTO pipefold_locks KEY (id) VALUES ({key}, RANDOM_UUID())";

    @Override
    public String name() {
        return "h2";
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
                "H2 2.5, in its regular mode",
                List.of(
                        "-0.0 is stored as 0.0.",
                        "A bare decimal drops trailing zeros.",
                        "A json or variant union cannot have bytes.",
                        "A JSON number with leading zeros counts as well-formed.",
                        "DDL commits, so new tables and views are published just after the others."));
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:h2:");
    }

    @Override
    public Naming naming() {
        return new Naming(
                Quoting::doubleQuoted,
                Naming.Folding.UPPER,
                true,
                Naming.Longest.bytes(256),
                Quoting.UNSENDABLE,
                Keywords.of(name()),
                Set.of());
    }

    @Override
    public Tuning tuning() {
        return Tuning.NONE;
    }

    @Override
    public Limits limits() {
        return new Limits(16_384, 100, 100, 30);
    }

    @Override
    public Joining joins() {
        return new Joining(false, true, Joining.Lookup.UNIQUE_INDEX);
    }

    @Override
    public Syntax syntax() {
        return new Syntax(false, true, false, true, true, "INTERSECT", "EXCEPT");
    }

    @Override
    public Statements statements() {
        return new Statements(
                "Run it with org.h2.tools.RunScript, which stops at the first error unless given -continueOnError.",
                List.of("SET TIME ZONE 'UTC'"),
                "SET SESSION CHARACTERISTICS AS TRANSACTION ISOLATION LEVEL SNAPSHOT;\nBEGIN",
                Rollback.ROWS,
                // H2 has no statement to lock a table, so a run locks a row. This table is gone when the database
                // closes.
                new Locking.ByTransaction(CREATE_LOCKS, LOCK),
                new Temporaries(
                        Temporaries.Scope.SESSION,
                        "",
                        "CREATE LOCAL TEMPORARY TABLE {table} {columns} TRANSACTIONAL",
                        List.of("CREATE LOCAL TEMPORARY TABLE {table} TRANSACTIONAL AS\n{query}"),
                        "CREATE LOCAL TEMPORARY TABLE {table} (UNIQUE ({index})) TRANSACTIONAL AS\n{query}",
                        "DROP TABLE IF EXISTS {table}"),
                CommonStatements.publishing(
                        new Upserts.InTwoSteps(CommonStatements.MERGE_UPDATE, CommonStatements.INSERT_UNMATCHED)),
                Inspecting.withOuterLimit("EXPLAIN {query}", "EXPLAIN ANALYZE {query}"),
                Pattern.compile("(?s)pipefold: (.*?)(?:; SQL statement:\\n.*)? \\[0-\\d+]"));
    }

    @Override
    public String stringLiteral(String text) {
        return Quoting.isPrintable(text) ? Quoting.singleQuoted(text) : "U&" + Quoting.backslashEscaped(text, "\\");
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
        return H2Calculations.of(function, call);
    }

    @Override
    public Spelling aggregation(Aggregation function, Signature call) {
        return H2Aggregations.of(function, call);
    }

    @Override
    public Spelling function(Fn function, Signature call) {
        return H2Functions.of(function, call);
    }

    /** Dropping even a temporary table commits, so the end of the transaction drops them. */
    @Override
    public Optional<Enlisting> enlisting() {
        // Even with IF NOT EXISTS, the statement holds up all other DDL until the transaction ends.
        String createLocksOnce = """
    EXECUTE IMMEDIATE CASE WHEN EXISTS (
      SELECT 1 FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_SCHEMA = CURRENT_SCHEMA AND UPPER(TABLE_NAME) = 'PIPEFOLD_LOCKS'
    ) THEN 'DELETE FROM pipefold_locks WHERE FALSE' ELSE '%s TRANSACTIONAL' END""".formatted(CREATE_LOCKS);
        String ending = " ON COMMIT DROP TRANSACTIONAL";
        return Optional.of(new Enlisting(
                true,
                new Locking.ByTransaction(createLocksOnce, LOCK),
                new Temporaries(
                        Temporaries.Scope.SESSION,
                        "",
                        "CREATE LOCAL TEMPORARY TABLE {table} {columns}" + ending,
                        List.of("CREATE LOCAL TEMPORARY TABLE {table}" + ending + " AS\n{query}"),
                        "CREATE LOCAL TEMPORARY TABLE {table} (UNIQUE ({index}))" + ending + " AS\n{query}",
                        "")));
    }

    @Override
    public Safeguards safeguards() {
        return new Safeguards(
                new Safeguards.Cascades(
                        "(COALESCE({schema}, CURRENT_SCHEMA), {name})",
                        "'replace would change table ' || child.table_name || ' through foreign key ' || child.constraint_name || '; use upsert'",
                        """
                    FROM information_schema.referential_constraints link
                    JOIN information_schema.table_constraints child
                      ON (child.constraint_schema, child.constraint_name) = (link.constraint_schema, link.constraint_name)
                    JOIN information_schema.table_constraints parent
                      ON (parent.constraint_schema, parent.constraint_name) = (link.unique_constraint_schema, link.unique_constraint_name)
                    WHERE link.delete_rule NOT IN ('RESTRICT', 'NO ACTION')
                      AND (parent.table_schema, parent.table_name) IN ({tables})
                      AND (child.table_schema, child.table_name) NOT IN ({tables})"""),
                "FROM {table}",
                null,
                Safeguards.Views.CHANGED_IN_PLACE,
                new Safeguards.ByCatalog("""
                    SELECT LOWER(column_name) AS column_name,
                      CASE data_type WHEN 'REAL' THEN -2 WHEN 'DOUBLE PRECISION' THEN -1 ELSE COALESCE(numeric_scale, datetime_precision) END AS digits
                    FROM information_schema.columns
                    WHERE table_schema = COALESCE({schema}, CURRENT_SCHEMA) AND table_name = {name}"""),
                null);
    }
}
