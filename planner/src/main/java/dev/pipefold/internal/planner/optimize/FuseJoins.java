package dev.pipefold.internal.planner.optimize;

import com.google.common.collect.Comparators;
import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.Scan;
import dev.pipefold.internal.planner.rel.Select;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.rel.SourceScan;
import dev.pipefold.internal.planner.rel.Stored;
import dev.pipefold.internal.planner.rel.Unnest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rel.logical.LogicalJoin;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexShuttle;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.util.ImmutableBitSet;

/**
 * Lets a join read the tables of a piece that only picks, filters and joins them.
 *
 * <pre>
 * WITH recent AS (SELECT id AS k FROM orders WHERE day &gt; x) SELECT ... FROM recent JOIN items ON recent.k = items.k
 * becomes   SELECT ... FROM orders JOIN items ON orders.id = items.k WHERE orders.day &gt; x
 * </pre>
 *
 * The filter of a table that a left join pads goes into the ON. A full join takes only plain tables.
 */
final class FuseJoins {
    /** A longer FROM clause is hard to read, and engines stop searching for its best order. */
    private static final int MOST_TABLES = 8;

    private final Capabilities engine;
    private final Predicate<Piece> mayFuse;
    private final Consumer<Piece> fused;

    /** Joined tables, where each column of the rows that they replace now stands, and the conditions that those rows met. */
    private record Rows(RelNode tables, List<Integer> columns, List<RexNode> conditions) {
        static Rows of(RelNode tables) {
            return new Rows(tables, ImmutableBitSet.range(width(tables)).asList(), List.of());
        }
    }

    /** What a side of a join may become. */
    private enum Room {
        TABLE,
        FILTERED_TABLE,
        INNER_JOINS,
        ANY_JOINS
    }

    /** It tells {@code fused} of each piece that it reads past. */
    FuseJoins(Capabilities engine, Predicate<Piece> mayFuse, Consumer<Piece> fused) {
        this.engine = engine;
        this.mayFuse = mayFuse;
        this.fused = fused;
    }

    RelNode apply(RelNode tree) {
        Select select = Select.of(tree)
                .filter(found -> found.groups() == null && found.top() == null && found.from() instanceof Join)
                .orElse(null);
        if (select == null || Shapes.anyNode(tree, Unnest.class::isInstance)) {
            return tree;
        }
        Rows rows = read(
                select.from(),
                Room.ANY_JOINS,
                MOST_TABLES - Shapes.leaves(tree, Scan.class).size());
        List<RexNode> conditions = new ArrayList<>(rows.conditions());
        if (select.where() != null) {
            conditions.add(moved(select.where().getCondition(), rows.columns()));
        }
        Project list = select.list();
        return list.copy(
                list.getTraitSet(),
                conditions.isEmpty() ? rows.tables() : LogicalFilter.create(rows.tables(), all(tree, conditions)),
                list.getProjects().stream()
                        .map(column -> moved(column, rows.columns()))
                        .toList(),
                list.getRowType());
    }

    /** The result has at most {@code spare} tables more. */
    private Rows read(RelNode from, Room room, int spare) {
        if (!(from instanceof Join join)) {
            return from instanceof PieceScan scan
                    ? readPast(scan, needsHelp() ? Room.TABLE : room, spare)
                    : Rows.of(from);
        }
        JoinRelType type = join.getJoinType();
        Rows left = read(join.getLeft(), type.generatesNullsOnLeft() ? Room.TABLE : room, spare);
        Rows right = read(
                join.getRight(),
                type == JoinRelType.INNER
                        ? Comparators.min(room, Room.INNER_JOINS)
                        : type == JoinRelType.LEFT ? Room.FILTERED_TABLE : Room.TABLE,
                spare - count(left.tables()) + count(join.getLeft()));
        int offset = width(left.tables());
        List<Integer> columns = Stream.concat(
                        left.columns().stream(), right.columns().stream().map(column -> column + offset))
                .toList();
        List<RexNode> on = new ArrayList<>(RelOptUtil.conjunctions(moved(join.getCondition(), columns)));
        List<RexNode> where = new ArrayList<>(left.conditions());
        right.conditions()
                .forEach(condition -> (type == JoinRelType.INNER ? where : on).add(RexUtil.shift(condition, offset)));
        if (right.tables() instanceof Scan) {
            return new Rows(
                    LogicalJoin.create(left.tables(), right.tables(), List.of(), all(join, on), Set.of(), type),
                    columns,
                    where);
        }
        Shapes.leaves(right.tables(), Join.class)
                .forEach(inner -> on.addAll(RelOptUtil.conjunctions(RexUtil.shift(inner.getCondition(), offset))));
        Rows chain = chain(left.tables(), Shapes.leaves(right.tables(), Scan.class), on);
        return new Rows(
                chain.tables(),
                columns.stream().map(chain.columns()::get).toList(),
                where.stream()
                        .map(condition -> moved(condition, chain.columns()))
                        .toList());
    }

