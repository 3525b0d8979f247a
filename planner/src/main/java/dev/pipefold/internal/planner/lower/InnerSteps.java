package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Lowers several operators as one stage, which gets their checks and concerns, and the input rows that they reject. */
public final class InnerSteps {
    private static final int COMPUTED = -1;

    private final Lowering stage;
    private final List<Rejecting> rejecting = new ArrayList<>();
    private @Nullable Relation input;

    /** A step that can reject, and where its rows hold each column of the stage's input. */
    private record Rejecting(Ports ports, List<Integer> inputColumns) {}

    public InnerSteps(Lowering stage) {
        this.stage = stage;
    }

    /** The stage's inputs as one. Only rows that come from these can reach its error port. */
    public Relation input() {
        input = stage.input();
        return input;
    }

    public Ports lower(List<Input> inputs, Consumer<Lowering> operator) {
        Optional<List<Integer>> inputColumns =
                inputs.size() == 1 ? inputColumnsIn(inputs.get(0).rows()) : Optional.empty();
        Lowering step = new Lowering(
                stage.environment(),
                Subject.Kind.STAGE,
                stage.name(),
                inputs,
                stage.errorsAreHandled() && inputColumns.isPresent());
        operator.accept(step);
        Ports ports = step.ports();
        ports.checks().forEach(stage.ports()::addCheck);
        ports.concerns().forEach(stage.ports()::addConcern);
        ports.surveys().forEach(stage.ports()::addSurvey);
        if (ports.canReject()) {
            inputColumns.ifPresentOrElse(
                    columns -> rejecting.add(new Rejecting(ports, columns)), () -> warnOfUnroutedRows(ports));
        }
        return ports;
    }

    /** Gives the stage its error port, if any step can reject. */
    public void finish() {
        if (rejecting.isEmpty()) {
            return;
        }
        Schema schema = stage.input().schema();
        stage.output(Ports.ERROR, union("error", step -> {
            RelBuilder rows = stage.from(step.ports().get(Ports.ERROR).orElseThrow());
            return stage.select("rejected", rows, schema, rows.fields(step.inputColumns()));
        }));
        stage.ports().allowRejections();
        if (rejecting.stream().anyMatch(step -> step.ports().errorsPassUnread())) {
            stage.ports().letErrorsPassUnread();
        }
        Rejections.Cause cause = rejecting.stream()
                .map(step -> step.ports().rejections().cause())
                .min(Comparator.naturalOrder())
                .orElseThrow();
        stage.ports().explainErrors(new Rejections(cause, expressions -> withMessages(schema, expressions)));
    }

    private Piece withMessages(Schema schema, Expressions expressions) {
        String name = "reason";
        while (schema.field(name).isPresent()) {
            name += "_";
        }
        List<Field> fields = new ArrayList<>(schema.fields());
        fields.add(new Field(name, Type.Simple.STRING, false));
        return union("reasons", step -> {
                    RelBuilder rows = stage.from(step.ports().rejections().withMessages(expressions));
                    List<RexNode> columns = new ArrayList<>(rows.fields(step.inputColumns()));
                    columns.add(Util.last(rows.fields()));
                    return stage.select("reasons", rows, schema.withFields(fields), columns);
                })
                .piece();
    }

    private Relation union(String suffix, Function<Rejecting, Relation> rows) {
        List<Input> arms = rejecting.stream()
                .map(step -> new Input(stage.name(), rows.apply(step)))
                .toList();
        return new SetOperations(stage).combine(SetOperations.Kind.UNION, arms, suffix);
    }

    private void warnOfUnroutedRows(Ports step) {
        boolean userHandlesErrors =
                stage.errorsAreHandled() && !(stage.environment().options().goal() instanceof PlanOptions.Measure);
        if (step.errorsPassUnread() || userHandlesErrors) {
            stage.warning(
                    stage.name().span(),
                    "can reject rows that are no longer its input's, which "
                            + (step.errorsPassUnread() ? "are discarded" : "fail the run")
                            + " and never reach its error port",
                    null);
        }
    }

    /** Where some rows hold each column of the stage's input, if they still hold all. */
    private Optional<List<Integer>> inputColumnsIn(Relation rows) {
        if (input == null) {
            return Optional.empty();
        }
        Piece root = input.piece();
        RelNode scan = rows.piece().scan();
        List<Integer> origins = IntStream.range(0, rows.schema().columns().size())
                .mapToObj(column -> originOf(scan, column, root))
                .toList();
        List<Integer> found = IntStream.range(0, input.schema().columns().size())
                .mapToObj(origins::indexOf)
                .toList();
        return found.contains(-1) ? Optional.empty() : Optional.of(found);
    }

    /** The column of {@code root} that a column is a plain copy of. */
    private static int originOf(RelNode node, int column, Piece root) {
        if (node instanceof PieceScan scan) {
            return scan.piece().equals(root) ? column : originOf(scan.piece().tree(), column, root);
        }
        if (node instanceof Filter filter) {
            return originOf(filter.getInput(), column, root);
        }
        return node instanceof Project project && project.getProjects().get(column) instanceof RexInputRef copied
                ? originOf(project.getInput(), copied.getIndex(), root)
                : COMPUTED;
    }
}
