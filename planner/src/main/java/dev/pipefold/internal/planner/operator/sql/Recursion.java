package dev.pipefold.internal.planner.operator.sql;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.expression.Condition;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Measures;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.lower.join.Joins;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rel.logical.LogicalUnion;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.Util;

/**
 * Lowers a recursive query to the engine's own. Its step must be one SELECT, so no check can come between two rounds.
 * Instead a row with a fault carries the message in a last column, recurs no further, and fails the run afterwards.
 */
final class Recursion {
    private final Steps steps;
    private final Lowering stage;
    private final Expressions sql;
    private final Block.Recursive block;
    private final Block.Select step;
    private final Rows anchor;
    private final List<Syntax> conditions = new ArrayList<>();
    private final List<Rows> others = new ArrayList<>();
    private final Block.Table self;

    Recursion(Steps steps, QueryLowering queries, Block.Recursive block) {
        this.steps = steps;
        this.stage = steps.stage();
        this.sql = stage.expressions();
        this.block = block;
        checkEngine();
        List<Block.From> parts = new ArrayList<>();
        if (block.step() instanceof Block.Select select
                && select.isPlain()
                && !select.distinct()
                && select.from() != null) {
            FromLowering.flatten(select.from(), parts, conditions);
            conditions.addAll(select.conditions());
        }
        Optional<Block.Table> own = parts.stream()
                .filter(Block.Table.class::isInstance)
                .map(Block.Table.class::cast)
                .filter(table -> table.block().equals(block.self()))
                .findFirst();
        if (own.isEmpty()
                || Stream.concat(conditions.stream(), ((Block.Select) block.step()).items().stream())
                        .anyMatch(Reads::holdsSubquery)) {
            throw steps.refuse(
                    block.place(),
                    "has a recursive query whose last part is no plain SELECT of itself",
                    "That part takes inner joins and a WHERE, but no group, window, limit, DISTINCT or subquery.");
        }
        this.step = (Block.Select) block.step();
        this.self = own.get();
        this.anchor = steps.renamed(queries.lower(block.anchor(), Domain.NONE), block.names());
        parts.stream()
                .filter(part -> !part.equals(self))
                .forEach(part -> others.add(new FromLowering(steps, queries, Domain.NONE).lower(part, List.of())));
    }

    private void checkEngine() {
        Capabilities engine = stage.environment().capabilities();
        PlanOptions.Goal goal = stage.environment().options().goal();
        boolean isOneQuery = stage.environment().run().isLoweringView()
                || goal instanceof PlanOptions.Select
                || goal instanceof PlanOptions.Models;
        String reason = engine.has(Trait.NO_RECURSION)
                ? "it has none without a low limit on its depth"
                : !block.all() && engine.has(Trait.RECURSES_ONLY_WITH_ALL)
                        ? "it takes only UNION ALL there"
                        : isOneQuery && engine.has(Trait.RECURSION_STOPS_SILENTLY)
                                ? "outside a script, it stops at some depth without an error"
                                : null;
        if (reason != null) {
            throw steps.refuse(block.place(), "cannot run a recursive query on " + engine.name() + ": " + reason, null);
        }
    }

    Rows lower() {
        List<Type> first = IntStream.range(0, block.names().size())
                .mapToObj(column -> anchor.at(Rows.output(column)).field().type())
                .toList();
        Round tried = new Round(start(first));
        List<Type> types = IntStream.range(0, first.size())
                .mapToObj(column -> {
                    Type later = step.isUntyped(column)
                            ? first.get(column)
                            : Expressions.typeOf(
                                    tried.compute(step.items().get(column)).value());
                    Type common = block.anchor().isUntyped(column)
                            ? later
                            : steps.commonType(List.of(first.get(column), later), block.place());
                    // Its values may grow with each round.
                    return common instanceof Type.Decimal decimal ? Measures.sumType(decimal) : common;
                })
                .toList();
        Rows start = start(types);
        Round round = new Round(start);
        List<RexNode> values = new ArrayList<>(IntStream.range(0, types.size())
                .mapToObj(column -> recurring(round.compute(steps.cast(
                                step.items().get(column),
                                types.get(column),
                                step.items().get(column).place()))
                        .value()))
                .toList());
        values.add(recurring(
                round.faults.isEmpty()
                        ? sql.typedNull(Type.Simple.STRING)
                        : sql.when(
                                sql.or(round.faults.stream()
                                        .map(Violation::holds)
                                        .toList()),
                                Violation.firstMessage(sql, round.faults))));
        RelNode firstRound = Shapes.project(
                start.piece().scan(),
                Shapes.columnsOf(start.piece().scan()).stream()
                        .map(this::recurring)
                        .toList(),
                start.piece().columns());
        Piece whole = stage.named(
                block.self().name(),
                LogicalUnion.create(
                        List.of(firstRound, round.select(values, start.piece().columns())), block.all()));
        whole.recurseThrough(round.sofar);
        Piece rows = stage.step(block.self().name(), whole.scan());
        RexNode fault = Util.last(Shapes.columnsOf(rows.scan()));
        if (!round.faults.isEmpty()) {
            stage.failIfAny(rows, List.of(Violation.of(sql, sql.isNotNull(fault), fault)));
        }
        return steps.keep(
                start.in(rows),
                IntStream.range(0, types.size()).mapToObj(Rows::output).toList());
    }

