package dev.pipefold.internal.planner.rel;

import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.function.WindowFunction;
import java.util.Collections;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlAggFunction;
import org.apache.calcite.sql.SqlFunction;
import org.apache.calcite.sql.SqlFunctionCategory;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.type.ReturnTypes;
import org.apache.calcite.util.Optionality;

/** An operator that Calcite knows nothing of, and that a dialect prints from its template. */
public sealed interface Opaque {
    Signature signature();

    /** A function of one row. */
    final class Scalar extends SqlFunction implements Opaque {
        private final Signature signature;

        Scalar(Signature signature) {
            super(nameOf(signature), SqlKind.OTHER_FUNCTION, null, null, null, SqlFunctionCategory.SYSTEM);
            this.signature = signature;
        }

        @Override
        public Signature signature() {
            return signature;
        }
    }

    /** A function of a group. */
    final class Grouped extends SqlAggFunction implements Opaque {
        private final Signature signature;

        private final boolean repeatsOperands;

        Grouped(Signature signature, Spelling spelling, RelDataType type) {
            super(
                    nameOf(signature) + (signature.constants().isEmpty() ? "" : signature.constants()),
                    null,
                    SqlKind.OTHER_FUNCTION,
                    ReturnTypes.explicit(type),
                    null,
                    null,
                    SqlFunctionCategory.SYSTEM,
                    false,
                    false,
                    Optionality.FORBIDDEN);
            this.signature = signature;
            this.repeatsOperands = spelling instanceof Spelling.Sql sql
                    && Collections.frequency(Template.of(sql.template()).keys(), "0") > 2;
        }

        /** Whether its SQL holds an operand so often that only a column's name reads well there. */
        boolean repeatsOperands() {
            return repeatsOperands;
        }

        @Override
        public boolean allowsFraming() {
            Routine function = signature.function();
            return function instanceof Aggregation
                    || function == WindowFunction.FIRST_VALUE
                    || function == WindowFunction.LAST_VALUE;
        }

        @Override
        public Signature signature() {
            return signature;
        }
    }

    // Calcite tells operators apart by name, so the name holds the target type.
    private static String nameOf(Signature signature) {
        return signature.function() + "<" + signature.target() + ">";
    }
}
