package dev.pipefold.internal.planner.optimize;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.function.PivotFunction;
import dev.pipefold.internal.planner.lower.Failure;
import dev.pipefold.internal.planner.rel.Aggregates;
import dev.pipefold.internal.planner.rel.AgreedValue;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.AggregateCall;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/**
 * Makes a wide pivot cost about the same for each row, however many attributes it has. The plain form tests every row
 * against every attribute; this one collects each key's values once, and looks the columns up among them.
 *
 * <pre>
 * SELECT id, MAX(CASE WHEN name = 'a' THEN value END), ... FROM t GROUP BY id
 * becomes   SELECT id, lookup(cells, 'a'), ... FROM (SELECT id, collect(slot(name), value) AS cells FROM t GROUP BY id)
 * </pre>
 *
 * Rows with other names are not filtered out, since a key that has only those still gives a row.
 */
final class PivotByLookup extends Rewrite<Project> {
    private static final Type.Native SLOT = new Type.Native("slot");
    private static final Type.Native CELLS = new Type.Native("cells");

    private final Steps steps;
    private final Consumer<Piece> takenOver;

    /** One {@code MAX(CASE WHEN name IN (names) THEN value END)}. */
    private record Cell(RexNode name, List<String> names, RexNode value) {}

    /** It tells {@code takenOver} of each check that it makes needless. */
    PivotByLookup(Steps steps, Consumer<Piece> takenOver) {
        super(
                Project.class,
                "collects each key's values once and looks a wide pivot's columns up, in place of testing each row for each column");
        this.steps = steps;
        this.takenOver = takenOver;
    }

    @Override
    Optional<RelNode> rewrite(Project top) {
        if (!(inputOf(top) instanceof Aggregate aggregate)
                || aggregate.getAggCallList().size() < steps.engine().limits().widePivot()
                || !(inputOf(aggregate) instanceof Project arguments)) {
            return Optional.empty();
        }
        List<Cell> cells = aggregate.getAggCallList().stream()
                .flatMap(call -> cellOf(call, arguments).stream())
                .toList();
        if (cells.size() < aggregate.getAggCallList().size()
                || cells.stream()
                                .map(cell -> List.of(cell.name(), cell.value()))
                                .distinct()
                                .count()
                        > 1) {
            return Optional.empty();
        }
        Map<String, Integer> slots = new LinkedHashMap<>();
        AgreedValue agreed = aggregate.getAggCallList().get(0).getAggregation() instanceof AgreedValue value
                        && value.names().stream().allMatch(PivotByLookup::isPlain)
                        && steps.mayRaise()
                ? value
                : null;
        if (agreed != null) {
            agreed.names().forEach(name -> slots.put(name, slots.size()));
        }
        cells.forEach(cell -> cell.names().forEach(name -> slots.putIfAbsent(name, slots.size())));
        RelNode collected = collect(aggregate, arguments, cells.get(0), slots.keySet(), agreed);

        Expressions expressions = steps.expressions();
        int keyCount = aggregate.getGroupCount();
        List<RexNode> columns = new ArrayList<>(IntStream.range(0, keyCount)
                .mapToObj(key -> RexInputRef.of(key, collected.getRowType()))
                .toList());
        for (Cell cell : cells) {
            List<RexNode> operands = new ArrayList<>(List.of(RexInputRef.of(keyCount, collected.getRowType())));
            cell.names()
                    .forEach(name -> operands.addAll(
                            List.of(expressions.integer(requireNonNull(slots.get(name))), expressions.string(name))));
            columns.add(expressions.call(
                    PivotFunction.PIVOT_LOOKUP, Expressions.typeOf(cell.value()), operands.toArray(RexNode[]::new)));
        }
        Project pivoted = (Project)
                Shapes.project(collected, columns, aggregate.getRowType().getFieldNames());
        if (steps.wasRefused()) {
            return Optional.empty();
        }
        if (agreed != null) {
            takenOver.accept(agreed.check());
        }
        return Optional.of(top.copy(
                top.getTraitSet(),
                collected,
                RelOptUtil.pushPastProject(top.getProjects(), pivoted),
                top.getRowType()));
    }

