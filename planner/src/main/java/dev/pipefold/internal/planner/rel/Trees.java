package dev.pipefold.internal.planner.rel;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.problem.TerminalText;
import java.util.List;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.Aggregate;
import org.apache.calcite.rel.core.Filter;
import org.apache.calcite.rel.core.Join;
import org.apache.calcite.rel.core.Project;
import org.apache.calcite.rel.core.SetOp;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexOver;

/** Prints pieces as Calcite trees. Calcite's own text numbers the columns, and this names them. */
public final class Trees {
    private Trees() {}

    /** One line for each piece, without expressions: {@code wide = Project(Aggregate(attributes))}. */
    public static String outline(List<Piece> pieces) {
        return pieces.stream()
                .map(piece -> TerminalText.visible(piece.name() + " = " + shape(piece.tree()))
                        + (piece.isStored() ? ", stored\n" : "\n"))
                .collect(joining());
    }

    /** One line for each node. */
    public static String describe(List<Piece> pieces) {
        return pieces.stream()
                .map(piece -> TerminalText.visible("%s (%s%s)"
                                .formatted(piece.name(), piece.subject(), piece.isStored() ? ", stored" : ""))
                        + "\n" + describe(piece.tree()).indent(2))
                .collect(joining());
    }

    private static String shape(RelNode node) {
        if (node instanceof SourceScan scan) {
            return "Scan(" + scan.stored().source() + ")";
        }
        return node instanceof PieceScan scan
                ? scan.piece().name()
                : node.getRelTypeName().replace("Logical", "")
                        + node.getInputs().stream().map(Trees::shape).collect(joining(", ", "(", ")"));
    }

    private static String describe(RelNode node) {
        return TerminalText.visible((node.getRelTypeName() + " " + terms(node)).strip()) + "\n"
                + node.getInputs().stream()
                        .map(input -> describe(input).indent(2))
                        .collect(joining());
    }

    private static String terms(RelNode node) {
        List<String> columns = node.getInputs().stream()
                .flatMap(input -> input.getRowType().getFieldNames().stream())
                .toList();
        if (node instanceof Project project) {
            return project.getNamedProjects().stream()
                    .map(named -> named(named.right, expression(named.left, columns)))
                    .collect(joining(", "));
        }
        if (node instanceof Filter filter) {
            return expression(filter.getCondition(), columns);
        }
        if (node instanceof Join join) {
            return join.getJoinType().lowerName + " on " + expression(join.getCondition(), columns);
        }
        if (node instanceof Aggregate aggregate) {
            return aggregate.getGroupSet().asList().stream().map(columns::get).collect(joining(", ", "by (", ") "))
                    + aggregate.getAggCallList().stream()
                            .map(call -> call.getAggregation().getName()
                                    + call.getArgList().stream()
                                            .map(columns::get)
                                            .collect(joining(", ", call.isDistinct() ? "(DISTINCT " : "(", ")")))
                            .collect(joining(", "));
        }
        if (node instanceof Top top) {
            return "by " + expressions(top.values(), columns)
                    + (top.limit().isPresent() ? " first " + top.limit().getAsLong() : "");
        }
        if (node instanceof Unnest unnest) {
            return expression(unnest.call(), columns);
        }
        if (node instanceof SetOp operation) {
            return operation.all ? "all" : "distinct";
        }
        return node instanceof SourceScan scan ? scan.stored().source() : shape(node);
    }

    private static String named(String name, String expression) {
        return name.equals(expression) ? name : name + " := " + expression;
    }

    private static String expression(RexNode node, List<String> columns) {
        if (node instanceof RexInputRef column) {
            return columns.get(column.getIndex());
        }
        if (node instanceof RexLiteral literal) {
            return Expressions.textOf(literal)
                    .map(text -> "'" + text.replace("'", "''") + "'")
                    .orElseGet(() -> String.valueOf(literal.getValue()));
        }
        if (!(node instanceof RexCall call)) {
            return node.toString();
        }
        String applied = (call.getOperator() instanceof Subquery query
                        ? query.use() + " " + query.piece().name()
                        : call.getOperator().getName())
                + expressions(call.getOperands(), columns);
        return call instanceof RexOver over
                ? applied + " OVER (by " + expressions(over.getWindow().partitionKeys, columns) + " ordered by "
                        + expressions(
                                over.getWindow().orderKeys.stream()
                                        .map(key -> key.left)
                                        .toList(),
                                columns) + ")"
                : applied;
    }

    private static String expressions(List<RexNode> nodes, List<String> columns) {
        return nodes.stream().map(node -> expression(node, columns)).collect(joining(", ", "(", ")"));
    }
}
