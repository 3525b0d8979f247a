package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.facts.RowFacts;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ordering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SharedValues;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;
import org.jspecify.annotations.Nullable;

/** The expressions of one stage, which all read its input. Add them, and then take the rows that they do not reject. */
public final class Computation {
    private final Lowering stage;
    private final Relation input;
    private final Scope scope;
    private final boolean rounding;
    private final SharedValues shared;
    private final RowFacts facts;
    private final List<Faults.Fault> faults = new ArrayList<>();
    private @Nullable Ties ties;

    /** A condition, and its opposite, which is true where it is false or null. */
    public record Test(RexNode isTrue, RexNode isNotTrue) {}

    /** With {@code rounding}, a CAST may round a float or a double to an integer. */
    public Computation(Lowering stage, Relation input, Scope scope, boolean rounding) {
        this.stage = stage;
        this.input = input;
        this.scope = scope;
        this.rounding = rounding;
        this.shared = new SharedValues(stage, input);
        this.facts = shared.facts();
    }

    /** Allows the windows of some expressions. Their ties go by some fields of the input. */
    public Computation withWindows(List<Expression> expressions, List<String> tieFields) {
        ties = new Ties(
                new Ordering(stage, input, tieFields),
                expressions.stream().map(Expression::tree).toList());
        return this;
    }

    /** Empty if the expression is invalid, which is reported. */
    public Optional<Test> test(Expression expression) {
        return expression.build(stage, scope, () -> {
            Term condition = build(
                    expression,
                    "its condition",
                    "condition",
                    (translator, context) -> translator.condition(expression.tree()));
            shared.name(condition.value(), "passes");
            Expressions sql = stage.expressions();
            return new Test(
                    condition.value(),
                    condition.nullable() ? Context.isNotTrue(sql, condition.value()) : sql.not(condition.value()));
        });
    }

    /** Empty if the expression is invalid, which is reported. */
    public Optional<Scope.Bound> field(String name, Expression expression) {
        return field(name, expression, false);
    }

    /** As {@link #field}, for a new name that later expressions can read. */
    public Optional<Scope.Bound> define(String name, Expression expression) {
        Optional<Scope.Bound> bound = field(name, expression, true);
        bound.ifPresent(found -> scope.add(List.of(name), found.field(), found.columns()));
        return bound;
    }

    private Optional<Scope.Bound> field(String name, Expression expression, boolean isRead) {
        Syntax tree = expression.tree();
        return expression.build(stage, scope, () -> {
            if (tree instanceof Syntax.Name copied) {
                Scope.Bound bound = scope.resolve(copied);
                return new Scope.Bound(bound.field().withName(name), bound.columns());
            }
            Term value = build(expression, "field '" + name + "'", name, (translator, context) -> {
                Term computed = translator.value(tree);
                context.faults.finish();
                Term seen = isRead ? context.faults.nullAtFaults(computed, tree, 0) : computed;
                return isRead ? seen.with(context.column(seen.value())) : seen;
            });
            shared.name(value.value(), input.field(name).isPresent() ? "new_" + name : name);
            return new Scope.Bound(
                    new Field(name, value.type(), value.nullable()).withWidened(value.isNumber() && readsWidened(tree)),
                    List.of(value.value()));
        });
    }

    /** Raises the expression's faults in place if it can, and otherwise defers them all. */
    private Term build(
            Expression expression, String subject, String columnName, BiFunction<Translator, Context, Term> translate) {
        int earlier = shared.count();
        for (boolean mayRaise = stage.mayRaise(); ; mayRaise = false) {
            Context context = new Context(stage, expression.text(), subject, columnName, shared, facts, mayRaise);
            Term value = translate.apply(new Translator(context, scope, rounding, ties), context);
            context.faults.finish();
            if (!mayRaise || !context.faults.raisesTooMuch()) {
                if (context.faults.hasRaised()) {
                    stage.raises();
                }
                faults.addAll(context.faults.take(0));
                return value;
            }
            shared.truncate(earlier);
            facts.forgetFurther();
        }
    }

    private boolean readsWidened(Syntax part) {
        return part instanceof Syntax.Name name
                ? scope.resolve(name).field().widened()
                : !(part instanceof Syntax.Cast) && part.operands().stream().anyMatch(this::readsWidened);
    }

    /** Rejects the rows for which any expression has a fault, and gives the others. */
    public Relation accepted() {
        Relation rows = shared.build();
        List<Violation> violations = violations();
        for (int i = 0; i < faults.size(); i++) {
            RexNode holds = violations.get(i).holds();
            stage.note(
                    Concern.Kind.REJECTS_ROWS,
                    "rejects a row if, in " + faults.get(i).description(),
                    new Concern.Rows(rows::piece, unused -> holds));
        }
        RelBuilder accepted = stage.reject(rows, violations);
        return violations.isEmpty() || !stage.errorsAreHandled()
                ? rows
                : new Relation(rows.schema(), stage.step("accepted", Shapes.withSelectLists(accepted.build())));
    }

    /** Fails the run at any fault, for rows that are not the stage's input. */
    public Relation checked() {
        Relation rows = shared.build();
        stage.failIfAny(rows.piece(), violations());
        return rows;
    }

    private List<Violation> violations() {
        return faults.stream()
                .map(fault -> {
                    RexNode holds = shared.placed(fault.holds());
                    return new Violation(
                            holds, Context.isNotTrue(stage.expressions(), holds), shared.placed(fault.message()));
                })
                .toList();
    }

    /** A test's or a field's expression, over the {@linkplain #accepted accepted} or {@linkplain #checked checked} rows. */
    public RexNode placed(RexNode expression) {
        return shared.placed(expression);
    }

    /** Some fields over those rows, as a step. */
    public Relation select(String suffix, Relation rows, List<Scope.Bound> fields) {
        return stage.select(
                suffix,
                stage.from(rows),
                input.schema()
                        .withFields(fields.stream().map(Scope.Bound::field).toList()),
                fields.stream()
                        .flatMap(bound -> bound.columns().stream())
                        .map(this::placed)
                        .toList());
    }
}