    /** A row for each key: the key, and its cells, ready for look-up. */
    private RelNode collect(
            Aggregate aggregate, Project arguments, Cell cell, Set<String> names, @Nullable AgreedValue agreed) {
        Expressions expressions = steps.expressions();
        int keyCount = aggregate.getGroupCount();
        List<String> keyNames = aggregate.getRowType().getFieldNames().subList(0, keyCount);
        RexNode[] slotOperands = Stream.concat(
                        Stream.of(expressions.fromEqualityKey(cell.name())),
                        names.stream().map(expressions::string))
                .toArray(RexNode[]::new);
        List<RexNode> columns = new ArrayList<>(aggregate.getGroupSet().asList().stream()
                .map(arguments.getProjects()::get)
                .toList());
        RexNode slot = expressions.call(PivotFunction.PIVOT_SLOT, SLOT, slotOperands);
        columns.addAll(List.of(
                agreed == null ? slot : expressions.when(expressions.isNotNull(cell.value()), slot), cell.value()));
        RelNode slotted =
                steps.add("slots", Shapes.project(arguments.getInput(), columns, plus(keyNames, "slot", "value")));

        AggregateCall collect = expressions.aggregateCall(
                agreed == null ? PivotFunction.PIVOT_COLLECT : PivotFunction.PIVOT_PAIRS,
                CELLS,
                slotted,
                List.of(keyCount, keyCount + 1),
                "cells");
        RelNode grouped = steps.add("cells", Aggregates.group(slotted, keyCount, List.of(collect)));
        List<RexNode> row = new ArrayList<>(IntStream.rangeClosed(0, keyCount)
                .mapToObj(i -> RexInputRef.of(i, grouped.getRowType()))
                .toList());
        if (agreed != null) {
            slotOperands[0] = row.get(keyCount);
            row.add(expressions.call(PivotFunction.PIVOT_CONFLICT, Type.Simple.STRING, slotOperands));
            return withoutConflicts(
                    steps.add("compared", Shapes.project(grouped, row, plus(keyNames, "cells", "conflict"))),
                    keyNames,
                    agreed);
        }
        row.set(keyCount, expressions.call(PivotFunction.PIVOT_INDEX, CELLS, row.get(keyCount)));
        return row.get(keyCount) instanceof RexInputRef
                ? grouped
                : steps.add("indexed", Shapes.project(grouped, row, plus(keyNames, "cells")));
    }

    private RelNode withoutConflicts(RelNode compared, List<String> keyNames, AgreedValue agreed) {
        Expressions expressions = steps.expressions();
        int keyCount = keyNames.size();
        List<RexNode> row = new ArrayList<>(IntStream.range(0, keyCount)
                .mapToObj(i -> RexInputRef.of(i, compared.getRowType()))
                .toList());
        RexNode conflict = RexInputRef.of(keyCount + 1, compared.getRowType());
        RexNode cells =
                expressions.call(PivotFunction.PIVOT_CELLS, CELLS, RexInputRef.of(keyCount, compared.getRowType()));
        RexNode failure = expressions.isNull(Failure.of(expressions, agreed.message(List.copyOf(row), conflict)));
        row.add(expressions.choose(
                CELLS,
                List.of(
                        new Expressions.When(expressions.isNull(conflict), cells),
                        new Expressions.When(failure, cells)),
                null));
        return steps.add("indexed", Shapes.project(compared, row, plus(keyNames, "cells")));
    }

    private static Optional<Cell> cellOf(AggregateCall call, Project arguments) {
        if (call.getAggregation().getKind() != SqlKind.MAX
                || !(arguments.getProjects().get(call.getArgList().get(0)) instanceof RexCall choice
                        && choice.isA(SqlKind.CASE))
                || choice.getOperands().size() != 3
                || !RexUtil.isNull(choice.getOperands().get(2))
                || !(choice.getOperands().get(0) instanceof RexCall test && Expressions.isIn(test))) {
            return Optional.empty();
        }
        List<String> names = Util.skip(test.getOperands()).stream()
                .flatMap(name -> textOf(name).stream())
                .toList();
        return names.size() == test.getOperands().size() - 1
                ? Optional.of(new Cell(
                        test.getOperands().get(0), names, choice.getOperands().get(1)))
                : Optional.empty();
    }

    // A name with a control character may be printed as an expression, where an engine needs a literal.
    private static Optional<String> textOf(RexNode name) {
        return Expressions.textOf(name).filter(PivotByLookup::isPlain);
    }

    private static boolean isPlain(String name) {
        return name.matches("[^\\p{C}\\p{Zl}\\p{Zp}]*");
    }

    private static List<String> plus(List<String> names, String... more) {
        return Stream.concat(names.stream(), Stream.of(more)).toList();
    }
}
