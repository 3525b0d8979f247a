package dev.pipefold.internal.dialects.print;

import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.dialects.spec.Statement;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Sql;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.rel.Opaque;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.Select;
import dev.pipefold.internal.planner.rel.Subquery;
import dev.pipefold.internal.planner.rel.Top;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;
import org.apache.calcite.sql.type.SqlTypeUtil;
import org.apache.calcite.util.ImmutableBitSet;
import org.jspecify.annotations.Nullable;

/** Prints one SELECT. */
final class SelectPrinter {
    private final Dialect dialect;
    private final Identifiers identifiers;
    private final Select select;
    private final List<String> outputs;
    private final FromClause from;

    private SelectPrinter(Surroundings around, Select select, List<String> outputs) {
        this.dialect = around.dialect();
        this.identifiers = around.identifiers();
        this.select = select;
        this.outputs = outputs;
        boolean qualifies = dialect.has(Trait.ALIASES_HIDE_COLUMNS)
                || !(select.from() instanceof Scan scan)
                || !around.parameters().isEmpty()
                || Subquery.callsIn(select.list()).stream()
                        .anyMatch(call -> call.getOperands().size()
                                > (((Subquery) call.getOperator()).use() == Subquery.Use.IN ? 1 : 0))
                || aliasHidesKey(FromClause.columnsOf(scan, around.names()));
        this.from = new FromClause(around, select.from(), qualifies);
    }

    /** The outputs are the real names of its columns. */
    static String print(Surroundings around, RelNode tree, List<String> outputs) {
        Select select = Select.of(tree)
                .orElseThrow(() -> new IllegalStateException("no one SELECT gives\n" + RelOptUtil.toString(tree)));
        return new SelectPrinter(around, select, outputs).print();
    }

    private String print() {
        ExpressionPrinter rows = new ExpressionPrinter(dialect, from);
        List<String> clauses = new ArrayList<>();
        if (select.where() != null) {
            clauses.add("WHERE " + rows.condition(select.where().getCondition()).text());
        }
        ExpressionPrinter result = select.groups() == null ? rows : grouped(select.groups(), rows, clauses);
        if (select.having() != null) {
            clauses.add(
                    "HAVING " + result.condition(select.having().getCondition()).text());
        }
        if (select.top() != null) {
            addOrder(select.top(), result, clauses);
        }
        List<String> items = IntStream.range(0, outputs.size())
                .mapToObj(i -> item(i, result))
                .toList();
        clauses.addAll(0, from.lines());
        clauses.add(0, Layout.list(select.isDistinct() ? "SELECT DISTINCT" : "SELECT", items));
        return String.join(Layout.BREAK, clauses);
    }

    private ExpressionPrinter grouped(Aggregate groups, ExpressionPrinter rows, List<String> clauses) {
        Project given = select.arguments();
        ExpressionPrinter arguments = given == null
                ? rows
                : over(column -> rows.value(given.getProjects().get(column)));
        RelDataType input = groups.getInput().getRowType();
        List<Sql> keys = groups.getGroupSet().asList().stream()
                .map(key -> arguments.value(RexInputRef.of(key, input)))
                .toList();
        if (!keys.isEmpty() && !select.isDistinct()) {
            clauses.add(Layout.list(
                    "GROUP BY",
                    positions(groups)
                            .orElseGet(() -> keys.stream().map(Sql::text).toList())));
        }
        return over(column -> column < keys.size()
                ? keys.get(column)
                : arguments.aggregate(groups.getAggCallList().get(column - keys.size()), input));
    }

    /** Where the keys stand in the select list, if all do, and any is computed and would otherwise be written twice. */
    private Optional<List<String>> positions(Aggregate groups) {
        List<Integer> positions = IntStream.range(0, groups.getGroupCount())
                .mapToObj(key -> select.list().getProjects().indexOf(RexInputRef.of(key, groups.getRowType())) + 1)
                .toList();
        boolean areColumns =
                groups.getGroupSet().asList().stream().allMatch(key -> argument(groups, key) instanceof RexInputRef);
        return areColumns || positions.contains(0) || dialect.has(Trait.NO_GROUPING_BY_POSITION)
                ? Optional.empty()
                : Optional.of(positions.stream().map(String::valueOf).toList());
    }

