package dev.pipefold.internal.planner.expression.syntax;

import dev.pipefold.internal.planner.function.Logic;
import java.util.List;

/** One of the six comparisons. */
public enum Comparison {
    EQUAL(Logic.EQUAL),
    NOT_EQUAL(Logic.EQUAL),
    LESS(Logic.LESS),
    GREATER_OR_EQUAL(Logic.GREATER_OR_EQUAL),
    GREATER(Logic.GREATER),
    LESS_OR_EQUAL(Logic.LESS_OR_EQUAL);

    private final Logic function;

    Comparison(Logic function) {
        this.function = function;
    }

    Comparison negated() {
        return switch (this) {
            case EQUAL -> NOT_EQUAL;
            case NOT_EQUAL -> EQUAL;
            case LESS -> GREATER_OR_EQUAL;
            case GREATER_OR_EQUAL -> LESS;
            case GREATER -> LESS_OR_EQUAL;
            case LESS_OR_EQUAL -> GREATER;
        };
    }

    public Syntax of(Syntax left, Syntax right, Syntax.Place place) {
        Syntax plain = new Syntax.Call(function, List.of(left, right), place);
        return this == NOT_EQUAL ? new Syntax.Call(Logic.NOT, List.of(plain), place) : plain;
    }
}
