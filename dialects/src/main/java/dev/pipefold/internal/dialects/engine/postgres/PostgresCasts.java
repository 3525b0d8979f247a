package dev.pipefold.internal.dialects.engine.postgres;

import static dev.pipefold.internal.planner.function.Spelling.sql;

import dev.pipefold.internal.dialects.engine.common.CastChanges;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Type;

/** What PostgreSQL's casts from text cut or round. */
final class PostgresCasts {
    private static final String BACK = "CAST({0} AS {type})::TEXT";

    private PostgresCasts() {}

    static Spelling changes(Type.Scalar target) {
        String name = ((Type.Native) target).name();
        if (name.matches("name|\"char\"|bit.*")) {
            // Bits may also be written after a b, or in hexadecimal after an x.
            return sql(
                    name.startsWith("bit")
                            ? "CAST({0} AS {type})::VARBIT <> {0}::VARBIT"
                            : BACK + " COLLATE \"C\" <> {0}");
        }
        Spelling usual = CastChanges.of(
                target,
                BACK,
                text -> "REGEXP_REPLACE(" + text + " COLLATE \"C\", '[^1-9]', '', 'g')",
                pattern -> "{0} COLLATE \"C\" ~ '" + pattern + "'");
        return name.startsWith("interval ") && usual instanceof Spelling.Sql finer
                ? sql(finer.template()
                        + " OR CAST({0} AS {type}) <> {0}::INTERVAL AND {0} COLLATE \"C\" !~ '^[ +-]*[0-9]+ *$'")
                : usual;
    }
}
