package dev.pipefold.internal.dialects.engine.mysql;

import static dev.pipefold.internal.planner.engine.Spelling.refused;
import static dev.pipefold.internal.planner.engine.Spelling.sql;
import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.dialects.Dialect;
import dev.pipefold.internal.dialects.Enlisting;
import dev.pipefold.internal.dialects.Inspecting;
import dev.pipefold.internal.dialects.Locking;
import dev.pipefold.internal.dialects.Naming;
import dev.pipefold.internal.dialects.Publishing;
import dev.pipefold.internal.dialects.Safeguards;
import dev.pipefold.internal.dialects.Statements;
import dev.pipefold.internal.dialects.Syntax;
import dev.pipefold.internal.dialects.Temporaries;
import dev.pipefold.internal.dialects.Upserts;
import dev.pipefold.internal.dialects.engine.common.CastChanges;
import dev.pipefold.internal.dialects.engine.common.CommonStatements;
import dev.pipefold.internal.dialects.engine.common.Json;
import dev.pipefold.internal.dialects.engine.common.Keywords;
import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.dialects.engine.common.Quoting;
import dev.pipefold.internal.dialects.engine.common.TypeNames;
import dev.pipefold.internal.planner.engine.Aggregation;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Rollback;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.schema.Type;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What MySQL and MariaDB share. No template holds a backslash, whose meaning depends on sql_mode, and none raises a
 * warning, which strict mode makes an error in any statement that writes.
 */
