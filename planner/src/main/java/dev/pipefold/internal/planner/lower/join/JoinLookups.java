package dev.pipefold.internal.planner.lower.join;

import dev.pipefold.internal.planner.engine.Capabilities;
import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rex.RexBuilder;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/** Finds the keys in a join's condition, and writes them so that the engine can look rows up by them. */
final class JoinLookups {
    /** So many excerpts fit in the shortest index key of any engine. */
    private static final int MOST_SHORT_KEYS = 3;

    private final Lowering stage;
    private final Expressions expressions;
    private final Capabilities engine;
    private final List<Integer> offsets;

    /** The offsets are where each operand's columns start, and last where all end. */
    JoinLookups(Lowering stage, List<Integer> offsets) {
        this.stage = stage;
        this.expressions = stage.expressions();
        this.engine = stage.environment().capabilities();
        this.offsets = List.copyOf(offsets);
    }

    /** An engine that indexes columns itself builds no index on a computed column for a numeric column to probe. After a plus, that is no column. */
    RexNode withUntypedProbes(Joins.Link link) {
        RexBuilder rex = stage.environment().workspace().rexBuilder();
        return expressions.and(RelOptUtil.conjunctions(link.condition()).stream()
                .map(term -> keyOf(term, link.operand())
                        .filter(key -> !hasAnyLength(key))
                        .<RexNode>map(key -> ((RexCall) term)
                                .clone(
                                        term.getType(),
                                        ((RexCall) term)
                                                .getOperands().stream()
                                                        .map(side -> side.equals(key)
                                                                ? side
                                                                : rex.makeCall(
                                                                        side.getType(),
                                                                        SqlStdOperatorTable.UNARY_PLUS,
                                                                        List.of(side)))
                                                        .toList()))
                        .orElse(term))
                .toList());
    }

    boolean isOneQuery() {
        return stage.environment().options().goal() instanceof PlanOptions.Select;
    }

    /** The expressions by which the engine must be helped to find an operand's rows. */
    List<RexNode> lookupKeys(RexNode condition, int operand) {
        Stream<RexNode> keys = RelOptUtil.conjunctions(condition).stream()
                .flatMap(term -> keyOf(term, operand).stream())
                .distinct();
        if (engine.has(Trait.JOINS_NEED_A_UNIQUE_INDEX)) {
            return keys.filter(key -> !(Expressions.typeOf(key) instanceof Type.Native))
                    .toList();
        }
        if (engine.has(Trait.JOINS_NEED_A_SHORT_INDEX)) {
            return keys.filter(JoinLookups::isShort).limit(MOST_SHORT_KEYS).toList();
        }
        return engine.has(Trait.JOINS_NEED_A_COLUMN) ? keys.toList() : List.of();
    }

    private static boolean isShort(RexNode key) {
        return Expressions.isCallOf(key, TextFunction.EXCERPT)
                || !(hasAnyLength(key) || Expressions.typeOf(key) instanceof Type.Native);
    }

    private static boolean hasAnyLength(RexNode value) {
        Type.Scalar type = Expressions.typeOf(value);
        return type == Type.Simple.STRING || type == Type.Simple.BYTES;
    }

    /** Also compares the starts of long keys, where only those can be indexed. */
    RexNode withExcerpts(RexNode condition, int operand) {
        if (!engine.has(Trait.JOINS_NEED_A_SHORT_INDEX) || isOneQuery()) {
            return condition;
        }
        List<RexNode> terms = new ArrayList<>();
        for (RexNode term : RelOptUtil.conjunctions(condition)) {
            if (keyOf(term, operand).filter(JoinLookups::hasAnyLength).isPresent()) {
                RexCall equality = (RexCall) term;
                terms.add(equality.clone(
                        equality.getType(),
                        equality.getOperands().stream().map(this::excerpt).toList()));
            }
            terms.add(term);
        }
        return expressions.and(terms);
    }

    private RexNode excerpt(RexNode key) {
        Type.Scalar text = Type.Simple.STRING;
        return expressions.call(
                TextFunction.EXCERPT,
                text,
                Expressions.typeOf(key) == text ? key : expressions.call(Conversion.BYTES_TO_HEX, text, key));
    }

    /** An operand's side of a term, if that equates something of the operand's with something of another's. */
    Optional<RexNode> keyOf(RexNode term, int operand) {
        if (!term.isA(SqlKind.EQUALS) && !term.isA(SqlKind.IS_NOT_DISTINCT_FROM)) {
            return Optional.empty();
        }
        List<RexNode> sides = ((RexCall) term).getOperands();
        for (int side = 0; side < 2; side++) {
            Set<Integer> others = operandsOf(sides.get(1 - side));
            if (operandsOf(sides.get(side)).equals(Set.of(operand)) && !others.isEmpty() && !others.contains(operand)) {
                return Optional.of(sides.get(side));
            }
        }
        return Optional.empty();
    }

    private Set<Integer> operandsOf(RexNode value) {
        return RelOptUtil.InputFinder.bits(value).asList().stream()
                .map(this::operandOf)
                .collect(Collectors.toSet());
    }

    int operandOf(int column) {
        int found = Collections.binarySearch(offsets, column);
        return found >= 0 ? found : -found - 2;
    }
}
