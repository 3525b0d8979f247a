package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.facts.Assumptions;
import dev.pipefold.internal.planner.facts.Range;
import dev.pipefold.internal.planner.facts.RowFacts;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.lower.Failure;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Message;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.Util;

/**
 * The faults of one expression, and the one place that decides how each is guarded.
 *
 * <p>A fault is either deferred or raised in place. A deferred one gives null, and comes with the condition by which the stage
 * routes its row or checks for it. One that is raised fails the statement that computes the value.
 */
final class Faults {
    private final Context context;
    private final Expressions sql;
    private final Lowering stage;
    private final RowFacts facts;
    private final List<Fault> deferred = new ArrayList<>();
    private final List<Fault> unconditional = new ArrayList<>();
    private boolean mayRaise;
    private boolean hasRaised;
    private boolean hasMovedOne;
    private int branches;
    private Assumptions assumed = Assumptions.NONE;

    /** A condition that is true for a row that cannot be computed, and what to say of it. */
    record Fault(RexNode holds, RexNode message, String description) {}

    /** Which rows can have a fault. */
    enum Chance {
        NONE,
        /** Only those that a filter removes, or for which a condition passes the value over. */
        OTHER_ROWS,
        REAL
    }

    Faults(Context context, Lowering stage, RowFacts facts, boolean mayRaise) {
        this.context = context;
        this.sql = context.sql;
        this.stage = stage;
        this.facts = facts;
        this.mayRaise = mayRaise;
    }

    /** The test is given the ranges of values. */
    Chance chance(Predicate<Function<RexNode, Range>> mayFail) {
        if (!mayFail.test(facts::range)) {
            return Chance.NONE;
        }
        return mayFail.test(value -> facts.range(value, assumed)) ? Chance.REAL : Chance.OTHER_ROWS;
    }

    /** Whether a fault of these operands may be raised. An engine computes constants ahead, even those that no row reaches. */
    boolean raisesFor(Term... operands) {
        return mayRaise && !Stream.of(operands).allMatch(operand -> facts.mayBeConstant(operand.value()));
    }

    /** Marks SQL that fails at a fault. */
    RexNode raising(RexNode value) {
        hasRaised = true;
        return Expressions.isCallOf(value, Logic.MAY_RAISE)
                ? value
                : sql.call(Logic.MAY_RAISE, Expressions.typeOf(value), value);
    }

    /** A number, in SQL that fails where a condition is true. The cause goes on from the text of the present part. */
    RexNode failingIf(RexNode holds, RexNode number, String cause) {
        return raising(
                sql.choose(Expressions.typeOf(number), List.of(new Expressions.When(holds, failure(cause))), number));
    }

    private RexNode failure(String cause) {
        return Failure.of(
                sql,
                stage.message()
                        .text("cannot compute " + context.describe(cause))
                        .build());
    }

    /** As {@link #checked}, but raised in place if that can be done. */
    Term guarded(RexNode result, String cause, Term... operands) {
        if (!Types.isNumber(Expressions.typeOf(result)) || !raisesFor(operands)) {
            return checked(result, cause, operands);
        }
        return Term.of(raising(sql.coalesce(result, sql.when(sql.and(present(operands)), failure(cause)))), operands);
    }

    /** Defers the fault of a result that is null, though no operand is, just where it has one. */
    Term checked(RexNode result, String cause, Term... operands) {
        RexNode column = context.named(result);
        defer(sql.and(sql.isNull(column), sql.and(present(operands))), cause, operands);
        return Term.of(column, operands);
    }

    /** Defers a fault that is there where a condition is true. */
    void defer(RexNode holds, String cause, Term... operands) {
        String description = context.describe(cause);
        Message message = stage.message().text("cannot compute " + description);
        for (int i = 0; i < operands.length; i++) {
            Term operand = context.brief(operands[i]);
            message.text(i == 0 ? ", given " : " and ");
            if (operand.constant() == null) {
                message.value(operand.value());
            } else {
                message.text(Context.excerpt(operand.constant()));
            }
        }
        deferred.add(new Fault(holds, message.build(), description));
    }

    List<RexNode> present(Term... operands) {
        return Stream.of(operands)
                .filter(operand -> operand.constant() == null)
                .map(operand -> sql.isNotNull(context.brief(operand).value()))
                .toList();
    }

    /** Builds what is computed only for some rows, of which some conditions are then known. */
    Term inBranch(UnaryOperator<Assumptions> known, Supplier<Term> build) {
        Assumptions outer = assumed;
        assumed = known.apply(outer);
        branches++;
        Term built = build.get();
        branches--;
        assumed = outer;
        return built;
    }

    /** Builds what is computed for every row, wherever it stands. Its faults count in any branch. */
    Term forEveryRow(Supplier<Term> build) {
        Assumptions outer = assumed;
        int outerBranches = branches;
        int earlier = count();
        assumed = Assumptions.NONE;
        branches = 0;
        Term built = build.get();
        unconditional.addAll(take(earlier));
        assumed = outer;
        branches = outerBranches;
        return built;
    }

    /** A value that other rows may see, made null where it has one of the faults after the first so many. */
    Term nullAtFaults(Term value, Syntax tree, int earlier) {
        List<Fault> own = Util.skip(deferred, earlier);
        return own.isEmpty()
                ? value
                : new Term(
                        Choices.takesNulls(tree) ? sql.when(context.isNotTrue(any(own)), value.value()) : value.value(),
                        true);
    }

    /** Ends the expression, whose deferred faults are then all there to {@link #take}. */
    void finish() {
        deferred.addAll(0, unconditional);
        unconditional.clear();
    }

    /** Builds what must raise no fault. */
    Term deferring(Supplier<Term> build) {
        boolean outer = mayRaise;
        mayRaise = false;
        Term built = build.get();
        mayRaise = outer;
        return built;
    }

    /** Notes that a value moves to a step of its own, where it is computed for every row. */
    void moving(RexNode value) {
        hasMovedOne |= branches > 0 && Expressions.calls(value, Logic.MAY_RAISE);
    }

    boolean hasRaised() {
        return hasRaised;
    }

    /** Whether the expression must be built again with every fault deferred, since it could raise one that does not count. */
    boolean raisesTooMuch() {
        return hasMovedOne || (hasRaised && !deferred.isEmpty());
    }

    /** Removes and gives the deferred faults that were found after the first so many. */
    List<Fault> take(int kept) {
        List<Fault> later = deferred.subList(kept, deferred.size());
        List<Fault> taken = List.copyOf(new LinkedHashSet<>(later));
        later.clear();
        return taken;
    }

    int count() {
        return deferred.size();
    }

    /** Puts faults back, to count only where a condition is true. */
    void restore(List<Fault> taken, Supplier<RexNode> matters) {
        taken.forEach(fault ->
                deferred.add(new Fault(sql.and(fault.holds(), matters.get()), fault.message(), fault.description())));
    }

    RexNode any(List<Fault> some) {
        return sql.or(some.stream().map(Fault::holds).toList());
    }
}
