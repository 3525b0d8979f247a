package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.TimeFunction;
import dev.pipefold.internal.planner.lower.Conversions;
import dev.pipefold.internal.planner.schema.Type;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexLiteral;
import org.apache.calcite.rex.RexNode;

/** Brings values to a common type, and casts them. */
final class Coercion {
    static final int MOST_DIGITS = 38;
    private static final int INT_DIGITS = 10;
    private static final int LONG_DIGITS = 19;
    private static final List<Type.Simple> FINER_AND_FINER =
            List.of(Type.Simple.STRING, Type.Simple.DATE, Type.Simple.DATETIME, Type.Simple.TIMESTAMP);

    private final Context context;
    private final Literals literals;
    private final Conversions conversions;

    Coercion(Context context) {
        this.context = context;
        this.literals = new Literals(context);
        this.conversions = new Conversions(context.sql, false);
    }

    /** The type that holds all the values. The verb is for the message that there is none. */
    Type.Scalar common(List<Term> terms, String verb) {
        List<Term> typed = terms.stream().filter(term -> !term.untyped()).toList();
        if (typed.isEmpty()) {
            throw untypedNull();
        }
        if (typed.stream().allMatch(Term::isNumber)) {
            return commonNumber(typed);
        }
        // A field's type wins over a literal's, and among literals the finest.
        Term lead = typed.stream()
                .max(Comparator.<Term, Boolean>comparing(term -> term.constant() == null)
                        .thenComparing(term -> term.is(Type.Simple.TIME))
                        .thenComparing(term ->
                                term.type() instanceof Type.Simple simple ? FINER_AND_FINER.indexOf(simple) : -1))
                .orElseThrow();
        for (Term term : typed) {
            if (!term.type().equals(lead.type()) && !isReadAs(term, lead)) {
                throw context.invalid(
                        "cannot " + verb + " " + lead.type() + " with " + term.type(),
                        lead.hasDay() && term.hasDay()
                                ? "DATE(x) gives the day of a timestamp or a datetime, and CAST converts between them in UTC."
                                : "Convert one of them with CAST.");
            }
        }
        return lead.type();
    }

    InvalidExpressionException untypedNull() {
        return context.invalid("has a NULL whose type is not known", "Write CAST(NULL AS type).");
    }

    private static boolean isReadAs(Term literal, Term lead) {
        if (literal.constant() == null) {
            return false;
        }
        return literal.is(Type.Simple.STRING)
                ? lead.hasDay() || lead.is(Type.Simple.TIME)
                : literal.hasDay()
                        && lead.hasDay()
                        && FINER_AND_FINER.indexOf((Type.Simple) literal.type())
                                < FINER_AND_FINER.indexOf((Type.Simple) lead.type());
    }

    private static Type.Scalar commonNumber(List<Term> numbers) {
        Type.Scalar first = numbers.get(0).type();
        if (numbers.stream().allMatch(term -> term.type().equals(first))) {
            return first;
        }
        if (numbers.stream().anyMatch(Term::isFloating)) {
            return Type.Simple.DOUBLE;
        }
        if (numbers.stream().allMatch(Term::isInteger)) {
            return Type.Simple.LONG;
        }
        List<Type.Decimal> decimals = numbers.stream().map(Coercion::digits).toList();
        if (decimals.contains(Type.Decimal.BARE)) {
            return Type.Decimal.BARE;
        }
        int scale = greatest(decimals, Type.Decimal::scale);
        int most = Math.max(MOST_DIGITS, greatest(decimals, Type.Decimal::precision));
        return new Type.Decimal(Math.min(most, scale + greatest(decimals, Coercion::wholeDigits)), scale);
    }

    private static int greatest(List<Type.Decimal> decimals, ToIntFunction<Type.Decimal> measure) {
        return decimals.stream().mapToInt(measure).max().orElseThrow();
    }

    /** An integer or a decimal as a decimal. A literal has just its own digits. */
    static Type.Decimal digits(Term exact) {
        if (exact.type() instanceof Type.Decimal decimal) {
            return decimal;
        }
        return exact.number()
                .filter(unused -> exact.typing() == Term.Typing.LITERAL)
                .map(Literals::digitsOf)
                .orElse(new Type.Decimal(exact.is(Type.Simple.INT) ? INT_DIGITS : LONG_DIGITS, 0));
    }

