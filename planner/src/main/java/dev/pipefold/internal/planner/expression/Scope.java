package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.Util;

/** The fields that an expression can name, and the columns that hold them. */
public final class Scope {
    private final Map<List<String>, Bound> fields = new LinkedHashMap<>();

    /** Starts a name that no user can write. */
    private static final String HIDDEN = "\0";

    /** A field and its columns. */
    public record Bound(Field field, List<RexNode> columns) {}

    public static Scope of(Relation rows) {
        Scope scope = new Scope();
        rows.schema().fields().forEach(field -> scope.add(List.of(field.name()), field, rows.columns(field.name())));
        return scope;
    }

    /** Offers a field under a path, such as {@code [alias, name]}, and a record's fields below it. */
    public void add(List<String> path, Field field, List<RexNode> columns) {
        fields.put(path, new Bound(field, columns));
        if (field.type() instanceof Type.RecordOf record) {
            int offset = 1;
            for (Field member : record.fields()) {
                int end = offset + Column.of(member).size();
                add(
                        Stream.concat(path.stream(), Stream.of(member.name())).toList(),
                        member.withNullable(member.nullable() || field.nullable()),
                        columns.subList(offset, end));
                offset = end;
            }
        }
    }

    /** The path of a value that only rewritten expressions name. */
    public static List<String> hidden(String id) {
        return List.of(HIDDEN + id);
    }

    public boolean knows(Syntax.Name name) {
        return fields.containsKey(name.path());
    }

    public Bound resolve(Syntax.Name name) {
        Bound bound = fields.get(name.path());
        if (bound != null) {
            return bound;
        }
        if (name.path().get(0).startsWith(HIDDEN)) {
            throw new InvalidExpressionException(
                    name.place(), "has no field '" + Util.last(name.path()) + "' in this record", null);
        }
        String written = String.join(".", name.path());

        String hint = Suggestions.hint(
                written,
                "fields",
                fields.keySet().stream()
                        .map(path -> String.join(".", path))
                        .filter(path -> !path.startsWith(HIDDEN))
                        .toList());
        if (fields.containsKey(List.of(written))) {
            hint = "Put a name that holds a dot in double quotes: \"" + written + "\".";
        } else if (name.quoted()) {
            hint += " Double quotes make a name; text goes in single quotes: '" + written + "'.";
        }
        throw new InvalidExpressionException(name.place(), "has no input field '" + written + "'", hint);
    }

    public boolean has(String name) {
        return fields.containsKey(List.of(name));
    }
}
