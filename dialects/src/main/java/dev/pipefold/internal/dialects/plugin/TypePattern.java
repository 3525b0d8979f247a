package dev.pipefold.internal.dialects.plugin;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.TypeNames;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.schema.Type;

/** A type that a plugin names. A bare decimal stands for every decimal. */
record TypePattern(Type named) {
    static TypePattern of(String name) {
        Text text = new Text(name, new Span("", 1, 1, name.length(), name));
        return new TypePattern(TypeNames.parse(text, Type.Storage.ENGINE, new Problems())
                .orElseThrow(() -> new IllegalArgumentException("there is no type '" + name + "'")));
    }

    boolean matches(Type type) {
        return named.equals(Type.Decimal.BARE) ? type instanceof Type.Decimal : named.equals(type);
    }
}