    /** Joins tables one by one, each as soon as a condition ties it to those before it. */
    private static Rows chain(RelNode first, List<Scan> tables, List<RexNode> conditions) {
        Map<Scan, ImmutableBitSet> waiting = new LinkedHashMap<>();
        int end = width(first);
        for (Scan table : tables) {
            waiting.put(table, ImmutableBitSet.range(end, end + width(table)));
            end += width(table);
        }
        List<Integer> places = new ArrayList<>(ImmutableBitSet.range(end).asList());
        List<RexNode> open = new ArrayList<>(conditions);
        ImmutableBitSet placed = ImmutableBitSet.range(width(first));
        RelNode joined = first;
        while (!waiting.isEmpty()) {
            ImmutableBitSet before = placed;
            Map.Entry<Scan, ImmutableBitSet> next = waiting.entrySet().stream()
                    .filter(table -> open.stream()
                            .map(RelOptUtil.InputFinder::bits)
                            .anyMatch(read -> read.intersects(before)
                                    && before.union(table.getValue()).contains(read)))
                    .findFirst()
                    .orElse(waiting.entrySet().iterator().next());
            ImmutableBitSet own = next.getValue();
            own.forEachInt(column -> places.set(column, before.cardinality() + own.indexOf(column)));
            List<RexNode> ready = open.stream()
                    .filter(term -> before.union(own).contains(RelOptUtil.InputFinder.bits(term)))
                    .toList();
            open.removeAll(ready);
            joined = LogicalJoin.create(
                    joined, next.getKey(), List.of(), moved(all(first, ready), places), Set.of(), JoinRelType.INNER);
            placed = before.union(own);
            waiting.remove(next.getKey());
        }
        return new Rows(joined, places, List.of());
    }

    private Rows readPast(PieceScan scan, Room room, int spare) {
        Piece piece = scan.piece();
        Select select = Select.of(piece.tree())
                .filter(found -> found.groups() == null
                        && found.top() == null
                        && Shapes.onlyPicks(found.list())
                        && fits(found, room, spare))
                .orElse(null);
        if (select == null || !mayFuse.test(piece)) {
            return Rows.of(scan);
        }
        fused.accept(piece);
        return new Rows(
                select.from() instanceof Scan table
                        ? table.as(aliasFor(scan, table, select.where() != null))
                        : select.from(),
                select.list().getProjects().stream()
                        .limit(width(scan))
                        .map(column -> ((RexInputRef) column).getIndex())
                        .toList(),
                select.where() == null ? List.of() : List.of(select.where().getCondition()));
    }

    /** A filter's name no longer describes the table that it read. */
    private static String aliasFor(PieceScan scan, Scan table, boolean wasFiltered) {
        String given = scan.alias().orElse(scan.piece().name());
        if (!wasFiltered || !given.equals(scan.piece().name())) {
            return given;
        }
        return table instanceof SourceScan source
                ? source.stored().source()
                : table instanceof PieceScan other ? other.piece().name() : given;
    }

    private boolean fits(Select select, Room room, int spare) {
        if (select.from() instanceof Scan table) {
            return canJoin(table) && (select.where() == null || room != Room.TABLE);
        }
        boolean isInner = Shapes.leaves(select.from(), Join.class).stream()
                .allMatch(join -> join.getJoinType() == JoinRelType.INNER);
        return count(select.from()) <= spare + 1
                && !Shapes.anyNode(select.from(), Unnest.class::isInstance)
                && room.compareTo(isInner ? Room.INNER_JOINS : Room.ANY_JOINS) >= 0;
    }

    /** Such an engine's joins are fast only in the form that lowering gave them. */
    private boolean needsHelp() {
        return Stream.of(Trait.JOINS_NEED_A_COLUMN, Trait.JOINS_NEED_A_SHORT_INDEX, Trait.JOINS_NEED_A_UNIQUE_INDEX)
                .anyMatch(engine::has);
    }

    /** An engine that indexes a column for itself gains nothing, and its tables' values are checked in a SELECT of their own. */
    private boolean canJoin(Scan table) {
        if (table instanceof SourceScan source) {
            return source.stored() instanceof Stored.File
                    || (source.stored() instanceof Stored.Table && !engine.has(Trait.JOINS_NEED_A_COLUMN));
        }
        return table instanceof PieceScan;
    }

    private static RexNode moved(RexNode value, List<Integer> columns) {
        return value.accept(new RexShuttle() {
            @Override
            public RexNode visitInputRef(RexInputRef column) {
                return new RexInputRef(columns.get(column.getIndex()), column.getType());
            }
        });
    }

    private static RexNode all(RelNode any, List<RexNode> conditions) {
        return RexUtil.composeConjunction(any.getCluster().getRexBuilder(), conditions);
    }

    private static int width(RelNode rows) {
        return rows.getRowType().getFieldCount();
    }

    private static int count(RelNode tables) {
        return Shapes.leaves(tables, Scan.class).size();
    }
}
