package dev.pipefold.internal.planner.lower.join;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.tools.RelBuilder;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.calcite.util.Util;

/**
 * Joins pieces, in a form that the engine does not run as a loop over all pairs. Every expression given to it reads the
 * pieces' rows side by side, in the order of the pieces.
 */
public final class Joins {

    private final Lowering stage;
    private final Expressions expressions;
    private final Capabilities engine;
    private final List<Operand> operands;
    private final JoinLookups lookups;
    private final List<Integer> offsets = new ArrayList<>(List.of(0));

    /** Rows to join, and what to call them in SQL. */
    public record Operand(String name, Piece piece) {}

    /** Joins an operand, by its position, to those before it in a chain. */
    public record Link(int operand, JoinRelType type, RexNode condition) {}

    /**
     * An operand as a FROM clause reads it. The piece starts with the operand's own columns.
     *
     * @param keys the further columns, by the expressions that they hold
     * @param marker the column that is never null, if one was asked for
     */
    private record Table(int operand, Piece piece, Map<RexNode, Integer> keys, int marker) {}

    public Joins(Lowering stage, List<Operand> operands) {
        this.stage = stage;
        this.expressions = stage.expressions();
        this.engine = stage.environment().capabilities();
        this.operands = List.copyOf(operands);
        operands.forEach(
                next -> offsets.add(Util.last(offsets) + next.piece().rowType().getFieldCount()));
        this.lookups = new JoinLookups(stage, offsets);
    }

    public List<Piece> pieces() {
        return operands.stream().map(Operand::piece).toList();
    }

    /** An expression over one operand's row, as one over all the rows. */
    public RexNode in(int operand, RexNode value) {
        return RexUtil.shift(value, offsets.get(operand));
    }

    /** Starts from one operand, and adds the others by inner and left joins. */
    public RelNode chain(int first, List<Link> links, List<RexNode> columns, List<String> names) {
        List<Link> indexed = links.stream()
                .map(link ->
                        new Link(link.operand(), link.type(), lookups.withExcerpts(link.condition(), link.operand())))
                .toList();
        ImmutableBitSet selected = RelOptUtil.InputFinder.bits(columns, null);
        List<Table> tables =
                new ArrayList<>(List.of(links.stream().anyMatch(this::lacksKey) ? marked(first) : plain(first)));
        for (Link link : indexed) {
            ImmutableBitSet padded = link.type() == JoinRelType.LEFT ? selected : ImmutableBitSet.of();
            tables.add(table(link.operand(), link.condition(), padded, lacksKey(link)));
        }
        return select(join(tables, indexed), tables, columns, names);
    }

    /**
     * The full outer join of two operands. Where the engine has none for the condition, it is
     *
     * <pre>
     * a LEFT JOIN b UNION ALL b LEFT JOIN a WHERE a.present IS NULL
     * </pre>
     */
    public RelNode full(RexNode given, List<RexNode> columns, List<String> names) {
        RexNode condition = lookups.withExcerpts(given, 1);
        ImmutableBitSet selected = RelOptUtil.InputFinder.bits(columns, null);
        List<RexNode> terms = RelOptUtil.conjunctions(condition);
        boolean direct = !engine.has(Trait.NO_FULL_JOIN)
                && !terms.isEmpty()
                && terms.stream().allMatch(term -> lookups.keyOf(term, 1).isPresent());
        Table left = table(0, condition, selected, !direct);
        Table right = table(1, condition, selected, lacksKey(condition, 1));
        List<Table> forward = List.of(left, right);
        Link toRight = new Link(1, direct ? JoinRelType.FULL : JoinRelType.LEFT, condition);
        RelNode matched = select(join(forward, List.of(toRight)), forward, columns, names);
        if (direct) {
            return matched;
        }
        RelNode unmatched = select(without(right, left, condition), List.of(right, left), columns, names);
        return LogicalUnion.create(List.of(matched, unmatched), true);
    }

    /** The first column of the rows of one operand that match no row of another. */
    public RelNode unmatched(int operand, int other, RexNode given) {
        return Shapes.pick(without(operand, other, given), List.of(0));
    }

    /** The rows of one operand that match no row of another. Their own columns come first. */
    RelNode without(int operand, int other, RexNode given) {
        RexNode condition = lookups.withExcerpts(given, other);
        return without(
                lacksKey(condition, other) ? marked(operand) : plain(operand),
                table(other, condition, ImmutableBitSet.of(), true),
                condition);
    }

    /** The second operand's side of a term, if that equates something of each operand's. */
    public Optional<RexNode> keyOf(RexNode term) {
        return lookups.keyOf(term, 1);
    }

    private RelNode without(Table kept, Table marked, RexNode condition) {
        RelNode joined = join(List.of(kept, marked), List.of(new Link(marked.operand(), JoinRelType.LEFT, condition)));
        int marker = kept.piece().rowType().getFieldCount() + marked.marker();
        return LogicalFilter.create(joined, expressions.isNull(RexInputRef.of(marker, joined.getRowType())));
    }

    private RelNode scan(Table table) {
        return table.piece().scan().as(operands.get(table.operand()).name());
    }

    private Table plain(int operand) {
        return new Table(operand, operands.get(operand).piece(), Map.of(), -1);
    }

