package dev.pipefold.internal.planner.schema;

/**
 * A named value of a row or a record.
 *
 * @param holdsEnum whether its string, or its string branch, was an Avro enum
 * @param widened whether it comes from a sum that is wider than what was added. A narrower column or declared type
 *     takes such a value if it fits
 */
public record Field(String name, Type type, boolean nullable, boolean holdsEnum, boolean widened) {
    public Field(String name, Type type, boolean nullable, boolean holdsEnum) {
        this(name, type, nullable, holdsEnum, false);
    }

    public Field withWidened(boolean newWidened) {
        return new Field(name, type, nullable, holdsEnum, newWidened);
    }

    public Field(String name, Type type, boolean nullable) {
        this(name, type, nullable, false);
    }

    public Field withName(String newName) {
        return new Field(newName, type, nullable, holdsEnum, widened);
    }

    public Field withType(Type newType) {
        return new Field(name, newType, nullable, holdsEnum, widened);
    }

    public Field withNullable(boolean newNullable) {
        return new Field(name, type, newNullable, holdsEnum, widened);
    }

    @Override
    public String toString() {
        return name + ": " + type + (nullable ? "" : " not null");
    }
}
