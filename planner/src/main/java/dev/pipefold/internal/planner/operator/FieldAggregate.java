package dev.pipefold.internal.planner.operator;

import dev.pipefold.internal.planner.config.StringForms;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.function.Catalogue;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An aggregate in CDAP's form, {@code function(field)}, where the field's name needs no quotes. */
public record FieldAggregate(AggregateFunction function, Text field) {
    private static final Pattern CALL = Pattern.compile("(?s)\\s*+(\\w++)\\s*+\\((.+)\\)\\s*");

    /** Empty if it is a SQL expression. */
    public static Optional<FieldAggregate> of(Text written, Schema input) {
        Matcher call = CALL.matcher(written.value());
        if (!call.matches()) {
            return Optional.empty();
        }
        Text exact = StringForms.part(written, call.start(2), call.end(2));
        Text field = input.field(exact.value()).isPresent() ? exact : StringForms.strip(exact);
        return AggregateFunction.named(call.group(1))
                .filter(function -> input.field(field.value()).isPresent()
                        || field.value().matches("\\w+|\\*")
                        || Catalogue.called(call.group(1).toUpperCase(Locale.ROOT))
                                .isEmpty())
                .map(function -> new FieldAggregate(function, field))
                .filter(found -> !field.value().matches("[0-9]+")
                        || input.field(field.value()).isPresent());
    }

    /** Reports the call of a function that is neither CDAP's nor SQL's. */
    static boolean isUnknown(Lowering stage, Text written) {
        Matcher call = CALL.matcher(written.value());
        if (!call.matches()
                || Catalogue.called(call.group(1).toUpperCase(Locale.ROOT)).isPresent()) {
            return false;
        }
        Text function = StringForms.part(written, call.start(1), call.end(1));
        String name = function.value().toLowerCase(Locale.ROOT);
        String refusal = "cannot compute " + function + ": ";
        if (name.matches("collect(list|set)(if)?")) {
            stage.error(
                    function.span(),
                    refusal + "engines share no way to build an array",
                    "concat and concatDistinct join strings.");
        } else if (name.endsWith("if")
                && AggregateFunction.named(name.replaceFirst("if\\z", "")).isPresent()) {
            stage.error(
                    function.span(),
                    refusal + "its condition is JEXL, which has no SQL form",
                    "Write it in SQL: sum(amount) filter (where amount > 0).");
        } else if (stage.input().field(call.group(2).strip()).isPresent()) {
            stage.error(
                    function.span(),
                    "has no aggregate function '" + function + "'",
                    Suggestions.hint(
                            function.value(),
                            "functions",
                            Stream.concat(
                                            Stream.of(AggregateFunction.values())
                                                    .map(String::valueOf),
                                            Stream.of("median"))
                                    .toList()));
        } else {
            return false;
        }
        return true;
    }

    public boolean countsRows() {
        return function == AggregateFunction.COUNT && field.value().equals("*");
    }

    /** Reports a field that is unknown, or of a type that the function does not take. */
    void check(Lowering stage) {
        if (!countsRows()) {
            stage.field(stage.input(), field)
                    .ifPresent(found -> function.unmetNeed(found)
                            .ifPresent(need -> stage.error(
                                    field.span(),
                                    "needs %s for %s, but field '%s' is %s"
                                            .formatted(need, function, found.name(), found.type()),
                                    found.type() instanceof Type.Simple
                                            ? "A Projection can convert it first."
                                            : null)));
        }
    }
}
