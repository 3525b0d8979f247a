package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.function.Parameter;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.Util;

/** Finds, pads and joins the pieces of strings. */
final class StringPieces {
    private static final Type.Simple STRING = Type.Simple.STRING;

    private final Context context;
    private final Calls calls;
    private final Literals literals;
    private final Formulas formulas;

    StringPieces(Context context) {
        this.context = context;
        this.calls = new Calls(context);
        this.literals = new Literals(context);
        this.formulas = new Formulas(context);
    }

    Term call(TextFunction function, List<Term> terms) {
        Term text = calls.as(Parameter.TEXT, terms.get(0));
        return switch (function) {
            case SPLIT_PART -> splitPart(text, terms.get(1), terms.get(2));
            case LPAD, RPAD ->
                padded(
                        function,
                        text,
                        calls.as(Parameter.TIMES, terms.get(1)),
                        terms.size() > 2 ? terms.get(2) : literals.string(" "));
            case CONCAT_WS -> joined(context.literal(text, "the separator"), Util.skip(terms));
            default -> holds(function, text, calls.as(Parameter.TEXT, terms.get(1)));
        };
    }

    private Term holds(TextFunction function, Term text, Term part) {
        String sought = part.constant();
        if (sought != null) {
            String pattern = (function == TextFunction.STARTS_WITH ? "" : "%")
                    + sought.replaceAll("[%_!]", "!$0")
                    + (function == TextFunction.ENDS_WITH ? "" : "%");
            return new StringFunctions(context).like(List.of(text, literals.string(pattern), literals.string("!")));
        }
        return formulas.of(
                switch (function) {
                    case STARTS_WITH -> "POSITION(b IN a) = 1";
                    case ENDS_WITH -> "RIGHT(a, LENGTH(b)) = b";
                    default -> "POSITION(b IN a) > 0";
                },
                text,
                part);
    }

    private Term splitPart(Term text, Term delimiter, Term given) {
        notEmpty(delimiter, "the delimiter");
        Term number = context.brief(calls.as(Parameter.COUNT, given));
        if (number.number().filter(place -> place.signum() <= 0).isPresent()) {
            throw context.invalid(
                    "counts the pieces of SPLIT_PART from 1", "For the last, write REGEXP_EXTRACT(s, '[^/]*$').");
        }
        boolean isSafe = context.faults.chance(
                        range -> range.apply(number.value()).least().signum() <= 0)
                == Faults.Chance.NONE;
        return calls.of(
                TextFunction.SPLIT_PART,
                text,
                delimiter,
                isSafe
                        ? number
                        : context.faults.guarded(
                                formulas.of("CASE WHEN a > 0 THEN a END", number)
                                        .value(),
                                "has a number below 1",
                                number));
    }

    private Term padded(TextFunction function, Term text, Term length, Term filling) {
        notEmpty(filling, "the filling");
        if (context.sql.spells(function, STRING, text.value(), length.value(), filling.value())) {
            return context.call(function, STRING, text, length, filling);
        }
        Term missing = formulas.of("CASE WHEN b > LENGTH(a) THEN b - LENGTH(a) ELSE 0 END", text, length);
        Term filled = calls.of(TextFunction.REPEAT, filling, missing);
        return formulas.of(
                function == TextFunction.LPAD ? "LEFT(LEFT(c, d) || a, b)" : "LEFT(a || c, b)",
                text,
                length,
                filled,
                missing);
    }

    private Term joined(String separator, List<Term> terms) {
        StringFunctions strings = new StringFunctions(context);
        List<Term> parts =
                terms.stream().map(term -> strings.concat(List.of(term))).toList();
        List<RexNode> operands = new ArrayList<>(List.of(context.sql.string(separator)));
        operands.addAll(context.sql.mixable(parts.stream().map(Term::value).toList()));
        if (parts.size() > 1 && context.sql.spells(TextFunction.CONCAT_WS, STRING, operands.toArray(RexNode[]::new))) {
            return new Term(context.sql.call(TextFunction.CONCAT_WS, STRING, operands.toArray(RexNode[]::new)), false);
        }
        Term all = strings.concat(parts.stream()
                .map(part -> formulas.of("COALESCE(a || b, '')", literals.string(separator), part))
                .toList());
        return strings.substring(
                List.of(all, literals.integer(separator.codePoints().count() + 1)));
    }

    private void notEmpty(Term term, String purpose) {
        if (context.literal(term, purpose).isEmpty()) {
            throw context.invalid("needs at least one character for " + purpose, null);
        }
    }
}