    static int wholeDigits(Type.Decimal decimal) {
        return decimal.precision() - decimal.scale();
    }

    /** Whether each value of a term fits a {@linkplain #common common type}, which the cap on digits can prevent. */
    static boolean fits(Term term, Type.Scalar common) {
        return term.untyped()
                || !(common instanceof Type.Decimal decimal)
                || decimal.isBare()
                || wholeDigits(digits(term)) <= wholeDigits(decimal);
    }

    /** A value as a {@linkplain #common common type}. */
    Term to(Term term, Type.Scalar type) {
        if (term.untyped()) {
            return new Term(context.sql.typedNull(type), true);
        }
        if (term.type().equals(type)) {
            return term;
        }
        if (term.constant() != null && !term.isNumber()) {
            return literals.temporal(term.constant(), (Type.Simple) type);
        }
        if (term.number().isPresent() && !type.equals(Type.Decimal.BARE) && fits(term, type)) {
            return literals.number(term.number().get(), type);
        }
        return cast(term, type, false);
    }

    /** A value of a type that a function needs. */
    Term expect(Term term, Type.Simple type) {
        if (!term.untyped() && !term.is(type)) {
            throw context.invalid(
                    "needs a " + type + " in " + context.quote() + ", not " + term.type(),
                    type == Type.Simple.BOOLEAN ? "Compare the value with another." : "Convert it with CAST.");
        }
        return to(term, type);
    }

    /** A count or a position, as an int. */
    Term count(Term term) {
        if (term.untyped() || term.is(Type.Simple.INT)) {
            return to(term, Type.Simple.INT);
        }
        if (!term.is(Type.Simple.LONG)) {
            throw context.invalid("needs an int or a long in " + context.quote() + ", not " + term.type(), null);
        }
        Optional<Term> plain = new Operations(context).narrowed(term, Type.Simple.INT, false);
        if (plain.isPresent()) {
            return plain.get();
        }
        RexNode value = context.brief(term).value();
        RexNode fits = context.sql.fitsInt(value);
        RexNode narrowed = context.sql.call(Conversion.CAST, Type.Simple.INT, context.sql.when(fits, value));
        return context.faults.guarded(narrowed, "has a count that does not fit an int", term);
    }

    /** Gives bare digits their type in the SQL too, where no other operand does. */
    Term explicit(Term term) {
        return term.isInteger() && term.value() instanceof RexLiteral
                ? context.call(Conversion.TYPED_DIGITS, term.type(), term)
                : term;
    }

    /** Converts as a Projection does. A value that does not convert is a fault, or null if the cast only tries. */
    Term cast(Term term, Type.Scalar type, boolean tries) {
        if (term.untyped()) {
            return to(term, type);
        }
        if (type == Type.Simple.DATE && term.hasDay() && !term.is(Type.Simple.DATE)) {
            return context.call(TimeFunction.DATE_OF, type, term);
        }
        Conversions.Converted tried = conversions
                .convert(term.value(), type)
                .orElseThrow(() -> context.invalid(
                        "cannot cast " + term.type() + " to " + type,
                        term.isNumber() && type == Type.Simple.FLOAT
                                ? "Cast it to string first: a second CAST then rejects the values that do not fit."
                                : null));
        if (tried.converts() == null) {
            RexNode operand = tried.value() instanceof RexCall call && !context.isShort(call, term.value())
                    ? context.brief(term.value())
                    : term.value();
            return Term.of(conversions.convert(operand, type).orElseThrow().value(), term);
        }
        // An engine may convert a constant while it plans, before the test that was to protect it.
        Term source = Term.of(context.column(term.value()), term);
        RexNode converted =
                conversions.convert(source.value(), type).orElseThrow().value();
        if (tries) {
            return new Term(converted, true);
        }
        String cause = "has a value that does not convert to " + type;
        // Text is checked even if nothing uses the value.
        return term.is(Type.Simple.STRING)
                ? context.faults.checked(converted, cause, source)
                : context.faults.guarded(converted, cause, source);
    }
}