    private ExpressionPrinter over(IntFunction<Sql> columns) {
        return new ExpressionPrinter(dialect, new ExpressionPrinter.Row() {
            @Override
            public Sql column(int index) {
                return columns.apply(index);
            }

            @Override
            public Sql parameter(int index) {
                return from.parameter(index);
            }

            @Override
            public String subquery(Piece query, List<Sql> parameters) {
                return from.subquery(query, parameters);
            }
        });
    }

    private void addOrder(Top top, ExpressionPrinter result, List<String> clauses) {
        if (!top.keys().isEmpty()) {
            clauses.add(Layout.list("ORDER BY", result.order(top.keys())));
        }
        if (top.limit().isPresent() || top.offset() > 0) {
            clauses.add(Template.statement(
                    dialect.statements().one(top.offset() == 0 ? Statement.LIMIT : Statement.LIMIT_AFTER_OFFSET),
                    Map.of(
                            "count",
                            Long.toString(top.limit().orElse(Integer.MAX_VALUE - top.offset())),
                            "offset",
                            Long.toString(top.offset()))));
        }
    }

    private String item(int index, ExpressionPrinter result) {
        RexNode value = select.list().getProjects().get(index);
        Sql sql = result.value(value);
        if (dialect.has(Trait.COMPARISONS_ARE_NUMBERS)
                && value instanceof RexCall call
                && SqlTypeUtil.isBoolean(call.getType())
                && !(call.getOperator() instanceof Opaque opaque
                        && opaque.signature().target() == Type.Simple.BOOLEAN)) {
            sql = dialect.call(
                    new Signature(Conversion.CAST, List.of(Type.Simple.BOOLEAN), Type.Simple.BOOLEAN), List.of(sql));
        }
        boolean named = overTables(value) instanceof RexInputRef column
                && from.nameOf(column.getIndex()).equals(outputs.get(index))
                && (select.from() instanceof Scan || !dialect.has(Trait.QUALIFIES_JOINED_NAMES));
        return named ? sql.text() : sql.text() + " AS " + identifiers.print(outputs.get(index));
    }

    /** What a select item is in terms of the tables' columns, if it is a group key or there are no groups. */
    private @Nullable RexNode overTables(RexNode item) {
        Aggregate groups = select.groups();
        if (groups == null) {
            return item;
        }
        if (!(item instanceof RexInputRef column) || column.getIndex() >= groups.getGroupCount()) {
            return null;
        }
        return argument(groups, groups.getGroupSet().nth(column.getIndex()));
    }

    private RexNode argument(Aggregate groups, int index) {
        return select.arguments() == null
                ? RexInputRef.of(index, groups.getInput().getRowType())
                : select.arguments().getProjects().get(index);
    }

    /** Engines disagree on whether such a name in GROUP BY, HAVING, ORDER BY or a window means the alias or the input's column. */
    private boolean aliasHidesKey(List<String> columns) {
        Aggregate groups = select.groups();
        List<RexNode> keys = select.top() == null ? List.of() : select.top().values();
        if (groups != null
                && !select.isDistinct()
                && (positions(groups).isEmpty() || select.having() != null || select.top() != null)) {
            keys = (select.having() == null && select.top() == null
                            ? groups.getGroupSet()
                            : ImmutableBitSet.of(RelOptUtil.getAllFields(groups)))
                    .asList().stream().map(key -> argument(groups, key)).toList();
        }
        List<RexNode> windows = select.list().getProjects().stream()
                .filter(RexOver::containsOver)
                .toList();
        Set<String> read = RelOptUtil.InputFinder.bits(
                        groups == null
                                ? Stream.concat(keys.stream(), windows.stream()).toList()
                                : keys,
                        null)
                .asList()
                .stream()
                .map(column -> identifiers.identity(columns.get(column)))
                .collect(toSet());
        return IntStream.range(0, outputs.size())
                .anyMatch(i -> read.contains(identifiers.identity(outputs.get(i)))
                        && !(overTables(select.list().getProjects().get(i)) instanceof RexInputRef column
                                && columns.get(column.getIndex()).equals(outputs.get(i))));
    }
}
