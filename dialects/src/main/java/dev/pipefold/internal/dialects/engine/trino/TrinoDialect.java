package dev.pipefold.internal.dialects.engine.trino;

import static dev.pipefold.internal.dialects.engine.trino.TrinoTypes.TYPES;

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

/** Trino 483, over any connector that can create, fill and rename tables. */
public final class TrinoDialect implements Dialect {
    /** A dotted capital I becomes two characters in lower case, and the engine then cannot find the name. */
    private static final Pattern FORBIDDEN = Pattern.compile(Quoting.UNSENDABLE.pattern() + "|\\x{130}");

    @Override
    public String name() {
        return "trino";
    }

    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public Set<Quirk> quirks() {
        return Set.of(Quirk.SORTS_NAN_LAST, Quirk.MAX_SKIPS_NAN, Quirk.NAN_IS_UNORDERED);
    }

    @Override
    public Support support() {
        return new Support(
                Support.Level.EXECUTED,
                "Trino 483, run with the memory connector",
                List.of(
                        "No transactions: a replaced table is swapped for a filled copy by two renames, and is missing between them.",
                        "Names are stored in lower case.",
                        "A decimal needs a precision, of at most 38.",
                        "Replacing an external table is refused, and replacing an Iceberg or Delta table needs --url.",
                        "An upsert's MERGE ran only on a connector that keeps no rows.",
                        "On a connector that keeps only milliseconds, a finer time fails the run.",
                        "UPPER fails the run on a rare letter whose capital is several, such as the ligature fi.",
                        "A sum of wide decimals with nearly equal scales of 6 or more, such as decimal(38,9) and decimal(38,10), is refused."));
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:trino:");
    }

    /** Trino has no longest name, but the metastores behind it do. */
    @Override
    public Naming naming() {
        return new Naming(
                Quoting::doubleQuoted,
                Naming.Folding.LOWER,
                false,
                Naming.Longest.characters(255),
                FORBIDDEN,
                Keywords.of(name()),
                Set.of());
    }

    /** By default a query may have 150 stages, and each arm or aggregate can take one. */
    @Override
    public Tuning tuning() {
        return Tuning.NONE;
    }

    @Override
    public Limits limits() {
        return new Limits(8_000, 50, 40, 20);
    }

    @Override
    public Joining joins() {
        return new Joining(true, false, Joining.Lookup.ANY_EXPRESSION);
    }

    @Override
    public Syntax syntax() {
        return new Syntax(false, true, false, false, true, "INTERSECT", "EXCEPT");
    }

    @Override
    public Statements statements() {
        return new Statements(
                "Run it with trino --catalog CATALOG --schema SCHEMA -f FILE, which stops at the first error.",
                List.of("SET TIME ZONE 'UTC'"),
                "",
                Rollback.NOTHING,
                new Locking.None(),
                new Temporaries(
                        Temporaries.Scope.SCHEMA,
                        "",
                        "CREATE TABLE {table} {columns}",
                        List.of("CREATE TABLE {table} AS\n{query}"),
                        CommonStatements.DROP_TABLE),
                new Publishing(
                        CommonStatements.CREATE_IF_MISSING,
                        "",
                        CommonStatements.DROP_TABLE,
                        "ALTER TABLE {table} RENAME TO {qualified}",
                        List.of("TRUNCATE TABLE {table}", CommonStatements.INSERT),
                        CommonStatements.INSERT,
                        CommonStatements.BY_MERGE,
                        CommonStatements.CREATE_OR_REPLACE_VIEW,
                        CommonStatements.DROP_VIEW),
                Inspecting.withLimit("EXPLAIN {query}", "EXPLAIN ANALYZE {query}"),
                Pattern.compile("(?s)^Query failed \\(#\\w+\\): pipefold: (.*)"));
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
        return TrinoCalculations.of(function, call);
    }

    @Override
    public Spelling aggregation(Aggregation function, Signature call) {
        return TrinoAggregations.of(function, call);
    }

    @Override
    public Spelling function(Fn function, Signature call) {
        return TrinoFunctions.of(function, call);
    }

    @Override
    public Safeguards safeguards() {
        return new Safeguards(
                null,
                null,
                null,
                Safeguards.Views.MADE_ANEW,
                new Safeguards.ByValue("""
                    TYPEOF({0}) <> TYPEOF({1}) AND REGEXP_LIKE(CAST({0} AS VARCHAR),
                      '[.][0-9]{' || COALESCE(REGEXP_EXTRACT(TYPEOF({1}), '([0-9]+)[)]', 1), '0') || '}0*[1-9]')"""),
                "CREATE TABLE {spare} {definition}");
    }
}
