package dev.pipefold.internal.dialects.plugin;

import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Catalogue;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.spi.dialect.BuiltInFunction;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A plugin's template for a function, or its refusal of it.
 *
 * @param operands empty for every call
 */
record FunctionOverride(Routine function, List<TypePattern> operands, Spelling spelling) {
    static FunctionOverride of(BuiltInFunction function, Spelling spelling, String... operandTypes) {
        return new FunctionOverride(
                function == BuiltInFunction.COUNT_DISTINCT
                        ? Aggregation.COUNT_DISTINCT_WITH_NULL
                        : Catalogue.constant(function.name()),
                Stream.of(operandTypes).map(TypePattern::of).toList(),
                spelling);
    }

    boolean matches(Signature call) {
        return call.function().equals(function)
                && (operands.isEmpty()
                        || (call.operands().size() == operands.size()
                                && IntStream.range(0, operands.size())
                                        .allMatch(i -> operands.get(i)
                                                .matches(call.operands().get(i)))));
    }
}
