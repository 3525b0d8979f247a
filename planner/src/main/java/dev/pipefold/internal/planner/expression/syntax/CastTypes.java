package dev.pipefold.internal.planner.expression.syntax;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.TypeNames;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.schema.Type;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Reads the type of a CAST, by Pipefold's name or SQL's. */
final class CastTypes {
    private static final Map<String, String> SQL_NAMES = Map.ofEntries(
            Map.entry("bool", "boolean"),
            Map.entry("integer", "int"),
            Map.entry("bigint", "long"),
            Map.entry("real", "float"),
            Map.entry("double precision", "double"),
            Map.entry("varchar", "string"),
            Map.entry("character varying", "string"),
            Map.entry("text", "string"),
            Map.entry("varbinary", "bytes"),
            Map.entry("timestamp with time zone", "timestamp"),
            Map.entry("timestamp with local time zone", "timestamp"),
            Map.entry("timestamp without time zone", "datetime"));

    private CastTypes() {}

    static Type.Scalar of(Token token) {
        String written = token.text().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
        String name = SQL_NAMES.getOrDefault(written, written.replaceFirst("^(numeric|dec)\\b", "decimal"));
        if (name.matches("(var)?char\\b.*")) {
            throw new InvalidExpressionException(
                    token.place(),
                    "cannot cast to " + token.text(),
                    "A string has no length. Cast to VARCHAR, and cut it with LEFT.");
        }
        if (name.matches("(small|tiny)int")) {
            throw new InvalidExpressionException(
                    token.place(), "cannot cast to " + token.text(), "The narrowest integer is int.");
        }
        Problems problems = new Problems();
        Optional<Type> type = TypeNames.parse(new Text(name, new Span("", 1, 1, 0, "")), Type.Storage.ENGINE, problems);
        if (type.orElse(null) instanceof Type.Scalar scalar) {
            return scalar;
        }
        throw new InvalidExpressionException(
                token.place(),
                "cannot cast to " + token.text(),
                problems.all().get(0).hint());
    }
}
