package dev.pipefold.internal.dialects.plugin;

import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A plugin's name for some types, or its refusal of them. */
record TypeOverride(TypePattern pattern, Spelling spelling) {
    Optional<Spelling> spell(Type.Scalar type) {
        if (!pattern.matches(type)) {
            return Optional.empty();
        }
        if (type instanceof Type.Decimal decimal && spelling instanceof Spelling.Sql sql) {
            String name = Template.apply(
                    sql.template(),
                    List.of(),
                    Map.of("precision", String.valueOf(decimal.precision()), "scale", String.valueOf(decimal.scale())));
            return decimal.isBare() && !name.equals(sql.template())
                    ? Optional.empty()
                    : Optional.of(Spelling.sql(name));
        }
        return Optional.of(spelling);
    }
}
