package dev.pipefold.internal.dialects.print;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.LooseTypes;
import dev.pipefold.internal.dialects.spec.Statement;
import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Sql;
import dev.pipefold.internal.planner.function.TableFunction;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.rel.OneRow;
import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.RelTypes;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.rel.Unnest;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.type.RelDataTypeField;
import org.apache.calcite.util.Util;

/** The tables of one SELECT. Its text is asked for last, since a loosely typed table gives only the columns that were read. */
final class FromClause implements ExpressionPrinter.Row {
    private final Surroundings around;
    private final Dialect dialect;
    private final Identifiers identifiers;
    private final boolean qualifies;
    private final List<String> names = new ArrayList<>();
    private final List<String> owners = new ArrayList<>();
    private final Map<Integer, Supplier<Sql>> unnested = new HashMap<>();
    private final BitSet read = new BitSet();
    private final List<Supplier<String>> lines = new ArrayList<>();

    /** A column is written {@code table.column} if it {@code qualifies} them. */
    FromClause(Surroundings around, RelNode tables, boolean qualifies) {
        this.around = around;
        this.dialect = around.dialect();
        this.identifiers = around.identifiers();
        this.qualifies = qualifies;
        add(tables);
    }

    /** The real names of the columns of some tables. */
    static List<String> columnsOf(Scan scan, ScriptNames names) {
        if (scan instanceof PieceScan piece) {
            return names.rowOf(piece.piece()).subList(0, scan.getRowType().getFieldCount());
        }
        return scan instanceof SourceScan source ? names.columnsOf(source.stored()) : List.of();
    }

    @Override
    public Sql column(int index) {
        if (unnested.containsKey(index)) {
            return unnested.get(index).get();
        }
        read.set(index);
        return Sql.atom(
                (qualifies ? identifiers.print(owners.get(index)) + "." : "") + identifiers.print(names.get(index)));
    }

    @Override
    public Sql parameter(int index) {
        return around.parameters().get(index);
    }

    @Override
    public String subquery(Piece query, List<Sql> parameters) {
        return around.inner(query, parameters);
    }

    String nameOf(int column) {
        return names.get(column);
    }

    List<String> lines() {
        return lines.stream().map(Supplier::get).toList();
    }

    private void add(RelNode tables) {
        ExpressionPrinter printer = new ExpressionPrinter(dialect, this);
        if (tables instanceof Join join) {
            add(join.getLeft());
            Supplier<String> table = table((Scan) join.getRight(), join.getJoinType() == JoinRelType.LEFT);
            boolean isInner = join.getJoinType() == JoinRelType.INNER;
            boolean isCross = isInner && join.getCondition().isAlwaysTrue();
            String on = isCross
                    ? ""
                    : " ON " + printer.condition(join.getCondition()).text();
            lines.add(
                    () -> (isCross ? "CROSS " : isInner ? "" : join.getJoinType() + " ") + "JOIN " + table.get() + on);
        } else if (tables instanceof Unnest unnest) {
            add(unnest.getInput());
            String alias = around.aliases().allocate(new Name("each_one", false));
            Signature call = ((Opaque) unnest.call().getOperator()).signature();
            Function<TableFunction, Sql> part = function -> Template.of(
                            dialect.function(new Signature(function, call.operands(), call.target(), call.constants()))
                                    .text())
                    .fill(printer.values(unnest.call().getOperands()), Map.of("alias", identifiers.print(alias)));
            unnested.put(names.size(), () -> part.apply(TableFunction.ELEMENT));
            unnested.put(names.size() + 1, () -> part.apply(TableFunction.PLACE));
            addColumns(alias, List.of("", ""));
            String join = part.apply(TableFunction.UNNEST).text();
            lines.add(() -> join);
        } else if (tables instanceof OneRow) {
            dialect.statements().find(Statement.FROM_NOTHING).ifPresent(clause -> lines.add(() -> clause));
        } else {
            Supplier<String> table = table((Scan) tables, false);
            lines.add(() -> "FROM " + table.get());
        }
    }

