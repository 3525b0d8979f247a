package dev.pipefold.internal.planner.function;

import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One use of a function.
 *
 * @param target the result's type; for a test, the type of the conversion that it guards
 * @param constants the text of each operand that is a literal, by its position
 */
public record Signature(
        Routine function, List<Type.Scalar> operands, Type.Scalar target, Map<Integer, String> constants) {
    public Signature {
        operands = List.copyOf(operands);
        constants = Map.copyOf(constants);
    }

    public Signature(Routine function, List<Type.Scalar> operands, Type.Scalar target) {
        this(function, operands, target, Map.of());
    }

    /** The type of the first operand. */
    public Type.Scalar source() {
        return operands.get(0);
    }

    public Optional<String> constant(int operand) {
        return Optional.ofNullable(constants.get(operand));
    }

    public Spelling standard() {
        return function.entry().standard(this);
    }
}
