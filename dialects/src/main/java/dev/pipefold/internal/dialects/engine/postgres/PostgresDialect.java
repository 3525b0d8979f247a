package dev.pipefold.internal.dialects.engine.postgres;

import static dev.pipefold.internal.dialects.engine.postgres.PostgresTypes.TYPES;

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

/** PostgreSQL 14 and later. A regular expression gets collation "C", since a nondeterministic one refuses them. */
public final class PostgresDialect implements Dialect {

    @Override
    public String name() {
        return "postgres";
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
                "PostgreSQL 14 and later",
                List.of(
                        "Text cannot hold NUL, and JSON that escapes one counts as malformed.",
                        "A table cannot have a column named xmin, xmax, cmin, cmax, ctid or tableoid.",
                        "Ordering strings is refused unless the database is in UTF8 or LATIN1.",
                        "UPPER and LOWER need a UTF8 database and a server with ICU, and leave letters that are newer than its ICU.",
                        "YEAR and date arithmetic fail the run on an infinite date.",
                        "A product of doubles that barely rounds up to 4.9E-324 may be zero.",
                        "A view or a --select query needs extra_float_digits above 0, which is the default."));
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:postgresql:");
    }

    @Override
    public Naming naming() {
        return new Naming(
                Quoting::doubleQuoted,
                Naming.Folding.LOWER,
                true,
                Naming.Longest.bytes(63),
                Quoting.UNSENDABLE,
                Keywords.of(name()),
                Set.of("cmax", "cmin", "ctid", "tableoid", "xmax", "xmin"));
    }

    @Override
    public Tuning tuning() {
        return new Tuning(40, Tuning.Intersects.FILTER_BY_SMALLEST, true, true);
    }

    @Override
    public Limits limits() {
        return new Limits(1600, 500, 100, 40);
    }

    @Override
    public Joining joins() {
        return new Joining(true, false, Joining.Lookup.ANY_EXPRESSION);
    }

    @Override
    public Syntax syntax() {
        return new Syntax(true, true, false, false, true, "INTERSECT", "EXCEPT");
    }

    @Override
    public Statements statements() {
        return new Statements(
                "Run it with psql -v ON_ERROR_STOP=1 -f FILE, which stops at the first error.",
                List.of(
                        "SET LOCAL client_encoding = 'UTF8'",
                        "SET LOCAL extra_float_digits = 3",
                        // Compiling a wide select list takes seconds, and saves less.
                        "SET LOCAL jit = off",
                        "SET LOCAL TIME ZONE 'UTC'"),
                "BEGIN ISOLATION LEVEL REPEATABLE READ",
                Rollback.ROWS_AND_DDL,
                new Locking.BySession( // The function gives void, which not every client can fetch.
                        "SELECT TRUE AS locked FROM pg_advisory_lock({key})", "SELECT pg_advisory_unlock({key})"),
                new Temporaries(
                        Temporaries.Scope.SESSION,
                        "",
                        "CREATE TEMPORARY TABLE {table} {columns}",
                        List.of("CREATE TEMPORARY TABLE {table} AS\n{query}"),
                        "DROP TABLE IF EXISTS pg_temp.{table}"),
                CommonStatements.publishing(
                        new Upserts.InTwoSteps(CommonStatements.UPDATE_FROM, CommonStatements.INSERT_UNMATCHED)),
                Inspecting.withLimit("EXPLAIN {query}", "EXPLAIN ANALYZE {query}"),
                // The quotes around the value depend on the server's language, so the message brings its own.
                Pattern.compile("(?s)pipefold: \\[(.*)]"));
    }

    /** What a backslash means in a plain literal depends on standard_conforming_strings. */
    @Override
    public String stringLiteral(String text) {
        return Quoting.isPrintable(text) && !text.contains("\\")
                ? Quoting.singleQuoted(text)
                : "E" + Quoting.backslashEscaped(text, "\\u");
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
        return PostgresCalculations.of(function, call);
    }

    @Override
    public Spelling aggregation(Aggregation function, Signature call) {
        return PostgresAggregations.of(function, call);
    }

    @Override
    public Spelling function(Fn function, Signature call) {
        return PostgresFunctions.of(function, call);
    }

    /** The lock must last until the caller commits. */
    @Override
    public Optional<Enlisting> enlisting() {
        return Optional.of(new Enlisting(
                true,
                new Locking.ByTransaction("", "SELECT TRUE AS locked FROM pg_advisory_xact_lock({key})"),
                statements().temporaries()));
    }

    @Override
    public Safeguards safeguards() {
        return new Safeguards(
                new Safeguards.Cascades(
                        "TO_REGCLASS({table as text})",
                        "FORMAT('replace would change table %s through foreign key %s; use upsert', conrelid::REGCLASS, conname)",
                        """
                    FROM pg_constraint
                    WHERE confdeltype IN ('c', 'n', 'd')
                      AND ARRAY[confrelid::REGCLASS, PG_PARTITION_ROOT(confrelid)] && ARRAY[{tables}]
                      AND NOT ARRAY[conrelid::REGCLASS, PG_PARTITION_ROOT(conrelid)] && ARRAY[{tables}]"""),
                "WHERE EXISTS (SELECT FROM {table}) OR ROW_SECURITY_ACTIVE({table as text})",
                "FROM pg_class\nWHERE oid = TO_REGCLASS({table as text}) AND reloptions IS NOT NULL",
                Safeguards.Views.EXTENDED_IN_PLACE,
                new Safeguards.ByCatalog("""
                    SELECT LOWER(column_name) AS column_name,
                      COALESCE(numeric_scale, datetime_precision, CASE numeric_precision WHEN 24 THEN -2 WHEN 53 THEN -1 END) AS digits
                    FROM information_schema.columns
                    WHERE table_schema = COALESCE({schema}, CURRENT_SCHEMA) AND table_name = {name}"""),
                null);
    }
}
