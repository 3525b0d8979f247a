package dev.pipefold.internal.planner.operator.sql;

import static com.google.common.base.Preconditions.checkState;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.document.TextFiles;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.syntax.QueryParser;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.PlanOptions;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.operator.Operator;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.rel.Shapes;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.calcite.util.Util;

/** The operator Sql: one query over the stage's inputs. */
public record SqlStage(Text query, boolean rounding) implements Operator {
    public static SqlStage configure(Config config) {
        Optional<Text> written = config.text("query");
        Optional<Text> file = config.text("queryFile");
        if (written.isPresent() == file.isPresent()) {
            config.problems().error(config.span(), config.subject() + " needs either 'query' or 'queryFile'");
        }
        return new SqlStage(
                written.or(() -> file.flatMap(name -> read(name, config))).orElse(new Text("", config.span())),
                config.flag("rounding", false));
    }

    private static Optional<Text> read(Text name, Config config) {
        Path file;
        try {
            file = Path.of(name.span().file()).resolveSibling(name.value());
        } catch (InvalidPathException invalid) {
            config.problems().error(name.span(), "'" + name + "' is not a path: " + invalid.getReason());
            return Optional.empty();
        }
        return TextFiles.read(file, name.span(), config.problems()).flatMap(text -> {
            List<String> lines = (text + "\n\n").lines().toList();
            return config.macros()
                    .fill(
                            new Text(text, new Span(file.toString(), 1, 1, 1, lines.get(0), Util.skip(lines))),
                            config.problems());
        });
    }

    @Override
    public void lower(Lowering stage) {
        if (stage.errorsAreHandled() && !(stage.environment().options().goal() instanceof PlanOptions.Measure)) {
            stage.error(
                    stage.name().span(),
                    "has no error port, since a fault in a query fails the run",
                    "Use TRY_CAST or NULLIF, or compute the value in a Derive.");
            return;
        }
        Resolver resolver = new Resolver(stage, query);
        Optional<Block> block = QueryParser.parse(query.value(), invalid -> Expression.report(stage, query, invalid))
                .map(resolver::resolveAll);
        if (block.isEmpty() || stage.hasFailed()) {
            return;
        }
        try {
            Steps steps = new Steps(stage, query, rounding, resolver.reads());
            Rows rows = steps.renamed(
                    new QueryLowering(steps).lower(block.get(), Domain.NONE),
                    block.get().names());
            stage.output(
                    Ports.MAIN,
                    stage.select(
                            "",
                            stage.from(rows.relation()),
                            rows.relation().schema(),
                            Shapes.columnsOf(rows.piece().scan())));
        } catch (Steps.AbandonedException reported) {
            checkState(stage.hasFailed(), "a query was abandoned without an error");
        }
    }

    @Override
    public String displayName() {
        return "Sql";
    }
}
