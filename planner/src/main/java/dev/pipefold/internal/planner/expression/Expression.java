package dev.pipefold.internal.planner.expression;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.config.StringForms;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.syntax.ExpressionParser;
import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Catalogue;
import dev.pipefold.internal.planner.lower.Lowering;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** A parsed expression, with the text that its places point into. */
public record Expression(Text text, Syntax tree) {
    /** Empty if the text is invalid, or names a field that the scope lacks, which is reported. */
    public static Optional<Expression> parse(Lowering stage, Text text, Predicate<String> isField) {
        return ExpressionParser.parse(text.value(), invalid -> report(stage, text, invalid))
                .map(tree -> new Expression(
                        text,
                        Parts.replace(
                                tree,
                                part -> part instanceof Syntax.Name name && !isField.test(name.written())
                                        ? clock(name)
                                        : Optional.empty())));
    }

    /** The function that a bare name calls, unless it is a field's. */
    public static Optional<Syntax> clock(Syntax.Name name) {
        return Optional.of(name.written().toUpperCase(Locale.ROOT))
                .filter(word -> word.startsWith("CURRENT_") && !name.quoted())
                .flatMap(Catalogue::called)
                .map(function -> new Syntax.Call(function, List.of(), name.place()));
    }

    public Expression with(Syntax other) {
        return new Expression(text, other);
    }

    public static void report(Lowering stage, Text text, InvalidExpressionException invalid) {
        stage.error(
                StringForms.locate(
                        text, invalid.place().start(), invalid.place().end()),
                requireNonNull(invalid.getMessage()),
                invalid.hint());
    }

    /** Empty if a name is not in the scope or the building fails, which is reported. */
    <T> Optional<T> build(Lowering stage, Scope scope, Supplier<T> build) {
        boolean namesExist = true;
        for (Syntax.Name name : Parts.ofKind(tree, Syntax.Name.class)) {
            namesExist &= attempt(stage, () -> scope.resolve(name)).isPresent();
        }
        return namesExist ? attempt(stage, build) : Optional.empty();
    }

    <T> Optional<T> attempt(Lowering stage, Supplier<T> build) {
        try {
            return Optional.of(build.get());
        } catch (InvalidExpressionException invalid) {
            report(stage, text, invalid);
            return Optional.empty();
        }
    }
}