    private Supplier<String> table(Scan scan, boolean padded) {
        List<String> columns = columnsOf(scan, around.names());
        Stored stored = scan instanceof SourceScan source ? source.stored() : null;
        List<String> name = stored instanceof Stored.Table table
                ? table.name().stream().map(identifiers::real).toList()
                : List.of(
                        stored instanceof Stored.Query query
                                ? identifiers.real(new Name(query.source(), false))
                                : stored instanceof Stored.File file
                                        ? around.names().of(file)
                                        : around.names().of(((PieceScan) scan).piece()));
        Optional<String> standIn = standInFor(scan, padded, name);
        String text =
                standIn.orElseGet(() -> name.stream().map(identifiers::print).collect(joining(".")));
        boolean isChecked = dialect.looseTypes().isPresent() && stored != null && !(stored instanceof Stored.File);
        // On some engines, a name that is both a column's and its table's means the whole row.
        boolean clashes = !qualifies && columns.stream().anyMatch(Util.last(name)::equalsIgnoreCase);
        if (clashes || stored instanceof Stored.Query) {
            columns.forEach(around.aliases()::reserve);
        }
        String alias = around.aliases().allocate(clashes ? new Name("t", false) : wantedAlias(scan, Util.last(name)));
        boolean needsAlias = clashes
                || text.startsWith("(")
                || (qualifies
                        && (standIn.isPresent() || isChecked || !List.of(alias).equals(name)));
        int first = names.size();
        addColumns(alias, columns);
        // A table's alias goes without AS, which some engines refuse there.
        return () -> (isChecked ? checked((SourceScan) scan, text, first) : text)
                + (needsAlias ? " " + identifiers.print(alias) : "");
    }

    private Optional<String> standInFor(Scan scan, boolean padded, List<String> name) {
        if (scan instanceof SourceScan source && source.stored() instanceof Stored.Query query) {
            // Its lines may be inside a literal, so they are not indented. It may end in a comment.
            return Optional.of(Layout.block(query.sql().strip().replaceFirst("[;\\s]+\\z", "")));
        }
        if (scan instanceof PieceScan inner && inner.piece().isNested()) {
            return Optional.of(around.inner(inner.piece(), around.parameters()));
        }
        Optional<String> reference = around.references().of(scan);
        if (padded
                && dialect.has(Trait.FILTERS_MISS_PADDED_CONSTANTS)
                && scan instanceof PieceScan cte
                && ConstantColumns.mayBeIn(cte.piece())) {
            return Optional.of("(SELECT * FROM " + reference.orElseGet(() -> identifiers.print(name.get(0))) + " LIMIT "
                    + Long.MAX_VALUE + ")");
        }
        return reference;
    }

    /** H2 loses a qualifier that needs quotes when it nests one CTE in another. */
    private Name wantedAlias(Scan scan, String own) {
        return scan.alias()
                .map(wanted -> new Name(wanted.replaceAll("\\W+", "_").toLowerCase(Locale.ROOT), false))
                .filter(wanted -> identifiers.print(wanted).equals(wanted.text()))
                .orElseGet(() ->
                        identifiers.print(own).equalsIgnoreCase(own) ? new Name(own, true) : new Name("t", false));
    }

    private void addColumns(String owner, List<String> columns) {
        names.addAll(columns);
        owners.addAll(Collections.nCopies(columns.size(), owner));
    }

    /** A user's table or query, as its checked values. */
    private String checked(SourceScan scan, String from, int first) {
        LooseTypes types = dialect.looseTypes().orElseThrow();
        List<String> items = new ArrayList<>();
        for (RelDataTypeField field : scan.getRowType().getFieldList()) {
            if (read.get(first + field.getIndex())) {
                String name = names.get(first + field.getIndex());
                Type.Scalar type = RelTypes.scalarOf(field.getType());
                String complaint = "source '%s' has a value in column '%s' that is no %s: "
                        .formatted(scan.stored().source(), name, type);
                items.add(Template.fill(types.checked(type), Sql.atom(identifiers.print(name)), dialect.text(complaint))
                                .text()
                        + " AS " + identifiers.print(name));
            }
        }
        return items.isEmpty()
                ? from
                : Layout.block(String.join(
                        Layout.BREAK,
                        Layout.list("SELECT", items),
                        "FROM " + from,
                        dialect.statements().one(Statement.FENCE)));
    }
}
