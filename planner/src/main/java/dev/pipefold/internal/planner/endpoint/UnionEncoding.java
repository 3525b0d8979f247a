package dev.pipefold.internal.planner.endpoint;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.schema.Column;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a table stores one union or record field.
 *
 * @param tag the column that names the branch; null if there is none
 * @param column the one column that holds the value, for every kind but {@code COLUMNS}
 * @param names the columns, or a native union's members, by the path to their branch: {@code int}, {@code itemMeta__id}
 */
public record UnionEncoding(Text field, Kind kind, @Nullable String tag, String column, Map<String, Text> names) {
    /** The ways to store a union. */
    public enum Kind {
        COLUMNS,
        TAGGED,
        JSON,
        VARIANT,
        NATIVE
    }

    /** The encoding that a field has when its source names only the kind. */
    public static UnionEncoding of(Text field, Kind kind) {
        String prefix = field.value() + Column.SEPARATOR;
        return new UnionEncoding(
                field,
                kind,
                kind == Kind.COLUMNS || kind == Kind.TAGGED ? prefix + "tag" : null,
                kind == Kind.TAGGED ? prefix + "value" : field.value(),
                Map.of());
    }
}