abstract class MySqlFamily implements Dialect {
    static final List<String> SHARED_GAPS = List.of(
            "NaN and the infinities fail the run, as does text within rounding error of the midpoint of two floats.",
            "A decimal needs a precision, of at most 65 digits with 30 after the point.",
            "UPPER fails the run on a rare letter whose capital is several letters, such as a ligature.",
            "A timestamp is stored as DATETIME(6) in UTC, marked by the column comment 'UTC'.",
            "Names ignore case, and cannot hold emoji or start or end with a space.",
            "A run holds shared locks on the rows that it reads, so their writers wait.",
            "A sink's table must be transactional, as InnoDB's are.");

    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\x00\\p{Cs}\\x{10000}-\\x{10FFFF}]|\\A[\\s\\p{Cntrl}]|\\s\\z");

    /** The modes that say how to read a source's query stay. Those that change a value go. */
    private static final String SQL_MODE = """
        SET sql_mode = CONCAT(
          'STRICT_ALL_TABLES,NO_ZERO_DATE,NO_ZERO_IN_DATE,ERROR_FOR_DIVISION_BY_ZERO,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION,',
          REGEXP_REPLACE(@@sql_mode, 'ORACLE|EMPTY_STRING_IS_NULL|ONLY_FULL_GROUP_BY|ALLOW_INVALID_DATES', ''))""";

    /** TIS-620 gives every byte a meaning, and case only to A to Z. */
    private static final String ASCII_LOWER = """
        CONVERT(CAST(LOWER(
          CONVERT(CAST(CONVERT({0} USING utf8mb4) AS BINARY) USING tis620)
        ) AS BINARY) USING utf8mb4)""";

    /** CONVERT would warn. Matches that leave nothing over cover the text from its start, so each begins at a whole byte. */
    private static final String IS_UTF8 = """
        REGEXP_REPLACE(HEX({0}),
          '[0-7].|(C[2-9A-F]|D.|E0[AB].|ED[89].|(E[1-9ABCEF]|F0[9AB].|F[123][89AB].|F48.)[89AB].)[89AB].', '') = ''""";

    private static final TypeNames TYPES = new TypeNames(
            MySqlFamily::simpleType,
            "DECIMAL",
            65,
            refused("a decimal needs a precision, as in decimal(38,9)"),
            element -> sql("JSON"),
            (key, value) -> sql("JSON"));

    private static final Pattern LABEL = Pattern.compile("'((?:[^']|'')*+)'");
    private static final int LONGEST_FRACTION = 30;

    private static final Pattern TIME_TYPE = Pattern.compile("(?i)(?:datetime|timestamp|time)(\\(\\d\\))?");

    /** The collation of utf8mb4 that compares code points, and pads nothing. */
    abstract String exactCollation();

    /** The collation of utf8mb4 that knows the case of the most letters. */
    abstract String caseCollation();

    /** Whether UPPER or LOWER goes wrong on a letter, even under {@link #caseCollation}. */
    abstract boolean mapsWrongly(Calculation function, int letter);

    /** Fails with the message {@code {0}}, as an integer. */
    abstract String fail();

    /** As {@link #fail}, for a message of a few words, in SQL that is as short as can be. */
    abstract String failBriefly();

    abstract Pattern raisedMessage();

    abstract Temporaries.Scope temporaryScope();

    abstract List<String> ownSettings();

    abstract Inspecting inspecting();

    /** The template for {@link Fn#JSON_MEMBER}, given the SQL for the member's path. */
    abstract String jsonMember(String path);

    @Override
    public List<String> aliases() {
        return List.of();
    }

    @Override
    public List<String> urlPrefixes() {
        return List.of("jdbc:" + name() + ":");
    }

    @Override
    public Naming naming() {
        return new Naming(
                name -> '`' + name.replace("`", "``") + '`',
                Naming.Folding.KEPT,
                false,
                Naming.Longest.characters(64),
                FORBIDDEN,
                Keywords.of(name()),
                Set.of("db_row_id", "db_trx_id", "db_roll_ptr", "fts_doc_id"));
    }

    @Override
    public Syntax syntax() {
        return new Syntax(false, false, false, false, true, "INTERSECT", "EXCEPT");
    }

    @Override
    public Statements statements() {
        return new Statements(
                "Run it with %s DATABASE < FILE, which stops at the first error unless given --force."
                        .formatted(name()),
                Stream.concat(
                                Stream.of(
                                        "SET NAMES utf8mb4",
                                        "SET time_zone = '+00:00', sql_select_limit = DEFAULT, sql_safe_updates = OFF",
                                        "SET group_concat_max_len = 1073741824",
                                        SQL_MODE),
                                ownSettings().stream())
                        .toList(),
                // At a lower level a check reads a snapshot, while INSERT ... SELECT reads the latest rows.
                "SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE;\nSTART TRANSACTION",
                Rollback.ROWS,
                new Locking.BySession(
                        "DO GET_LOCK(CONCAT('pipefold_', {key}), 31536000)",
                        "DO RELEASE_LOCK(CONCAT('pipefold_', {key}))"),
                new Temporaries(
                        temporaryScope(),
                        "",
                        "CREATE TEMPORARY TABLE {table} {columns}",
                        List.of("CREATE TEMPORARY TABLE {table} AS\n{query}"),
                        "CREATE TEMPORARY TABLE {table} (INDEX ({index})) AS\n{query}",
                        "DROP TEMPORARY TABLE IF EXISTS {table}"),
                new Publishing(
                        CommonStatements.CREATE_IF_MISSING + " ENGINE = InnoDB",
                        "{primaryIfWhole}KEY ({keyPrefixes})",
                        CommonStatements.DROP_TABLE,
                        "RENAME TABLE {table} TO {qualified}",
                        CommonStatements.DELETE_AND_INSERT,
                        CommonStatements.INSERT,
                        new Upserts.InTwoSteps(
                                "UPDATE {source} given\nJOIN {table} existing ON {match}\nSET {qualifiedAssignments}",
                                CommonStatements.INSERT_UNMATCHED,
                                // The result yields to the column's collation, so the two do not clash and an index can
                                // serve.
                                "JSON_UNQUOTE(JSON_QUOTE({0}))"),
                        List.of("CREATE OR REPLACE {options}VIEW {table} AS\n{query}{ending}"),
                        CommonStatements.DROP_VIEW),
                inspecting(),
                raisedMessage());
    }

    /** No escape means the same under every sql_mode, so text that would need one is hexadecimal. */
    @Override
    public String stringLiteral(String text) {
        if (!Quoting.isPrintable(text) || text.contains("\\")) {
            return "_utf8mb4 X'" + HexFormat.of().withUpperCase().formatHex(text.getBytes(StandardCharsets.UTF_8))
                    + "'";
        }
        return (StandardCharsets.US_ASCII.newEncoder().canEncode(text) ? "" : "_utf8mb4") + Quoting.singleQuoted(text);
    }

    @Override
    public Spelling columnType(Type.Scalar type) {
        return type instanceof Type.Decimal decimal && decimal.scale() > LONGEST_FRACTION
                ? refused("a decimal has at most " + LONGEST_FRACTION + " digits after the point")
                : TYPES.of(type);
    }

    /** TIMESTAMP holds only the years 1970 to 2038. */
    private static String simpleType(Type.Simple type) {
        return switch (type) {
            case BOOLEAN -> "BOOLEAN";
            case INT -> "INT";
            case LONG -> "BIGINT";
            case FLOAT -> "FLOAT";
            case DOUBLE -> "DOUBLE";
            case BYTES -> "LONGBLOB";
            case STRING -> "LONGTEXT CHARSET utf8mb4";
            case DATE -> "DATE";
            case TIME -> "TIME(6)";
            case TIMESTAMP -> "DATETIME(6) COMMENT 'UTC'";
            case DATETIME -> "DATETIME(6)";
        };
    }

    /** CAST knows few types. Any other is written as text, which the engine parses when it is stored. */
    @Override
    public Spelling castType(Type.Scalar type) {
        Spelling column = columnType(type);
        if (column instanceof Spelling.Refused || type instanceof Type.Decimal) {
            return column;
        }
        if (type instanceof Type.Native other && TIME_TYPE.matcher(other.name()).matches()) {
            return sql(other.name().toUpperCase(Locale.ROOT).replace("TIMESTAMP", "DATETIME"));
        }
        return switch (type instanceof Type.Simple simple ? simple : Type.Simple.STRING) {
            case BOOLEAN, INT, LONG -> sql("SIGNED");
            case BYTES -> sql("BINARY");
            case STRING -> sql("CHAR CHARSET utf8mb4");
            case TIMESTAMP -> sql("DATETIME(6)");
            case FLOAT, DOUBLE, DATE, TIME, DATETIME -> column;
        };
    }

    @Override
    public Spelling calculation(Calculation function, Signature call) {
        return new MySqlCalculations(this).of(function, call);
    }

    @Override
    public Spelling aggregation(Aggregation function, Signature call) {
        return MySqlAggregations.of(function, call, this);
    }

    @Override
    public Spelling function(Fn function, Signature call) {
        String path = "CONCAT('$.', JSON_QUOTE({1}))";
        return switch (function) {
            case PIVOT_PAIRS, PIVOT_CONFLICT, PIVOT_CELLS, PIVOT_SLOT, PIVOT_COLLECT, PIVOT_INDEX, PIVOT_LOOKUP ->
                Spelling.refused("its pivots are not tuned");
            // In a UNION a cast's collation may clash with a column's, while a literal's yields.
            case NULLABLE -> Spelling.UNCHANGED;
            case TYPED_NULL -> sql(call.target() == Type.Simple.STRING ? "NULLIF('', '')" : "CAST(NULL AS {type})");
            case UNCOLLATED -> sql("CONVERT({0} USING utf8mb4) COLLATE " + exactCollation());
            case CHANGED_BY_CAST -> changedByCast(((Type.Native) call.target()).name());
            case CONCAT -> sql("CONCAT({*, })");
            case CAST -> sql(cast(call));
            case LENGTH -> sql(call.source() == Type.Simple.BYTES ? "LENGTH({0})" : "CHAR_LENGTH({0})");
            case EXCERPT -> sql("LEFT({0}, 200)");
            case BYTES_TO_HEX -> sql("LOWER(HEX({0}))");
            case FAIL -> sql(fail());
            case EXACT_STRING -> sql("CONVERT({0} USING utf8mb4) COLLATE " + exactCollation());
            case EXACT_LITERAL, FROM_EXACT_STRING -> Spelling.UNCHANGED;
            case POSITIVE_ZERO -> sql("CAST({0} + 0 AS {type})");
            case GREATEST -> sql("MAX({0})");
            case WIDEN_INTEGER ->
                sql(
                        call.source() == Type.Simple.LONG && call.target() == Type.Simple.FLOAT
                                ? MySqlNumbers.LONG_TO_FLOAT
                                : "CAST({0} AS {type})");
            case FLOAT_TO_DOUBLE, STRING_TO_INTEGER, DECIMAL_TO_DOUBLE -> sql("CAST({0} AS {type})");
            case ROUNDS_IN_RANGE -> sql(Numbers.roundsInRange(call));
            case ROUND -> sql(Numbers.ROUND);
            case BOOLEAN_TO_BYTES -> sql("UNHEX(CASE WHEN {0} THEN 'FF' WHEN NOT {0} THEN '00' END)");
            case INT_TO_BYTES -> sql("UNHEX(LPAD(HEX({0} & 4294967295), 8, '0'))");
            case LONG_TO_BYTES -> sql("UNHEX(LPAD(HEX({0}), 16, '0'))");
            case FLOAT_TO_BYTES -> sql(MySqlNumbers.FLOAT_TO_BYTES);
            case DOUBLE_TO_BYTES -> sql(MySqlNumbers.DOUBLE_TO_BYTES);
            case STRING_TO_BYTES -> sql("CAST(CONVERT({0} USING utf8mb4) AS BINARY)");
            // Adding 0 drops the padding of a ZEROFILL column.
            case INTEGER_TO_STRING -> sql("CONVERT({0} + 0 USING utf8mb4)");
            case NATIVE_TO_STRING, BYTES_TO_STRING, JSON_TEXT -> sql("CONVERT({0} USING utf8mb4)");
            case FLOAT_TO_STRING -> sql(MySqlNumbers.FLOAT_TO_STRING);
            case DOUBLE_TO_STRING -> sql(MySqlNumbers.DOUBLE_TO_STRING);
            case BYTES_ARE_UTF8 -> sql(IS_UTF8);
            case STRING_IS_INTEGER -> sql(MySqlNumbers.isInteger(call.target()));
            case STRING_IS_FLOATING -> sql(MySqlNumbers.isFloating(call.target()));
            case STRING_TO_FLOATING -> sql(MySqlNumbers.toFloating(call.target(), failBriefly()));
            case ASCII_LOWER -> sql(ASCII_LOWER);
            case STRING_IS_TEMPORAL -> sql(MySqlTimes.isTemporal(call.target()));
            case STRING_TO_TEMPORAL -> sql(MySqlTimes.parse(call.target()));
            case TEMPORAL_HAS_TEXT -> sql(MySqlTimes.hasText(call.source()));
            case TEMPORAL_TO_STRING -> sql(MySqlTimes.text(call.source()));
            case FITS_DECIMAL -> ifHeld(call.target(), () -> MySqlNumbers.fitsDecimal((Type.Decimal) call.target()));
            case STRING_TO_DECIMAL -> ifHeld(call.target(), () -> MySqlNumbers.toDecimal((Type.Decimal) call.target()));
            case DECIMAL_TO_STRING ->
                ifHeld(call.source(), () -> TYPES.castThen(call.source(), "CHAR CHARSET utf8mb4"));
            case BASE64_TO_BYTES ->
                sql("CASE WHEN " + matches("[A-Za-z0-9+/]*={0,2}")
                        + " AND MOD(CHAR_LENGTH({0}), 4) = 0 THEN FROM_BASE64({0}) END");
            case JSON_IF_VALID -> sql("""
                CASE WHEN JSON_VALID(CONVERT({0} USING utf8mb4))
                  THEN REGEXP_REPLACE(CONVERT({0} USING utf8mb4), '^[[:space:]]+|[[:space:]]+$', '')
                END""");
            case JSON_TYPE -> sql(Json.TYPE_BY_FIRST_CHARACTER);
            case JSON_MEMBER -> sql(jsonMember(path));
            case JSON_HAS_ONLY -> sql("JSON_LENGTH({0}) = 1 AND JSON_CONTAINS_PATH({0}, 'one', " + path + ")");
            case JSON_UNQUOTE -> sql("CONVERT(JSON_UNQUOTE({0}) USING utf8mb4)");
            case UNION_TAG, MEMBER -> Json.NO_NATIVE_UNION;
        };
    }

    /** An enum or a set would take another letter case for a label, and a number for a label's place. */
    private Spelling changedByCast(String type) {
        if (!type.matches("(?s)(enum|set)\\(.*")) {
            return CastChanges.NONE;
        }
        String label = LABEL.matcher(type)
                .results()
                .map(found -> Pattern.quote(found.group(1).replace("''", "'").replace("\\\\", "\\")))
                .collect(joining("|", "(", ")"));
        String pattern = type.startsWith("enum") ? label : "(" + label + "(," + label + ")*)?";
        return sql("CONVERT({0} USING utf8mb4) COLLATE " + exactCollation() + " NOT REGEXP "
                + stringLiteral("^" + pattern + "\\z"));
    }

    @Override
    public Safeguards safeguards() {
        return new Safeguards(
                new Safeguards.Cascades(
                        "(COALESCE({schema}, DATABASE()), {name})",
                        "CONCAT('replace would change table ', TABLE_NAME, ' through foreign key ', CONSTRAINT_NAME, '; use upsert')",
                        """
                    FROM information_schema.REFERENTIAL_CONSTRAINTS
                    WHERE DELETE_RULE IN ('CASCADE', 'SET NULL')
                      AND (UNIQUE_CONSTRAINT_SCHEMA, REFERENCED_TABLE_NAME) IN ({tables})
                      AND (CONSTRAINT_SCHEMA, TABLE_NAME) NOT IN ({tables})"""),
                null,
                """
            FROM information_schema.VIEWS
            WHERE TABLE_SCHEMA = COALESCE({schema}, DATABASE()) AND TABLE_NAME = {name}
              AND (SECURITY_TYPE <> 'DEFINER' OR DEFINER <> CURRENT_USER() OR CHECK_OPTION <> 'NONE')""",
                Safeguards.Views.CHANGED_IN_PLACE,
                new Safeguards.ByCatalog("""
                    SELECT LOWER(COLUMN_NAME) AS column_name,
                      COALESCE(NUMERIC_SCALE, DATETIME_PRECISION, CASE DATA_TYPE WHEN 'float' THEN -2 WHEN 'double' THEN -1 WHEN 'date' THEN 0 END) AS digits
                    FROM information_schema.COLUMNS
                    WHERE TABLE_SCHEMA = COALESCE({schema}, DATABASE()) AND TABLE_NAME = {name}"""),
                null);
    }

    private Spelling ifHeld(Type.Scalar type, Supplier<String> template) {
        return columnType(type) instanceof Spelling.Refused refused ? refused : sql(template.get());
    }

    private static String cast(Signature call) {
        if (call.target() == Type.Simple.BOOLEAN) {
            return "{0} <> 0";
        }
        return call.source() == Type.Simple.TIMESTAMP && call.target() == Type.Simple.TIMESTAMP
                ? MySqlTimes.TIMESTAMP_IN_UTC
                : "CAST({0} AS {type})";
    }

    /** Whether all of the operand matches. A pattern would otherwise follow the collation's case, and $ allows a last line break. */
    static String matches(String pattern) {
        return "{0} REGEXP '(?s-i)^" + pattern + "(?!.)'";
    }

    @Override
    public Optional<Enlisting> enlisting() {
        return Optional.of(
                new Enlisting(true, statements().locking(), statements().temporaries()));
    }
}