    private RelNode join(List<Table> tables, List<Link> links) {
        RelNode rows = scan(tables.get(0));
        for (int i = 0; i < links.size(); i++) {
            Link link = links.get(i);
            RexNode condition = placed(
                    engine.has(Trait.JOINS_NEED_A_COLUMN) ? lookups.withUntypedProbes(link) : link.condition(),
                    tables,
                    true);
            if (lacksKey(link)) {
                condition = expressions.and(
                        expressions.equal(
                                marker(tables.get(0), 0),
                                marker(tables.get(i + 1), rows.getRowType().getFieldCount())),
                        condition);
            }
            rows = LogicalJoin.create(rows, scan(tables.get(i + 1)), List.of(), condition, Set.of(), link.type());
        }
        return rows;
    }

    /** Whether the engine would refuse an outer join on a condition, unless the two markers serve as its key. */
    private boolean lacksKey(RexNode condition, int operand) {
        return engine.has(Trait.OUTER_JOINS_NEED_A_KEY)
                && RelOptUtil.conjunctions(condition).stream()
                        .allMatch(term -> lookups.keyOf(term, operand).isEmpty());
    }

    private boolean lacksKey(Link link) {
        return link.type() == JoinRelType.LEFT && lacksKey(link.condition(), link.operand());
    }

    private Table marked(int operand) {
        return table(operand, expressions.bool(true), ImmutableBitSet.of(), true);
    }

    private static RexNode marker(Table table, int offset) {
        return RexUtil.shift(RexInputRef.of(table.marker(), table.piece().rowType()), offset);
    }

    private RelNode select(RelNode rows, List<Table> tables, List<RexNode> columns, List<String> names) {
        // An outer join makes a column nullable, even one that was a constant.
        RexShuttle retyped = new RexShuttle() {
            @Override
            public RexNode visitInputRef(RexInputRef column) {
                return RexInputRef.of(column.getIndex(), rows.getRowType());
            }
        };
        return Shapes.project(
                rows,
                columns.stream()
                        .map(column -> placed(column, tables, false).accept(retyped))
                        .toList(),
                names);
    }

    /** An expression, over tables in the order of a FROM clause. */
    private RexNode placed(RexNode value, List<Table> tables, boolean usesKeys) {
        return value.accept(new RexShuttle() {
            @Override
            public RexNode visitCall(RexCall call) {
                for (Table table : tables) {
                    Integer column = table.keys().get(call);
                    if (usesKeys && column != null) {
                        return reference(table.operand(), column);
                    }
                }
                return super.visitCall(call);
            }

            @Override
            public RexNode visitInputRef(RexInputRef column) {
                int operand = lookups.operandOf(column.getIndex());
                return reference(operand, column.getIndex() - offsets.get(operand));
            }

            private RexNode reference(int operand, int column) {
                int offset = 0;
                for (Table table : tables) {
                    RelDataType row = table.piece().rowType();
                    if (table.operand() == operand) {
                        return new RexInputRef(
                                offset + column, row.getFieldList().get(column).getType());
                    }
                    offset += row.getFieldCount();
                }
                throw new IllegalArgumentException("operand " + operand + " is not joined");
            }
        });
    }

    /** Readies an operand to be looked up by a condition, and to have some columns padded with nulls. */
    private Table table(int operand, RexNode condition, ImmutableBitSet padded, boolean marked) {
        Piece source = operands.get(operand).piece();
        int offset = offsets.get(operand);
        RelBuilder rows = stage.from(source);
        List<String> names = new ArrayList<>(source.rowType().getFieldNames());
        List<RexNode> columns = new ArrayList<>();
        for (RexNode column : rows.fields()) {
            columns.add(padded.get(offset + columns.size()) ? nullable(column, names.get(columns.size())) : column);
        }
        Map<RexNode, Integer> computed = new HashMap<>();
        List<Integer> index = new ArrayList<>();
        for (RexNode key : lookups.lookupKeys(condition, operand)) {
            if (key instanceof RexInputRef column) {
                index.add(column.getIndex() - offset);
            } else {
                index.add(columns.size());
                computed.put(key, columns.size());
                columns.add(RexUtil.shift(key, -offset));
                names.add("join_key" + (computed.size() == 1 ? "" : "_" + computed.size()));
            }
        }
        boolean indexes = !index.isEmpty() && !engine.has(Trait.JOINS_NEED_A_COLUMN) && !lookups.isOneQuery();
        int marker = columns.size();
        if (indexes && engine.has(Trait.JOINS_NEED_A_UNIQUE_INDEX)) {
            index.add(marker);
            columns.add(
                    rows.aggregateCall(SqlStdOperatorTable.ROW_NUMBER).over().toRex());
            names.add("row_id");
        } else if (marked) {
            columns.add(nullable(one(rows.field(0)), "present"));
            names.add("present");
        }
        if (!indexes && columns.equals(rows.fields())) {
            return plain(operand);
        }
        Piece piece = stage.step(operands.get(operand).name(), Shapes.project(rows.build(), columns, names));
        if (indexes) {
            piece.storeIndexed(index);
        }
        return new Table(operand, piece, computed, marker);
    }

    /** An engine that needs a key takes only a value that reads a column for one. */
    private RexNode one(RexNode column) {
        RexNode one = expressions.integer(1);
        return engine.has(Trait.OUTER_JOINS_NEED_A_KEY)
                ? expressions.when(
                        expressions.plain(
                                SqlStdOperatorTable.OR, expressions.isNull(column), expressions.isNotNull(column)),
                        one)
                : one;
    }

    private RexNode nullable(RexNode column, String name) {
        return stage.expressions(new Text(name, stage.name().span()))
                .call(Logic.NULLABLE, Expressions.typeOf(column), column);
    }
}
