package dev.pipefold.internal.planner.source;

import dev.pipefold.internal.planner.engine.CatalogColumn;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigInteger;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides whether a declared type holds every value of a column. */
final class Widening {
    private static final Map<String, String> STANDARD_NAMES = Map.of(
            "timetz",
            "time with time zone",
            "timestamptz",
            "timestamp with time zone",
            "varbit",
            "bit varying",
            "varchar",
            "character varying",
            "char",
            "character");

    private Widening() {}

    static boolean holds(Type wanted, CatalogColumn column) {
        Type real = column.type();
        if (sameShape(wanted, real)) {
            return true;
        }
        if (wanted instanceof Type.Native other) {
            return names(other.name(), column.declaredType());
        }
        if (wanted instanceof Type.Container) {
            return real == Type.Simple.STRING
                    || isJson(real)
                    || (wanted instanceof Type.ArrayOf array
                            && real instanceof Type.ArrayOf elements
                            && array.element() == Type.Simple.LONG
                            && elements.element() == Type.Simple.INT);
        }
        if (wanted == Type.Simple.STRING) {
            return real instanceof Type.Native;
        }
        if (real == Type.Simple.FLOAT) {
            return wanted == Type.Simple.DOUBLE;
        }
        if (real instanceof Type.Decimal decimal && wanted instanceof Type.Decimal wider) {
            return wider.isBare()
                    || (!decimal.isBare()
                            && wider.scale() >= decimal.scale()
                            && wider.precision() - wider.scale() >= decimal.precision() - decimal.scale());
        }
        return greatestWhole(column)
                .filter(greatest -> holdsWhole(wanted, greatest))
                .isPresent();
    }

    /** As {@link Types#same}, but a record's name does not count: an engine's struct has none. */
    static boolean sameShape(Type one, Type other) {
        if (one instanceof Type.ArrayOf left && other instanceof Type.ArrayOf right) {
            return sameShape(left.element(), right.element());
        }
        if (one instanceof Type.MapOf left && other instanceof Type.MapOf right) {
            return sameShape(left.key(), right.key()) && sameShape(left.value(), right.value());
        }
        if (one instanceof Type.RecordOf left && other instanceof Type.RecordOf right) {
            return left.fields().size() == right.fields().size()
                    && IntStream.range(0, left.fields().size())
                            .allMatch(index -> left.fields()
                                            .get(index)
                                            .name()
                                            .equals(right.fields().get(index).name())
                                    && sameShape(
                                            left.fields().get(index).type(),
                                            right.fields().get(index).type()));
        }
        return one.equals(other);
    }

    static boolean isJson(Type type) {
        return type instanceof Type.Native other && other.name().matches("jsonb?(\\(\\d+\\))?");
    }

    /** Whether a typed name is the engine's, perhaps without its sizes. */
    private static boolean names(String typed, String real) {
        return standard(typed).equals(standard(real))
                || standard(typed).equals(standard(real.replaceFirst("\\([\\d, ]+\\)", "")));
    }

    private static String standard(String name) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        String word = lowerCase.replaceFirst("(?s)\\W.*", "");
        return (STANDARD_NAMES.getOrDefault(word, word) + lowerCase.substring(word.length())).replaceAll("[\\s\"]", "");
    }

    /** The greatest value of a column of whole numbers. Its least is no further from zero than one more. */
    private static Optional<BigInteger> greatestWhole(CatalogColumn column) {
        if (column.capacity() instanceof CatalogColumn.Range range) {
            return Optional.of(range.greatest());
        }
        if (column.type() instanceof Type.Decimal decimal && !decimal.isBare() && decimal.scale() == 0) {
            return Optional.of(BigInteger.TEN.pow(decimal.precision()).subtract(BigInteger.ONE));
        }
        if (column.type() == Type.Simple.INT) {
            return Optional.of(BigInteger.valueOf(Integer.MAX_VALUE));
        }
        return column.type() == Type.Simple.LONG ? Optional.of(BigInteger.valueOf(Long.MAX_VALUE)) : Optional.empty();
    }

    private static boolean holdsWhole(Type wanted, BigInteger greatest) {
        if (wanted instanceof Type.Decimal decimal) {
            return decimal.isBare() || greatest.toString().length() <= decimal.precision() - decimal.scale();
        }
        return wanted instanceof Type.Simple simple
                && greatest.bitLength()
                        <= switch (simple) {
                            case INT -> 31;
                            case LONG -> 63;
                            case FLOAT -> 24;
                            case DOUBLE -> 53;
                            default -> 0;
                        };
    }
}
