package dev.pipefold.internal.planner.expression;

import com.google.common.base.Suppliers;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.facts.Assumptions;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.Util;

/** The operations that may not need all their operands. A fault in one that is not needed rejects no row. */
final class Choices {
    /** These can give a value though an operand's fault gave null. */
    private static final Set<Routine> TAKE_NULLS = Set.of(
            Logic.CASE,
            Logic.COALESCE,
            Logic.NULLIF,
            Logic.GREATEST,
            Logic.LEAST,
            Logic.ONLY_VALUE,
            TextFunction.CONCAT_WS,
            Logic.IS_NULL,
            Logic.IS_TRUE,
            Logic.IS_FALSE,
            Logic.NOT_DISTINCT,
            Logic.IN,
            Logic.BETWEEN);

    private static final int MOST_ASSUMED = 20;

    private final Context context;
    private final Expressions sql;
    private final Coercion coercion;
    private final Function<Syntax, Term> compile;

    /** An operand, with its faults set aside. */
    private record Lazy(Term term, List<Faults.Fault> faults) {}

    Choices(Context context, Function<Syntax, Term> compile) {
        this.context = context;
        this.sql = context.sql;
        this.coercion = new Coercion(context);
        this.compile = compile;
    }

    /** An operand with a fault counts as null, so the fault matters just where the result is null. */
    Term junction(Syntax.Call call) {
        List<Faults.Fault> faults = new ArrayList<>();
        List<RexNode> terms = new ArrayList<>();
        boolean nullable = false;
        // No engine promises an order, but an operand counts only where no other has decided.
        List<RexNode> earlier = new ArrayList<>();
        for (Syntax operand : call.operands()) {
            Lazy next = lazily(
                    List.of(),
                    () -> context.faults.deferring(() -> context.faults.inBranch(
                            known -> assuming(known, earlier, call.function() == Logic.AND),
                            () -> condition(operand))));
            earlier.add(next.term().value());
            RexNode value = next.term().value();
            terms.add(
                    next.faults().isEmpty() || !takesNulls(operand)
                            ? value
                            : sql.when(context.isNotTrue(context.faults.any(next.faults())), value));
            faults.addAll(next.faults());
            nullable |= next.term().nullable();
        }
        RexNode joined = call.function() == Logic.AND ? sql.and(terms) : sql.or(terms);
        RexNode result = faults.isEmpty() ? joined : context.named(joined);
        context.faults.restore(faults, () -> sql.isNull(result));
        return new Term(result, nullable);
    }

    Term choice(Syntax.Call call) {
        List<Syntax> operands = call.operands();
        int arms = operands.size() / 2;
        List<Lazy> conditions = new ArrayList<>();
        List<Lazy> given = new ArrayList<>();
        List<RexNode> failed = new ArrayList<>();
        for (int arm = 0; arm < arms; arm++) {
            Syntax when = operands.get(2 * arm);
            Lazy test = arm == 0
                    ? lazily(List.of(), () -> condition(when))
                    : branch(known -> assuming(known, failed, false), () -> condition(when));
            Syntax then = operands.get(2 * arm + 1);
            given.add(branch(
                    known -> assuming(known, failed, false).with(test.term().value(), true),
                    () -> compile.apply(then)));
            conditions.add(test);
            failed.add(test.term().value());
        }
        given.add(branch(known -> assuming(known, failed, false), () -> compile.apply(Util.last(operands))));
        List<Lazy> values = unified(call, given);
        boolean guarded = Stream.concat(conditions.stream().skip(1), values.stream())
                .anyMatch(next -> !next.faults().isEmpty());
        List<RexNode> tests = conditions.stream()
                .map(next -> guarded
                        ? context.brief(next.term().value())
                        : next.term().value())
                .toList();
        restoreFaults(tests, conditions, values);
        boolean hasElse =
                !(operands.get(2 * arms) instanceof Syntax.Literal last && last.kind() == Syntax.Literal.Kind.NULL);
        List<RexNode> results =
                mixable(values.stream().map(next -> next.term().value()).toList());
        return new Term(
                sql.choose(
                        values.get(0).term().type(),
                        IntStream.range(0, arms)
                                .mapToObj(arm -> new Expressions.When(tests.get(arm), results.get(arm)))
                                .toList(),
                        hasElse ? results.get(arms) : null),
                values.stream().anyMatch(next -> next.term().nullable()));
    }

