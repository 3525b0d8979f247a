package dev.pipefold.internal.dialects.print;

import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.plan.Plan;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.schema.Column;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The real names of the things that a script makes for itself: CTEs, temporary tables and their columns. */
public final class ScriptNames {

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_$]+");

    private final Identifiers identifiers;
    private final String temporaryPrefix;
    private final String ctePrefix;
    private final Identifiers.Scope tables;
    private final Map<Piece, String> pieceNames = new HashMap<>();
    private final Map<Piece, List<String>> pieceColumns = new HashMap<>();
    private final Map<String, String> fileTables = new HashMap<>();
    private final Map<Map.Entry<String, Integer>, String> copies = new HashMap<>();
    private final Map<String, String> copiesToMake = new LinkedHashMap<>();
    private final boolean hasTemporaries;

    /** The prefix keeps a temporary table from hiding, or being mistaken for, a table of the user's. */
    public ScriptNames(Dialect dialect, Identifiers identifiers, Plan plan, String temporaryPrefix) {
        this.temporaryPrefix = temporaryPrefix;
        this.identifiers = identifiers;
        this.ctePrefix = dialect.has(Trait.TABLES_HIDE_CTES) ? "pf_" : "";
        this.tables = identifiers.scope();
        this.hasTemporaries = plan.selection() == null;
        plan.sources().forEach(this::reserveNamesIn);
        plan.tables().stream().filter(table -> table.isView()).forEach(view -> fixColumns(view.rows(), view.columns()));
        if (plan.selection() != null) {
            fixColumns(plan.selection().rows(), plan.selection().columns());
        }
    }

    /** A CTE must not hide a table that the statement reads. */
    private void reserveNamesIn(Stored stored) {
        if (stored instanceof Stored.Table table && table.name().size() == 1) {
            tables.reserve(identifiers.real(table.name().get(0)));
        } else if (stored instanceof Stored.Query query) {
            WORD.matcher(query.sql()).results().map(MatchResult::group).forEach(word -> {
                tables.reserve(word);
                tables.reserve(identifiers.real(new Name(word.toLowerCase(Locale.ROOT), false)));
            });
        }
    }

    public String of(Piece given) {
        Piece piece = given.recursion().orElse(given);
        return pieceNames.computeIfAbsent(
                piece,
                key -> piece.isStored() ? allocateTemporary(piece.name()) : allocateTable(ctePrefix, piece.name()));
    }

    public String of(Stored.File file) {
        return fileTables.computeIfAbsent(file.source(), this::allocateTemporary);
    }

    /** Some catalogs take only ASCII in a table's name. */
    private String allocateTemporary(String name) {
        return allocateTable(temporaryPrefix, name.replaceAll("\\P{ASCII}", " "));
    }

    /** The names of a piece's {@linkplain Piece#wholeRow whole row}, pruned columns included. */
    public List<String> rowOf(Piece piece) {
        return pieceColumns.computeIfAbsent(
                piece, key -> internal(piece.wholeRow().getFieldNames()));
    }

    /** The names of the columns that a piece gives. */
    public List<String> columnsOf(Piece piece) {
        Set<String> given = Set.copyOf(piece.columns());
        List<String> all = piece.wholeRow().getFieldNames();
        return IntStream.range(0, all.size())
                .filter(i -> given.contains(all.get(i)))
                .mapToObj(rowOf(piece)::get)
                .toList();
    }

    public List<String> columnsOf(Stored stored) {
        if (stored instanceof Stored.File file) {
            return internal(file.schema().columns().stream().map(Column::name).toList());
        }
        List<Name> columns = stored instanceof Stored.Table table ? table.columns() : ((Stored.Query) stored).columns();
        return columns.stream().map(identifiers::real).toList();
    }

    // Nobody types these names, so they are made plain, which spares them quotes.
    private String allocateTable(String prefix, String name) {
        String plain =
                name.replaceAll("(?<=[a-z0-9])(?=[A-Z])|[^\\p{L}\\p{N}_]+", "_").toLowerCase(Locale.ROOT);
        return tables.allocate(new Name(prefix + plain, false));
    }

    private List<String> internal(List<String> names) {
        return names.stream()
                .map(name -> new Name(name, false))
                .map(identifiers.columnScope()::allocate)
                .toList();
    }

    /** Gives a piece the user's own column names, since nothing renames them afterwards. */
    public void fixColumns(Piece piece, List<Name> names) {
        pieceColumns.put(
                piece, names.stream().map(identifiers.scope()::allocate).toList());
    }

    /** Whether there is room for temporary tables, which a single query lacks. */
    boolean hasTemporaries() {
        return hasTemporaries;
    }

    /** The name that stands for a CTE or a table, the second or a later time that a statement reads it. */
    String copyOf(String name, int read) {
        return copies.computeIfAbsent(Map.entry(name, read), key -> tables.allocate(new Name(name, true)));
    }

    String copyOfTable(String table, int read) {
        if (!copies.containsKey(Map.entry(table, read))) {
            copiesToMake.put(copyOf(table, read), table);
        }
        return copyOf(table, read);
    }

    /** The copies of temporary tables that queries have come to read since the last call, each with its original. */
    public Map<String, String> takeCopiesToMake() {
        Map<String, String> taken = new LinkedHashMap<>(copiesToMake);
        copiesToMake.clear();
        return taken;
    }
}
