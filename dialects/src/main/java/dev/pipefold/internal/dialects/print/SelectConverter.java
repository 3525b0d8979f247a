package dev.pipefold.internal.dialects.print;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.engine.Name;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.plan.Context;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.rel2sql.RelToSqlConverter;
import org.apache.calcite.rel.rel2sql.SqlImplementor;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexFieldCollation;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.rex.RexProgram;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/**
 * Converts a flat tree to one SELECT. Calcite's own conversion writes {@code SELECT *}, loses renames and makes up
 * aliases, so this one fills the clauses itself and leaves expressions to Calcite. It is public because Calcite
 * dispatches by reflection.
 */
public final class SelectConverter extends RelToSqlConverter {
    private static final SqlParserPos QUOTED = SqlParserPos.QUOTED_ZERO;

    private final CalciteDialect calciteDialect;
    private final ScriptNames names;
    private final TableReferences references;
    private final Identifiers identifiers;
    private final Identifiers.Scope aliases;
    private final List<String> outputNames;
    private final boolean qualifies;

    private final @Nullable LooseReading loose;
    private final List<SourceScan> usersRows = new ArrayList<>();
    private final SqlSelect select =
            new SqlSelect(QUOTED, null, SqlNodeList.EMPTY, null, null, null, null, null, null, null, null, null, null);

    private SelectConverter(
            CalciteDialect dialect,
            ScriptNames names,
            TableReferences references,
            Identifiers identifiers,
            List<String> outputNames,
            boolean qualifies) {
        super(dialect);
        this.calciteDialect = dialect;
        this.loose = dialect.looseReading().orElse(null);
        this.names = names;
        this.references = references;
        this.identifiers = identifiers;
        this.aliases = identifiers.scope();
        this.outputNames = outputNames;
        this.qualifies = qualifies;
    }

    /** The SELECT, whose columns are written {@code table.column} if it {@code qualifies} them. */
    static SqlSelect convert(
            RelNode tree,
            CalciteDialect dialect,
            ScriptNames names,
            TableReferences references,
            Identifiers identifiers,
            List<String> outputNames,
            boolean qualifies) {
        return new SelectConverter(dialect, names, references, identifiers, outputNames, qualifies)
                .visitRoot(tree)
                .asSelect();
    }

    static SqlNode convert(RexNode expression, CalciteDialect dialect, List<SqlNode> columns) {
        return new Columns(new RelToSqlConverter(dialect), columns, null).toSql(null, dialect.asCondition(expression));
    }

    @Override
    public Result visit(Project top) {
        List<SqlNode> items = new ArrayList<>();
        boolean keepsNames = !calciteDialect.mayRenameColumnsOf(top);
        for (SqlNode column : columnsOf(top)) {
            SqlNode value = calciteDialect.selected(top.getProjects().get(items.size()), column);
            String name = outputNames.get(items.size());
            boolean named = keepsNames
                    && value instanceof SqlIdentifier reference
                    && Util.last(reference.names).equals(name);
            items.add(
                    named ? value : SqlStdOperatorTable.AS.createCall(QUOTED, value, new SqlIdentifier(name, QUOTED)));
        }
        select.setSelectList(new SqlNodeList(items, QUOTED));
        usersRows.forEach(this::checkStoredValues);
        return new Result(select, List.of(Clause.SELECT), null, null, Map.of());
    }

    private void checkStoredValues(SourceScan scan) {
        if (loose == null) {
            return;
        }
        SqlNode from = requireNonNull(select.getFrom());
        SqlCall named = from instanceof SqlCall call && call.getKind() == SqlKind.AS ? call : null;
        SqlNode table = named == null ? from : named.operand(0);
        SqlNode alias = named == null ? from : named.operand(1);
        loose.checked(scan, calciteDialect.print(table), names.columnsOf(scan.stored()), select)
                .ifPresent(rows ->
                        select.setFrom(qualifies ? SqlStdOperatorTable.AS.createCall(QUOTED, rows, alias) : rows));
    }

    private SqlNode aggregate(AggregateCall call, Context input) {
        return loose != null && call.getAggregation().getKind() == SqlKind.MAX && LooseReading.isDecimal(call.getType())
                ? loose.greatest(input.field(call.getArgList().get(0)))
                : calciteDialect.aggregate(call, input);
    }

    /** Fills in the clauses that a node stands for, and gives the expressions of its columns. */
    private List<SqlNode> columnsOf(RelNode node) {
        if (node instanceof Project project) {
            Context input = contextOf(columnsOf(project.getInput()));
            return project.getProjects().stream()
                    .map(expression -> calciteDialect.withNanGreatest(
                            expression, node.getCluster().getRexBuilder()))
                    .map(expression -> input.toSql(null, calciteDialect.asValue(expression)))
                    .toList();
        }
        if (node instanceof Filter filter) {
            List<SqlNode> columns = columnsOf(filter.getInput());
            select.setWhere(contextOf(columns).toSql(null, calciteDialect.asCondition(filter.getCondition())));
            return columns;
        }
        if (node instanceof Aggregate aggregate) {
            Context input = contextOf(columnsOf(aggregate.getInput()));
            List<SqlNode> keys =
                    aggregate.getGroupSet().asList().stream().map(input::field).toList();
            select.setGroupBy(keys.isEmpty() ? null : new SqlNodeList(keys, QUOTED));
            return Stream.concat(
                            keys.stream(), aggregate.getAggCallList().stream().map(call -> aggregate(call, input)))
                    .toList();
        }
        From from = from(node);
        select.setFrom(from.clause());
        return from.columns();
    }

