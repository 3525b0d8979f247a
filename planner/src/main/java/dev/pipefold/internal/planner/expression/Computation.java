package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SharedValues;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;

/** The expressions of one stage, which all read its input. Add them, and then take the rows that they do not reject. */
public final class Computation {
    private final Lowering stage;
    private final Scope scope;
    private final boolean rounding;
    private final SharedValues shared;
    private final Map<Context, List<Context.Fault>> faults = new LinkedHashMap<>();

    /** A condition, and its opposite, which is true where it is false or null. */
    public record Test(RexNode isTrue, RexNode isNotTrue) {}

    /** With {@code rounding}, a CAST may round a float or a double to an integer. */
    public Computation(Lowering stage, Relation input, boolean rounding) {
        this.stage = stage;
        this.scope = Scope.of(input);
        this.rounding = rounding;
        this.shared = new SharedValues(stage, input);
    }

    /** Empty if the expression is invalid, which is reported. */
    public Optional<Test> test(Text expression) {
        Context context = new Context(stage, expression, "its condition", "condition", shared);
        return Translator.read(stage, expression, scope, tree -> {
            Term condition = new Translator(context, scope, rounding).condition(tree);
            faults.put(context, context.takeFaults(0));
            shared.name(condition.value(), "passes");
            return new Test(
                    condition.value(),
                    condition.nullable() ? context.isNotTrue(condition.value()) : context.sql.not(condition.value()));
        });
    }

    /** Empty if the expression is invalid, which is reported. */
    public Optional<Scope.Bound> field(String name, Text expression) {
        Context context = new Context(stage, expression, "field '" + name + "'", name, shared);
        return Translator.read(stage, expression, scope, tree -> {
            if (tree instanceof Syntax.Name copied) {
                Scope.Bound bound = scope.resolve(copied);
                return new Scope.Bound(bound.field().withName(name), bound.columns());
            }
            Term value = new Translator(context, scope, rounding).value(tree);
            faults.put(context, context.takeFaults(0));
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
        faults.forEach((context, found) -> found.forEach(fault -> {
            RexNode holds = shared.placed(fault.holds());
            violations.add(new Violation(holds, context.isNotTrue(holds), shared.placed(fault.message())));
            stage.note(
                    Concern.Kind.REJECTS_ROWS,
                    "rejects a row if, in " + fault.description(),
                    new Concern.Rows(rows::piece, unused -> holds));
        }));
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
