package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.schema.SchemaReader;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.operator.wrangler.Directive;
import dev.pipefold.internal.planner.operator.wrangler.RecipeReader;
import dev.pipefold.internal.planner.operator.wrangler.Sheet;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Applies a recipe of column directives.
 *
 * @param field the only input field that the recipe sees, if it does not see all
 * @param schema fixes the output's fields, order and types
 */
public record Wrangler(
        List<Directive.Line> directives,
        @Nullable Text field,
        @Nullable Schema schema,
        OnError onError) implements Operator {
    /** What a row that the recipe cannot change does. */
    public enum OnError {
        SEND_TO_ERROR_PORT,
        SKIP_ERROR,
        FAIL_PIPELINE
    }

    static Wrangler configure(Config config) {
        List.of("threshold", "workspaceId", "udd").forEach(config::ignore);
        refusePrecondition(config);
        return new Wrangler(
                RecipeReader.read(config),
                config.text("field").filter(field -> !field.value().equals("*")).orElse(null),
                new SchemaReader(config, Type.Storage.ENGINE, "record").schema().orElse(null),
                config.choice("on-error", config.cdapDefaults() ? OnError.FAIL_PIPELINE : OnError.SEND_TO_ERROR_PORT));
    }

    /** A JEXL precondition tells the rows to leave out, and an SQL one those to keep. */
    private static void refusePrecondition(Config config) {
        boolean isSql = config.text("expressionLanguage")
                .filter(language -> language.value().equalsIgnoreCase("sql"))
                .isPresent();
        config.ignore(isSql ? "precondition" : "preconditionSQL");
        config.text(isSql ? "preconditionSQL" : "precondition")
                .filter(condition -> !condition.value().strip().equalsIgnoreCase(String.valueOf(isSql)))
                .ifPresent(condition -> config.problems()
                        .error(
                                condition.span(),
                                config.subject() + " has a precondition, which has no SQL form",
                                "Put a Filter stage before it."));
    }

    @Override
    public void lower(Lowering stage) {
        Relation input = stage.input();
        Sheet sheet = new Sheet(
                stage,
                field == null
                        ? input.schema().fields()
                        : stage.field(input, field).stream().toList(),
                schema);
        directives.forEach(sheet::apply);
        Sheet.Result result = sheet.finish(stage.name().span());
        if (!stage.hasFailed()) {
            stage.output(
                    Ports.MAIN, accepted(stage, result.rows(), result.violations()), result.schema(), result.columns());
        }
    }

    private RelBuilder accepted(Lowering stage, Relation rows, List<Violation> violations) {
        Expressions expressions = stage.expressions();
        RexNode isBad = expressions.or(violations.stream().map(Violation::holds).toList());
        if (!violations.isEmpty()) {
            stage.note(
                    Concern.Kind.REJECTS_ROWS,
                    "rejects a row whose value does not fit its new type",
                    new Concern.Rows(rows::piece, unused -> isBad));
        }
        return switch (onError) {
            case SEND_TO_ERROR_PORT -> stage.reject(rows, violations);
            case SKIP_ERROR -> {
                stage.divert(rows, violations);
                yield stage.where(
                        rows.piece(),
                        expressions.and(
                                violations.stream().map(Violation::holdsNot).toList()));
            }
            case FAIL_PIPELINE -> {
                stage.failIfAny(rows.piece(), violations);
                yield stage.from(rows);
            }
        };
    }
}
