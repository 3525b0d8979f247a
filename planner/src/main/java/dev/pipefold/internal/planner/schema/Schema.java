package dev.pipefold.internal.planner.schema;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The fields of a row, in order, and the name of its record. */
public record Schema(String recordName, List<Field> fields) {
    public Schema {
        fields = List.copyOf(fields);
    }

    public Schema withFields(List<Field> newFields) {
        return new Schema(recordName, newFields);
    }

    public List<String> names() {
        return fields.stream().map(Field::name).toList();
    }

    public Optional<Field> field(String name) {
        return fields.stream().filter(field -> field.name().equals(name)).findFirst();
    }

    /** The columns that hold a row, in order. */
    public List<Column> columns() {
        return fields.stream().flatMap(field -> Column.of(field).stream()).toList();
    }

    /** The name itself, or with the first number that makes it differ from some others in more than its letter case. */
    public static String unusedName(String wanted, Collection<String> taken) {
        String name = wanted;
        for (int number = 2; taken.stream().anyMatch(name::equalsIgnoreCase); number++) {
            name = wanted + "_" + number;
        }
        return name;
    }
}