    Term coalesce(Syntax.Call call) {
        List<Lazy> given = new ArrayList<>(
                List.of(lazily(List.of(), () -> compile.apply(call.operands().get(0)))));
        Util.skip(call.operands()).forEach(operand -> given.add(branch(known -> known, () -> compile.apply(operand))));
        List<Lazy> values = unified(call, given);
        boolean guarded =
                values.stream().skip(1).anyMatch(next -> !next.faults().isEmpty());
        List<RexNode> candidates = values.stream()
                .map(next -> guarded
                        ? context.brief(next.term().value())
                        : next.term().value())
                .toList();
        for (int i = 0; i < values.size(); i++) {
            List<RexNode> earlier = candidates.subList(0, i);
            context.faults.restore(
                    values.get(i).faults(),
                    () -> earlier.isEmpty() ? sql.bool(true) : sql.isNull(context.brief(firstOf(earlier))));
        }
        return new Term(
                firstOf(candidates),
                values.stream().allMatch(next -> next.term().nullable()));
    }

    private RexNode firstOf(List<RexNode> values) {
        return values.size() == 1
                ? values.get(0)
                : context.plain(SqlStdOperatorTable.COALESCE, mixable(values).toArray(RexNode[]::new));
    }

    private List<RexNode> mixable(List<RexNode> values) {
        return sql.mixable(context.promotions.ofChoices(values));
    }

    private void restoreFaults(List<RexNode> tests, List<Lazy> conditions, List<Lazy> values) {
        context.faults.restore(conditions.get(0).faults(), () -> sql.bool(true));
        if (tests.size() == 1) {
            context.faults.restore(values.get(0).faults(), () -> tests.get(0));
            context.faults.restore(values.get(1).faults(), () -> context.isNotTrue(tests.get(0)));
            return;
        }
        Supplier<RexNode> chosen = Suppliers.memoize(() -> context.named(sql.choose(
                Type.Simple.INT,
                IntStream.range(0, tests.size())
                        .mapToObj(arm -> new Expressions.When(tests.get(arm), sql.integer(arm)))
                        .toList(),
                sql.integer(tests.size()))));
        for (int arm = 0; arm < values.size(); arm++) {
            RexNode number = sql.integer(arm);
            if (arm > 0 && arm < tests.size()) {
                context.faults.restore(
                        conditions.get(arm).faults(),
                        () -> sql.compare(chosen.get(), SqlStdOperatorTable.GREATER_THAN_OR_EQUAL, number));
            }
            context.faults.restore(values.get(arm).faults(), () -> sql.equal(chosen.get(), number));
        }
    }

    private List<Lazy> unified(Syntax.Call call, List<Lazy> values) {
        context.moveTo(call);
        Type.Scalar type = coercion.common(values.stream().map(Lazy::term).toList(), "mix");
        boolean digitsWillDo = type == Type.Simple.INT
                || values.stream().anyMatch(next -> next.term().constant() == null);
        return values.stream()
                .map(next -> lazily(next.faults(), () -> {
                    Term value = context.faults.inBranch(known -> known, () -> coercion.to(next.term(), type));
                    return digitsWillDo ? value : coercion.explicit(value);
                }))
                .toList();
    }

    private Term condition(Syntax operand) {
        return coercion.expect(compile.apply(operand), Type.Simple.BOOLEAN);
    }

    private Lazy branch(UnaryOperator<Assumptions> known, Supplier<Term> build) {
        return lazily(List.of(), () -> context.faults.inBranch(known, build));
    }

    private static Assumptions assuming(Assumptions known, List<RexNode> conditions, boolean hold) {
        Assumptions all = known;
        for (RexNode condition : Util.last(conditions, Math.min(conditions.size(), MOST_ASSUMED))) {
            all = all.with(condition, hold);
        }
        return all;
    }

    private Lazy lazily(List<Faults.Fault> earlier, Supplier<Term> build) {
        int kept = context.faults.count();
        Term term = build.get();
        return new Lazy(
                term,
                Stream.concat(earlier.stream(), context.faults.take(kept).stream())
                        .toList());
    }

    static boolean takesNulls(Syntax part) {
        if (part instanceof Syntax.Call call && (call.function() == Logic.AND || call.function() == Logic.OR)) {
            return false;
        }
        return part instanceof Syntax.Over
                || (part instanceof Syntax.Call call && TAKE_NULLS.contains(call.function()))
                || part.operands().stream().anyMatch(Choices::takesNulls);
    }
}
