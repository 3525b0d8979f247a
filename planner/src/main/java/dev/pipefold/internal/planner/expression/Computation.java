package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.facts.RowFacts;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SharedValues;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;

/** The expressions of one stage, which all read its input. Add them, and then take the rows that they do not reject. */
public final class Computation {
    private final Lowering stage;
    private final Scope scope;
    private final boolean rounding;
    private final SharedValues shared;
    private final RowFacts facts;
    private final List<Faults.Fault> faults = new ArrayList<>();

    /** A condition, and its opposite, which is true where it is false or null. */
    public record Test(RexNode isTrue, RexNode isNotTrue) {}

    /** With {@code rounding}, a CAST may round a float or a double to an integer. */
    public Computation(Lowering stage, Relation input, boolean rounding) {
        this.stage = stage;
        this.scope = Scope.of(input);
        this.rounding = rounding;
        this.shared = new SharedValues(stage, input);
        this.facts = shared.facts();
    }

    /** Empty if the expression is invalid, which is reported. */
    public Optional<Test> test(Text expression) {
        return Translator.read(stage, expression, scope, tree -> {
            Term condition = build(expression, "its condition", "condition", translator -> translator.condition(tree));
            shared.name(condition.value(), "passes");
            Expressions sql = stage.expressions();
            return new Test(
                    condition.value(),
                    condition.nullable() ? Context.isNotTrue(sql, condition.value()) : sql.not(condition.value()));
        });
    }

    /** Raises the expression's faults in place if it can, and otherwise defers them all. */
    private Term build(Text expression, String subject, String columnName, Function<Translator, Term> translate) {
        int earlier = shared.count();
        Context context = new Context(stage, expression, subject, columnName, shared, facts, stage.mayRaise());
        Term value = translate.apply(new Translator(context, scope, rounding));
        if (context.faults.raisesTooMuch()) {
            shared.truncate(earlier);
            facts.forgetFurther();
            context = new Context(stage, expression, subject, columnName, shared, facts, false);
            value = translate.apply(new Translator(context, scope, rounding));
        }
        if (context.faults.hasRaised()) {
            stage.raises();
        }
        faults.addAll(context.faults.take(0));
        return value;
    }

    /** Empty if the expression is invalid, which is reported. */
    public Optional<Scope.Bound> field(String name, Text expression) {

        return Translator.read(stage, expression, scope, tree -> {
            if (tree instanceof Syntax.Name copied) {
                Scope.Bound bound = scope.resolve(copied);
                return new Scope.Bound(bound.field().withName(name), bound.columns());
            }
            Term value = build(expression, "field '" + name + "'", name, translator -> translator.value(tree));
            shared.name(value.value(), scope.has(name) ? "new_" + name : name);
            return new Scope.Bound(
                    new Field(name, value.type(), value.nullable()).withWidened(value.isNumber() && readsWidened(tree)),
                    List.of(value.value()));
        });
    }

    private boolean readsWidened(Syntax part) {
        return part instanceof Syntax.Name name
                ? scope.resolve(name).field().widened()
                : !(part instanceof Syntax.Cast) && part.operands().stream().anyMatch(this::readsWidened);
    }

    /** Rejects the rows for which any expression has a fault, and gives the others. */
    public Relation accepted() {
        Relation rows = shared.build();
        List<Violation> violations = new ArrayList<>();
        faults.forEach(fault -> {
            RexNode holds = shared.placed(fault.holds());
            violations.add(new Violation(
                    holds, Context.isNotTrue(stage.expressions(), holds), shared.placed(fault.message())));
            stage.note(
                    Concern.Kind.REJECTS_ROWS,
                    "rejects a row if, in " + fault.description(),
                    new Concern.Rows(rows::piece, unused -> holds));
        });
        RelBuilder accepted = stage.reject(rows, violations);
        return violations.isEmpty() || !stage.errorsAreHandled()
                ? rows
                : new Relation(rows.schema(), stage.step("accepted", Shapes.withSelectLists(accepted.build())));
    }

    /** A test's or a field's expression, over the {@linkplain #accepted accepted} rows. */
    public RexNode placed(RexNode expression) {
        return shared.placed(expression);
    }
}
