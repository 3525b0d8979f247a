package dev.pipefold.internal.runner.catalog;

import dev.pipefold.internal.planner.engine.CatalogColumn;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.EnumSet;
import java.util.Locale;

/** Reads SQLite's declared types. It enforces none of them, so no length or range limits a column. */
final class SqliteTypes {
    static final String NONE = "any";
    /** A column of numeric affinity makes a double of a fraction, which keeps this many digits. */
    private static final int DIGITS_KEPT = 15;

    private static final int WHOLE_DIGITS_KEPT = 18;

    private enum Affinity {
        INTEGER,
        TEXT,
        BLOB,
        REAL,
        NUMERIC
    }

    private SqliteTypes() {}

    static StoredType read(String declared) {
        String name = declared.toUpperCase(Locale.ROOT)
                .replaceAll("\\s*\\(.*\\)", "")
                .replaceAll("\\s+", " ")
                .strip();
        Type.Simple known = switch (name) {
            case "BOOLEAN", "BOOL" -> Type.Simple.BOOLEAN;
            case "INT4" -> Type.Simple.INT;
            case "FLOAT4" -> Type.Simple.FLOAT;
            case "DATE" -> Type.Simple.DATE;
            case "TIME" -> Type.Simple.TIME;
            case "DATETIME", "TIMESTAMP", "TIMESTAMP WITHOUT TIME ZONE" -> Type.Simple.DATETIME;
            case "TIMESTAMPTZ", "TIMESTAMP WITH TIME ZONE" -> Type.Simple.TIMESTAMP;
            default -> null;
        };
        if (known != null) {
            return StoredType.exactly(known, declared);
        }
        if (name.isEmpty() || name.equals("ANY")) {
            return StoredType.other(NONE);
        }
        if (name.matches("DECIMAL( TEXT)?|NUM(ERIC)?")) {
            return decimal(declared);
        }
        // So the dialect writes a native type.
        if (name.endsWith(" TEXT") && affinity(name) == Affinity.TEXT) {
            return StoredType.other(declared.replaceFirst("(?i)\\s+TEXT\\b(?!.*TEXT)", ""));
        }
        return switch (affinity(name)) {
            case INTEGER -> StoredType.exactly(Type.Simple.LONG, declared);
            case TEXT -> StoredType.exactly(Type.Simple.STRING, declared);
            case BLOB -> StoredType.exactly(Type.Simple.BYTES, declared);
            case REAL -> StoredType.exactly(Type.Simple.DOUBLE, declared);
            case NUMERIC -> StoredType.other(declared);
        };
    }

    /** Whether a column may well hold a type's values as they are. Each value is checked when it is read. */
    static boolean mayHold(StoredType column, Type wanted) {
        Affinity affinity = column.declared().equals(NONE)
                ? Affinity.BLOB
                : affinity(column.declared().toUpperCase(Locale.ROOT));
        if (!(wanted instanceof Type.Simple simple)) {
            return wanted instanceof Type.Decimal;
        }
        return switch (affinity) {
            case BLOB, NUMERIC -> true;
            case INTEGER -> simple == Type.Simple.BOOLEAN || Types.isInteger(simple);
            case REAL -> Types.isFloating(simple);
            case TEXT ->
                EnumSet.of(
                                Type.Simple.STRING,
                                Type.Simple.DATE,
                                Type.Simple.TIME,
                                Type.Simple.DATETIME,
                                Type.Simple.TIMESTAMP)
                        .contains(simple);
        };
    }

    private static StoredType decimal(String declared) {
        StoredType type = StandardTypes.read(
                        "decimal" + declared.replaceFirst("^[^(]*", "").replaceAll("\\s", ""))
                .declaredAs(declared);
        boolean keepsAll = affinity(declared.toUpperCase(Locale.ROOT)) == Affinity.TEXT
                || (type.type() instanceof Type.Decimal decimal
                        && !decimal.isBare()
                        && decimal.precision() <= (decimal.scale() == 0 ? WHOLE_DIGITS_KEPT : DIGITS_KEPT));
        return keepsAll ? type : type.holding(new CatalogColumn.Length(DIGITS_KEPT, false));
    }

    private static Affinity affinity(String name) {
        if (name.contains("INT")) {
            return Affinity.INTEGER;
        }
        if (name.matches("(?s).*(CHAR|CLOB|TEXT).*")) {
            return Affinity.TEXT;
        }
        if (name.contains("BLOB")) {
            return Affinity.BLOB;
        }
        return name.matches("(?s).*(REAL|FLOA|DOUB).*") ? Affinity.REAL : Affinity.NUMERIC;
    }
}
