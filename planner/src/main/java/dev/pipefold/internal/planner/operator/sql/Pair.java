package dev.pipefold.internal.planner.operator.sql;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.common.collect.Streams;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.facts.UniqueColumns;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Repeats;
import dev.pipefold.internal.planner.lower.join.JoinKeys;
import dev.pipefold.internal.planner.lower.join.Joins;
import dev.pipefold.internal.planner.lower.join.Matches;
import dev.pipefold.internal.planner.operator.joiner.JoinCondition;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;

/** Two operands of a join. The columns of a {@link Domain} that both carry must agree, nulls too. */
final class Pair {
    private final Steps steps;
    private final Rows left;
    private final Rows right;
    private final List<Syntax> conditions;
    private final Joins joins;
    private final Scope scope = new Scope();

    Pair(Steps steps, Rows left, Rows right, List<Syntax> conditions) {
        this.steps = steps;
        this.left = left;
        this.right = right;
        this.conditions = conditions;
        this.joins = new Joins(steps.stage(), List.of(left.operand(), right.operand()));
        right.offer(scope, column -> joins.in(1, column));
        left.offer(scope, column -> column);
    }

    /** A side of an equality that could fail is computed first, so that the join has a plain key. */
    static Pair on(Steps steps, Rows left, Rows right, List<Syntax> conditions) {
        Rows[] sides = {left, right};
        List<Syntax> plain = new ArrayList<>();
        for (Syntax condition : conditions) {
            plain.add(
                    !isKey(steps, condition, left, right)
                            ? condition
                            : condition.map(value -> {
                                int side = sides[0].hasAll(steps.reads().of(value)) ? 0 : 1;
                                Rows rows = sides[side];
                                if (steps.cannotFail(value, rows.scope(), List.of(rows.piece()))) {
                                    return value;
                                }
                                Steps.Output key = steps.newOutput("join_key", value);
                                sides[side] = steps.extend(rows, rows.scope(), List.of(key), List.of());
                                return Rows.nameOf(key.path(), value.place());
                            }));
        }
        return new Pair(steps, sides[0], sides[1], plain);
    }

    /** Whether a condition equates something of each. */
    static boolean isKey(Steps steps, Syntax condition, Rows one, Rows other) {
        if (!(condition instanceof Syntax.Call call) || call.function() != Logic.EQUAL) {
            return false;
        }
        List<Set<String>> sides =
                call.operands().stream().map(steps.reads()::of).toList();
        return !sides.contains(Set.of())
                && ((one.hasAll(sides.get(0)) && other.hasAll(sides.get(1)))
                        || (one.hasAll(sides.get(1)) && other.hasAll(sides.get(0))));
    }

    boolean cannotFail(Syntax condition) {
        return steps.cannotFail(condition, scope, joins.pieces());
    }

    Rows join(JoinRelType type) {
        return join(type, condition());
    }

    /** As {@link #join}, for one that the user wrote and a reviewer should know of. */
    Rows joinAndNote(JoinRelType type) {
        Lowering stage = steps.stage();
        RexNode condition = condition();
        int width = left.piece().rowType().getFieldCount();
        List<RexNode> keys = RelOptUtil.conjunctions(condition).stream()
                .flatMap(term -> joins.keyOf(term).stream())
                .map(key -> RexUtil.shift(key, -width))
                .toList();
        if (type == JoinRelType.INNER && !conditions.isEmpty()) {
            stage.note(
                    Concern.Kind.DROPS_ROWS,
                    "drops the rows that match no row of '" + right.alias() + "'",
                    new Concern.Rows(
                            () -> stage.step("unmatched", joins.unmatched(0, 1, condition)), sql -> sql.bool(true)));
        }
        if (!stage.environment().facts().unique().areUnique(right.piece(), UniqueColumns.columnsAmong(keys))) {
            stage.note(
                    Concern.Kind.MULTIPLIES_ROWS,
                    "repeats a row for each match where '" + right.alias() + "' has several",
                    keys.isEmpty()
                            ? new Concern.Unmeasured()
                            : new Concern.Rows(
                                    () -> {
                                        RelNode present = stage.where(
                                                        right.piece(),
                                                        stage.expressions()
                                                                .and(keys.stream()
                                                                        .map(stage.expressions()::isNotNull)
                                                                        .toList()))
                                                .build();
                                        return stage.step(
                                                "repeats",
                                                new Repeats(stage)
                                                        .of(stage.step(
                                                                "keys",
                                                                Shapes.project(
                                                                        present,
                                                                        keys,
                                                                        Collections.nCopies(keys.size(), "key"))))
                                                        .build());
                                    },
                                    sql -> sql.bool(true)));
        }
        return join(type, condition);
    }

    private Rows join(JoinRelType type, RexNode condition) {
        Set<Object> equated = conditions.stream()
                .filter(term -> term instanceof Syntax.Call call && call.function() == Logic.EQUAL)
                .flatMap(term -> term.operands().stream())
                .map(Parts::identity)
                .collect(toSet());
        Map<List<String>, Scope.Bound> values = new LinkedHashMap<>();
        for (Rows side : List.of(left, right)) {
            boolean isPadded =
                    values.size() < left.fields().size() ? type.generatesNullsOnLeft() : type.generatesNullsOnRight();
            for (List<String> path : side.fields().keySet()) {
                Scope.Bound value = scope.resolve(Rows.nameOf(path, Steps.NOWHERE));
                boolean isMatched = type == JoinRelType.INNER && equated.contains(path);
                values.putIfAbsent(
                        path,
                        new Scope.Bound(
                                value.field()
                                        .withNullable(isPadded || (value.field().nullable() && !isMatched)),
                                value.columns()));
            }
        }
        return steps.select(
                "joined",
                "joined",
                values,
                (columns, names) -> type == JoinRelType.FULL
                        ? joins.full(condition, columns, names)
                        : joins.chain(0, List.of(new Joins.Link(1, type, condition)), columns, names));
    }

    /** The first operand's rows that have a match, or those that have none. */
    Rows filter(boolean matching) {
        RexNode condition = condition();
        return steps.select(
                left.alias(),
                left.alias(),
                Maps.asMap(left.fields().keySet(), left::at),
                (columns, names) -> new Matches(steps.stage(), left.operand(), right.operand())
                        .filter(condition, matching, columns, names));
    }

    private RexNode condition() {
        Lowering stage = steps.stage();
        JoinKeys keys = new JoinKeys(stage.expressions(), stage.environment().capabilities());
        List<RexNode> terms = new ArrayList<>();
        for (List<String> shared :
                Sets.intersection(left.fields().keySet(), right.fields().keySet())) {
            Field one = left.at(shared).field();
            Streams.forEachPair(
                    keys.parts(left.relation(), one, one.type(), true).stream(),
                    keys.parts(right.relation(), right.at(shared).field(), one.type(), true).stream(),
                    (own, other) -> terms.add(keys.match(own, other.map(value -> joins.in(1, value)))));
        }
        if (!conditions.isEmpty()) {
            terms.add(steps.require(new JoinCondition(stage, joins)
                    .compile(steps.expression(Parts.junction(Logic.AND, conditions)), scope)));
        }
        return stage.expressions().and(terms);
    }
}