    /** The anchor's rows in some types, any of which a later round may make null, and the column for a fault. */
    private Rows start(List<Type> types) {
        List<Steps.Output> outputs = new ArrayList<>();
        for (Type type : types) {
            int column = outputs.size();
            outputs.add(new Steps.Output(
                    Rows.output(column),
                    block.names().get(column),
                    block.anchor().isUntyped(column)
                            ? steps.nullOf(type, block.place())
                            : steps.cast(Rows.nameOf(Rows.output(column), block.place()), type, block.place())));
        }
        outputs.add(steps.newOutput("fault", steps.nullOf(Type.Simple.STRING, block.place())));
        Rows rows = steps.compute(anchor.as(block.self().name()), anchor.scope(), outputs, List.of());
        Schema schema = rows.relation().schema();
        return new Rows(
                new Relation(
                        schema.withFields(schema.fields().stream()
                                .map(field -> field.withNullable(true))
                                .toList()),
                        rows.piece()),
                rows.fields(),
                rows.alias());
    }

    private RexNode recurring(RexNode value) {
        return sql.call(Logic.RECURRING, Expressions.typeOf(value), value);
    }

    /** The step, over the rows so far. */
    private final class Round {
        private final Piece sofar;
        private final Joins joins;
        private final Scope scope = new Scope();
        private final List<Violation> faults = new ArrayList<>();
        private final List<RexNode> terms = new ArrayList<>();

        Round(Rows start) {
            sofar = stage.step(
                    "so_far",
                    Shapes.project(
                            start.piece().scan(),
                            Shapes.columnsOf(start.piece().scan()).stream()
                                    .map(Recursion.this::recurring)
                                    .toList(),
                            start.piece().columns()));
            Map<List<String>, String> fields = new LinkedHashMap<>();
            self.ids().forEach(id -> fields.put(List.of(id), start.nameAt(Rows.output(fields.size()))));
            List<Rows> operands = Stream.concat(
                            Stream.of(new Rows(start.in(sofar).relation(), fields, self.alias())), others.stream())
                    .toList();
            joins = new Joins(stage, operands.stream().map(Rows::operand).toList());
            IntStream.range(0, operands.size())
                    .forEach(i -> operands.get(i).offer(scope, column -> joins.in(i, column)));
            for (Syntax term : conditions) {
                Condition condition =
                        steps.require(Condition.compile(stage, steps.expression(term), scope, joins.pieces()));
                faults.addAll(condition.violations());
                terms.add(sql.or(Stream.concat(
                                Stream.of(condition.value()),
                                condition.violations().stream().map(Violation::holds))
                        .toList()));
            }
        }

        Condition compute(Syntax value) {
            Condition computed =
                    steps.require(Condition.ofValue(stage, steps.expression(value), scope, joins.pieces()));
            faults.addAll(computed.violations());
            return computed;
        }

        RelNode select(List<RexNode> values, List<String> names) {
            List<RexNode> open = new ArrayList<>(terms);
            if (!faults.isEmpty()) {
                open.add(sql.isNull(Util.last(Shapes.columnsOf(sofar.scan()))));
            }
            if (others.isEmpty()) {
                return Shapes.project(stage.where(sofar, sql.and(open)).build(), values, names);
            }
            List<Joins.Link> links = new ArrayList<>();
            int width = sofar.rowType().getFieldCount();
            for (Rows other : others) {
                width += other.piece().rowType().getFieldCount();
                int end = width;
                List<RexNode> ready = open.stream()
                        .filter(term -> RelOptUtil.InputFinder.bits(term).length() <= end)
                        .toList();
                open.removeAll(ready);
                links.add(new Joins.Link(links.size() + 1, JoinRelType.INNER, sql.and(ready)));
            }
            return joins.chain(0, links, values, names);
        }
    }
}
