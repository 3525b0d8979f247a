package dev.pipefold.internal.planner.optimize;

import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.plan.RelOptUtil;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.logical.LogicalFilter;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.Util;

/**
 * Tests a stored union's tag once for each row, in place of once for each way in which the row can be bad.
 *
 * <pre>
 * WHERE tag NOT IN ('a', 'b') OR (tag = 'a' AND a IS NULL) OR (tag = 'b' AND b IS NULL)
 * becomes   WHERE CASE WHEN tag = 'a' THEN a IS NULL WHEN tag = 'b' THEN b IS NULL ELSE tag IS NOT NULL END
 * </pre>
 */
final class DispatchOnTag extends Rewrite<Filter> {
    private final Steps steps;

    DispatchOnTag(Steps steps) {
        super(Filter.class, "checks a stored union with one CASE on its tag");
        this.steps = steps;
    }

    @Override
    Optional<RelNode> rewrite(Filter filter) {
        List<RexNode> terms = RelOptUtil.disjunctions(filter.getCondition());
        return terms.stream()
                .flatMap(term -> term instanceof RexCall call && Expressions.isNotIn(call)
                        ? dispatch(call, terms).stream()
                        : Stream.empty())
                .findFirst()
                .map(condition -> LogicalFilter.create(filter.getInput(), condition));
    }

    /** The same terms with one CASE among them, if each tag has a term of its own. */
    private Optional<RexNode> dispatch(RexCall unknownTag, List<RexNode> terms) {
        Expressions expressions = steps.expressions();
        RexNode tag = unknownTag.getOperands().get(0);
        List<RexNode> others = new ArrayList<>(terms);
        others.remove(unknownTag);
        List<Expressions.When> arms = new ArrayList<>();
        for (RexNode name : Util.skip(unknownTag.getOperands())) {
            RexNode tagged = expressions.equal(tag, name);
            List<RexNode> faults = new ArrayList<>();
            for (RexNode term : List.copyOf(others)) {
                List<RexNode> conditions = new ArrayList<>(RelOptUtil.conjunctions(term));
                if (conditions.remove(tagged)) {
                    faults.add(expressions.and(conditions));
                    others.remove(term);
                }
            }
            // A null among a user's candidates would keep NOT IN from ever being true.
            if (faults.isEmpty() || Expressions.textOf(name).isEmpty()) {
                return Optional.empty();
            }
            arms.add(new Expressions.When(tagged, expressions.or(faults)));
        }
        RexNode otherwise =
                others.remove(expressions.isNull(tag)) ? expressions.bool(true) : expressions.isNotNull(tag);
        others.add(0, expressions.choose(Type.Simple.BOOLEAN, arms, otherwise));
        return Optional.of(expressions.or(others));
    }
}