    private record From(SqlNode clause, List<SqlNode> columns) {}

    private From from(RelNode node) {
        if (node instanceof Join join) {
            From left = from(join.getLeft());
            From right = from(join.getRight());
            List<SqlNode> columns = Stream.concat(left.columns().stream(), right.columns().stream())
                    .toList();
            return new From(
                    new SqlJoin(
                            QUOTED,
                            left.clause(),
                            SqlLiteral.createBoolean(false, QUOTED),
                            joinType(join.getJoinType()).symbol(QUOTED),
                            join.getJoinType() == JoinRelType.LEFT
                                    ? calciteDialect.padded(join.getRight(), right.clause())
                                    : right.clause(),
                            JoinConditionType.ON.symbol(QUOTED),
                            contextOf(columns).toSql(null, calciteDialect.asCondition(join.getCondition()))),
                    columns);
        }
        if (node instanceof PieceScan scan) {
            return table(
                    node,
                    List.of(names.of(scan.piece())),
                    names.rowOf(scan.piece()).subList(0, scan.getRowType().getFieldCount()));
        }
        Stored stored = ((SourceScan) node).stored();
        if (!(stored instanceof Stored.File)) {
            usersRows.add((SourceScan) node);
        }
        if (stored instanceof Stored.Query query) {
            names.columnsOf(stored).forEach(aliases::reserve);
            String alias = aliases.allocate(new Name(query.source(), false));
            return new From(
                    aliased(Verbatim.query(query.sql()), alias), columnReferences(alias, names.columnsOf(stored)));
        }
        List<String> name = stored instanceof Stored.Table table
                ? table.name().stream().map(identifiers::real).toList()
                : List.of(names.of((Stored.File) stored));
        return table(node, name, names.columnsOf(stored));
    }

    private From table(RelNode scan, List<String> name, List<String> columns) {
        SqlNode table =
                references.of(scan).<SqlNode>map(Verbatim::new).orElseGet(() -> new SqlIdentifier(name, QUOTED));
        if (!qualifies) {
            // On some engines, a name that is both a column's and its table's means the whole row.
            columns.forEach(aliases::reserve);
            boolean clashes = columns.stream().anyMatch(Util.last(name)::equalsIgnoreCase);
            return new From(
                    clashes ? aliased(table, aliases.allocate(new Name("t", false))) : table,
                    columnReferences("", columns));
        }
        // H2 loses a qualifier that needs quotes when it nests one CTE in another.
        String own = Util.last(name);
        String alias = aliases.allocate(((Scan) scan)
                .alias()
                .map(wanted -> new Name(wanted.replaceAll("\\W+", "_").toLowerCase(Locale.ROOT), false))
                .filter(wanted -> identifiers.print(wanted).equals(wanted.text()))
                .orElseGet(() ->
                        identifiers.print(own).equalsIgnoreCase(own) ? new Name(own, true) : new Name("t", false)));
        return new From(
                table instanceof SqlIdentifier && List.of(alias).equals(name) ? table : aliased(table, alias),
                columnReferences(alias, columns));
    }

    private static SqlNode aliased(SqlNode table, String alias) {
        return SqlStdOperatorTable.AS.createCall(QUOTED, table, new SqlIdentifier(alias, QUOTED));
    }

    private List<SqlNode> columnReferences(String table, List<String> columns) {
        return columns.stream()
                .<SqlNode>map(column -> new SqlIdentifier(qualifies ? List.of(table, column) : List.of(column), QUOTED))
                .toList();
    }

    private Context contextOf(List<SqlNode> columns) {
        return new Columns(this, columns, loose);
    }

    /** Resolves an expression's references to the given SQL. */
    private static final class Columns extends Context {
        private final SqlImplementor implementor;
        private final List<SqlNode> columns;

        private final @Nullable LooseReading loose;
        private List<RexNode> orderKeys = List.of();

        Columns(SqlImplementor implementor, List<SqlNode> columns, @Nullable LooseReading loose) {
            super(implementor.dialect, columns.size());
            this.loose = loose;
            this.implementor = implementor;
            this.columns = columns;
        }

        /** Decimals that are kept as text need help wherever they are compared or ordered. */
        @Override
        public SqlNode toSql(@Nullable RexProgram program, RexNode value) {
            if (loose == null) {
                CalciteDialect engine = (CalciteDialect) implementor.dialect;
                return engine.framed(engine.withFloatsAlike(value, super.toSql(program, value)));
            }
            if (value instanceof RexOver over) {
                orderKeys = over.getWindow().orderKeys.stream()
                        .map(RexFieldCollation::getKey)
                        .toList();
                SqlNode ranked = super.toSql(program, value);
                orderKeys = List.of();
                return ranked;
            }
            if (value instanceof RexCall call
                    && (call.isA(SqlKind.ORDER_COMPARISON) || Comparisons.isEquality(call))
                    && call.getOperands().stream()
                            .anyMatch(operand ->
                                    !(operand instanceof RexLiteral) && LooseReading.isDecimal(operand.getType()))) {
                return loose.comparison(call, operand -> toSql(program, operand));
            }
            SqlNode sql = super.toSql(program, value);
            return orderKeys.contains(value) && LooseReading.isDecimal(value.getType()) ? loose.inOrder(sql) : sql;
        }

        @Override
        public SqlNode field(int ordinal) {
            return columns.get(ordinal);
        }

        @Override
        public SqlImplementor implementor() {
            return implementor;
        }
    }
}
