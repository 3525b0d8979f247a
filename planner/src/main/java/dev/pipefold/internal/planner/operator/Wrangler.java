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
import dev.pipefold.internal.planner.operator.wrangler.Exit;
import dev.pipefold.internal.planner.operator.wrangler.RecipeReader;
import dev.pipefold.internal.planner.operator.wrangler.Sheet;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Applies a recipe of directives.
 *
 * @param field the only input field that the recipe sees, if it does not see all
 * @param schema fixes the output's fields, order and types
 * @param header the first line of the text that {@code parse-as-csv} reads
 */
public record Wrangler(
        List<Directive.Line> directives,
        @Nullable Text field,
        @Nullable Schema schema,
        @Nullable Text header,
        OnError onError)
        implements Operator {
    /** What a row that the recipe cannot change does. */
    public enum OnError {
        SEND_TO_ERROR_PORT,
        SKIP_ERROR,
        FAIL_PIPELINE
    }

    static Wrangler configure(Config config) {
        List.of("threshold", "workspaceId", "udd").forEach(config::ignore);
        return new Wrangler(
                Stream.concat(precondition(config).stream(), RecipeReader.read(config).stream())
                        .toList(),
                config.text("field").filter(field -> !field.value().equals("*")).orElse(null),
                new SchemaReader(config, Type.Storage.ENGINE, "record").schema().orElse(null),
                config.exactText("header").orElse(null),
                config.choice("on-error", config.cdapDefaults() ? OnError.FAIL_PIPELINE : OnError.SEND_TO_ERROR_PORT));
    }

    /** A JEXL precondition tells the rows to leave out, and an SQL one those to keep. */
    private static Optional<Directive.Line> precondition(Config config) {
        boolean isSql = config.text("expressionLanguage")
                .filter(language -> language.value().equalsIgnoreCase("sql"))
                .isPresent();
        config.ignore(isSql ? "precondition" : "preconditionSQL");
        Optional<Text> given = config.text(isSql ? "preconditionSQL" : "precondition")
                .filter(condition -> !condition.value().strip().equalsIgnoreCase(String.valueOf(isSql)));
        given.filter(condition -> isSql)
                .ifPresent(condition -> config.problems()
                        .error(
                                condition.span(),
                                config.subject() + " has a precondition in SQL",
                                "Put a Filter stage before it."));
        return given.filter(condition -> !isSql).map(RecipeReader::precondition);
    }

    /** Whether it starts by reading the field {@code body} as CSV, and does not know the first line. */
    public boolean lacksHeader() {
        return header == null
                && directives.stream()
                        .dropWhile(line -> line.name().equals("filter-row"))
                        .limit(1)
                        .anyMatch(line -> line.name().equals("parse-as-csv")
                                && line.arguments().get(0).equalsIgnoreCase("body"));
    }

    public Wrangler withHeader(Text firstLine) {
        return new Wrangler(directives, field, schema, firstLine, onError);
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
        sheet.apply(directives, header);
        if (stage.hasFailed()) {
            return;
        }
        Sheet.Result result = sheet.finish(stage.name().span());
        if (!stage.hasFailed()) {
            stage.output(Ports.MAIN, accepted(stage, result.rows(), result.exits()), result.schema(), result.columns());
        }
    }

    private RelBuilder accepted(Lowering stage, Relation rows, List<Exit> exits) {
        Expressions sql = stage.expressions();
        List<Violation> gone = new ArrayList<>();
        List<Violation> drops = new ArrayList<>();
        List<Violation> routed = new ArrayList<>();
        List<Violation> fatal = new ArrayList<>();
        for (Exit exit : exits) {
            if (exit.fate() == Exit.Fate.FAULTY && onError == OnError.FAIL_PIPELINE) {
                fatal.add(exit.after(sql, gone));
                continue;
            }
            if (exit.fate() == Exit.Fate.DROPPED) {
                drops.add(exit.violation());
            } else {
                routed.add(exit.after(sql, drops));
            }
            gone.add(exit.violation());
        }
        if (!routed.isEmpty() || !fatal.isEmpty()) {
            RexNode isBad = sql.or(Stream.concat(routed.stream(), fatal.stream())
                    .map(Violation::holds)
                    .toList());
            stage.note(
                    Concern.Kind.REJECTS_ROWS,
                    "rejects a row whose value does not fit its directives",
                    new Concern.Rows(rows::piece, unused -> isBad));
        }
        stage.failIfAny(rows.piece(), fatal);
        if (onError == OnError.SKIP_ERROR) {
            stage.divert(rows, routed);
        } else if (onError == OnError.SEND_TO_ERROR_PORT || !routed.isEmpty()) {
            stage.reject(rows, routed);
        }
        List<Violation> left = onError == OnError.SKIP_ERROR || stage.errorsAreHandled() ? gone : drops;
        return stage.where(
                rows.piece(), sql.and(left.stream().map(Violation::holdsNot).toList()));
    }
}
