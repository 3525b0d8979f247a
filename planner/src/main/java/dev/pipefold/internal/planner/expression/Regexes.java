package dev.pipefold.internal.planner.expression;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.expression.regex.InvalidRegexException;
import dev.pipefold.internal.planner.expression.regex.PortablePattern;
import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.RegexFunction;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.apache.commons.lang3.StringUtils;

/** Builds the functions of regular expressions. */
record Regexes(Context context) {
    Term call(RegexFunction function, List<Term> terms, List<Syntax> written) {
        String pattern = context.literal(terms.get(1), "the pattern");
        try {
            return call(
                    function,
                    new Coercion(context).expect(terms.get(0), Type.Simple.STRING),
                    terms,
                    new PortablePattern(
                            pattern,
                            context.sql.engine().regexSyntax(),
                            context.sql.engine().name()));
        } catch (InvalidRegexException invalid) {
            IntUnaryOperator inText = offset -> {
                String before = StringUtils.left(pattern, Math.max(0, offset));
                return written.get(1).place().start() + 1 + before.length() + StringUtils.countMatches(before, '\'');
            };
            throw new InvalidExpressionException(
                    new Syntax.Place(inText.applyAsInt(invalid.start()), inText.applyAsInt(invalid.end())),
                    requireNonNull(invalid.getMessage()),
                    invalid.hint());
        }
    }

    private Term call(RegexFunction function, Term text, List<Term> terms, PortablePattern pattern) {
        Literals literals = new Literals(context);
        if (function == RegexFunction.REGEXP_LIKE) {
            return context.call(function, Type.Simple.BOOLEAN, text, literals.string(pattern.test()));
        }
        if (function == RegexFunction.REGEXP_REPLACE) {
            PortablePattern.Replacement replacement =
                    pattern.replacement(context.literal(terms.get(2), "the replacement"));
            return context.call(
                    function,
                    Type.Simple.STRING,
                    text,
                    literals.string(replacement.pattern()),
                    literals.string(replacement.text()));
        }
        PortablePattern.Extraction extraction =
                pattern.extraction(terms.size() == 2 ? 0 : context.literal(terms.get(2), "the group", 0));
        Term value = context.brief(text);
        Term found = new Term(
                context.call(
                                function,
                                Type.Simple.STRING,
                                value,
                                literals.string(extraction.pattern()),
                                literals.integer(extraction.group()))
                        .value(),
                true);
        return extraction.mayTakeNoPart()
                ? new Formulas(context)
                        .of(
                                "CASE WHEN a THEN COALESCE(b, '') END",
                                call(RegexFunction.REGEXP_LIKE, value, terms, pattern),
                                found)
                : found;
    }
}
