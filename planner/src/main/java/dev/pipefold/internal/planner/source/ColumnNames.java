package dev.pipefold.internal.planner.source;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.UnionEncoding;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.calcite.rex.RexNode;

/** The stored columns of a field in the encoding {@code columns}, under the names that its source gives them. */
final class ColumnNames {
    private final Field field;
    private final UnionEncoding encoding;
    private final String prefix;

    ColumnNames(Field declared, UnionEncoding encoding) {
        this.field = declared.type() instanceof Type.Scalar
                ? declared.withType(new Type.UnionOf(List.of(declared.type())))
                : declared;
        this.encoding = encoding;
        this.prefix = field.name() + Column.SEPARATOR;
    }

    /** The field with a tag, which a scalar gets as a union of one branch. */
    Field field() {
        return field;
    }

    List<Column> stored() {
        List<Column> columns = Column.of(field);
        return columns.stream()
                .skip(encoding.tag() == null ? 1 : 0)
                .map(column -> new Column(storedName(column.name()), column.type(), true))
                .toList();
    }

    /** Reports the names that are given for no column. */
    void check(Lowering stage) {
        List<String> paths = Column.of(field).stream()
                .skip(1)
                .map(column -> column.name().substring(prefix.length()))
                .toList();
        encoding.names().forEach((path, name) -> {
            if (!paths.contains(path)) {
                stage.error(
                        name.span(),
                        "names a column for '" + path + "', which field '" + field.name() + "' does not store",
                        Suggestions.hint(path, "parts", paths));
            }
        });
    }

    /** Finds a column by its usual name. Where no tag is stored, it is that of the first branch with a value. */
    Function<String, RexNode> over(Relation stored, FieldDecoding decoding) {
        Function<String, RexNode> columns = name -> stored.first(storedName(name));
        if (encoding.tag() != null) {
            return columns;
        }
        Expressions expressions = decoding.expressions;
        List<FieldDecoding.Branch> branches = new ArrayList<>();
        for (Type branch : FieldDecoding.branchesOf(field.type())) {
            List<RexNode> values =
                    Column.ofBranch(FieldDecoding.nameOf(field.name(), field.type(), branch), branch).stream()
                            .map(Column::name)
                            .map(columns)
                            .toList();
            branches.add(new FieldDecoding.Branch(
                    branch,
                    expressions.or(values.stream().map(expressions::isNotNull).toList()),
                    values));
        }
        RexNode tag = decoding.tag(field.name(), branches);
        return name -> name.equals(prefix + "tag") ? tag : columns.apply(name);
    }

    private String storedName(String usual) {
        String path = usual.substring(prefix.length());
        if (path.equals("tag") && encoding.tag() != null) {
            return encoding.tag();
        }
        Text given = encoding.names().get(path);
        return given == null ? usual : given.value();
    }
}
