package dev.pipefold.internal.planner.schema;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The type of a field's non-null values. {@code toString} gives it as a pipeline file writes it. */
public sealed interface Type {
    /** The name that stands for this type as a union's branch, in tags and in files. */
    String tag();

    /** A type that one SQL column holds. */
    sealed interface Scalar extends Type {}

    /** A type without parameters. A timestamp is an instant, and a datetime has no zone. */
    enum Simple implements Scalar {
        BOOLEAN,
        INT,
        LONG,
        FLOAT,
        DOUBLE,
        BYTES,
        STRING,
        DATE,
        TIME,
        TIMESTAMP,
        DATETIME;

        @Override
        public String tag() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public String toString() {
            return tag();
        }
    }

    /** An exact number. */
    record Decimal(int precision, int scale) implements Scalar {
        /** A decimal with no stated precision, whose values keep their own digits. */
        public static final Decimal BARE = new Decimal(0, 0);

        /** The most digits that every engine holds. */
        public static final int USUAL_LIMIT = 38;

        public boolean isBare() {
            return precision == 0;
        }

        @Override
        public String tag() {
            return "decimal";
        }

        @Override
        public String toString() {
            return isBare() ? "decimal" : "decimal(" + precision + "," + scale + ")";
        }
    }

    /** Any other type of the engine, under the engine's name for it. */
    record Native(String name) implements Scalar {
        @Override
        public String tag() {
            return "native";
        }

        @Override
        public String toString() {
            return "native(" + name + ")";
        }
    }

    /** An array or a map: carried through, and never converted or compared. */
    sealed interface Container extends Scalar {
        Storage storage();
    }

    /**
     * How a container's column holds it.
     *
     * @param engineType the column's own type, where a catalog told it
     */
    record Storage(boolean jsonText, @Nullable String engineType) {
        public static final Storage JSON_TEXT = new Storage(true, null);
        public static final Storage ENGINE = new Storage(false, null);
    }

    /** An array, whose elements may be null. */
    record ArrayOf(Type element, Storage storage) implements Container {
        @Override
        public String tag() {
            return "array";
        }

        @Override
        public String toString() {
            return "array<" + element + ">";
        }
    }

    /** A map, whose values may be null. */
    record MapOf(Type key, Type value, Storage storage) implements Container {
        @Override
        public String tag() {
            return "map";
        }

        @Override
        public String toString() {
            return "map<" + key + "," + value + ">";
        }
    }

    /** A named record. */
    record RecordOf(String name, List<Field> fields) implements Type {
        public RecordOf {
            fields = List.copyOf(fields);
        }

        @Override
        public String tag() {
            return name;
        }

        @Override
        public String toString() {
            return fields.stream()
                    .map(Field::toString)
                    .collect(joining(", ", "{record: " + name + ", fields: {", "}}"));
        }
    }

    /** Two or more non-null branches with distinct tags. The field says whether null is a branch too. */
    record UnionOf(List<Type> branches) implements Type {
        public UnionOf {
            branches = List.copyOf(branches);
        }

        @Override
        public String tag() {
            return "union";
        }

        @Override
        public String toString() {
            return branches.toString();
        }
    }
}
