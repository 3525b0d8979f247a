package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.CalendarFunction;
import dev.pipefold.internal.planner.function.JsonFunction;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.RegexFunction;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.function.TimeFunction;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.function.Function;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Walks one expression's tree, and hands each operation to the class that builds it. */
final class Translator {
    private final Context context;
    private final Function<Syntax.Name, Term> names;
    private final @Nullable Scope scope;
    private final @Nullable Windows windows;
    private final Casts casts;
    private final Literals literals;
    private final Coercion coercion;
    private final Comparisons comparisons;
    private final Choices choices;
    private final Arithmetic numbers;
    private final StringFunctions strings;
    private final DateFunctions dates;
    private final Calls calls;

    /** Without ties, an expression can have no window. */
    Translator(Context context, Scope scope, boolean rounding, @Nullable Ties ties) {
        this(context, name -> field(context, scope.resolve(name)), scope, rounding, ties);
    }

    /** For a formula, whose operands are built already. */
    Translator(Context context, Function<Syntax.Name, Term> operands) {
        this(context, operands, null, false, null);
    }

    private Translator(
            Context context,
            Function<Syntax.Name, Term> names,
            @Nullable Scope scope,
            boolean rounding,
            @Nullable Ties ties) {
        this.context = context;
        this.names = names;
        this.scope = scope;
        this.windows = ties == null ? null : new Windows(context, ties, this::term);
        this.casts = new Casts(context, rounding);
        this.literals = new Literals(context);
        this.coercion = new Coercion(context);
        this.comparisons = new Comparisons(context);
        this.choices = new Choices(context, this::term);
        this.numbers = new Arithmetic(context);
        this.strings = new StringFunctions(context);
        this.dates = new DateFunctions(context);
        this.calls = new Calls(context);
    }

    Term condition(Syntax tree) {
        return coercion.expect(term(tree), Type.Simple.BOOLEAN);
    }

    /** A value to stand as a column. */
    Term value(Syntax tree) {
        Term value = term(tree);
        if (value.untyped()) {
            throw coercion.untypedNull();
        }
        return coercion.explicit(value);
    }

    Term term(Syntax part) {
        context.moveTo(part);
        Term term;
        if (part instanceof Syntax.Name name) {
            term = names.apply(name);
        } else if (part instanceof Syntax.Literal literal) {
            term = literals.of(literal);
        } else if (part instanceof Syntax.Cast cast) {
            term = cast(cast).computed();
        } else if (part instanceof Syntax.Call call) {
            term = call(call).computed();
        } else if (part instanceof Syntax.Over over && windows != null) {
            term = windows.of(over).computed();
        } else if (part instanceof Syntax.Aggregate aggregate) {
            throw context.invalid(
                    "cannot use the aggregate "
                            + aggregate.function().entry().names().get(0) + " here",
                    "An expression sees one row. Use a GroupByAggregate, or add OVER (PARTITION BY key).");
        } else {
            throw context.invalid(
                    "cannot use " + (part instanceof Syntax.Over ? "a window" : "a subquery") + " here",
                    "Compute it in an earlier step.");
        }
        context.moveTo(part);
        return term;
    }

    private static Term field(Context context, Scope.Bound bound) {
        Field field = bound.field();
        if (!(field.type() instanceof Type.Scalar)) {
            throw context.invalid(
                    "cannot calculate with '" + field.name() + "', which is a "
                            + (field.type() instanceof Type.UnionOf ? "union" : "record"),
                    "Name a record's field as " + field.name() + ".NAME, or split a union with a UnionSplitter.");
        }
        return new Term(bound.columns().get(0), field.nullable());
    }

    private Term cast(Syntax.Cast cast) {
        Term value = term(cast.operand());
        context.moveTo(cast);
        return casts.of(cast, value);
    }

    private Term call(Syntax.Call call) {
        Routine function = call.function();
        if (function == Logic.AND || function == Logic.OR) {
            return choices.junction(call);
        }
        if (function == Logic.CASE || function == Logic.COALESCE) {
            return function == Logic.CASE ? choices.choice(call) : choices.coalesce(call);
        }
        if (function == Logic.IS_NULL && scope != null && call.operands().get(0) instanceof Syntax.Name name) {
            return comparisons.isNull(new Term(scope.resolve(name).columns().get(0), true));
        }
        if (function == NumberFunction.ADD || function == NumberFunction.SUBTRACT) {
            return sum(call);
        }
        List<Term> terms = operands(call, call.operands());
        if (function instanceof Logic logic) {
            return logic(logic, terms);
        }
        if (function instanceof NumberFunction number) {
            return numbers.call(number, terms);
        }
        if (function instanceof TextFunction text) {
            return strings.call(text, terms);
        }
        if (function instanceof CalendarFunction calendar) {
            return new Calendar(context).call(calendar, terms);
        }
        if (function instanceof RegexFunction regex) {
            return new Regexes(context).call(regex, terms, call.operands());
        }
        if (function == JsonFunction.JSON_VALUE) {
            return new JsonValues(context).of(terms.get(0), terms.get(1));
        }
        return function == TimeFunction.DATE_OF
                ? dates.date(terms.get(0))
                : calls.of(function, terms.toArray(Term[]::new));
    }

    private Term logic(Logic function, List<Term> terms) {
        Term first = terms.get(0);
        return switch (function) {
            case NULLIF -> nullIf(context.brief(first), terms.get(1));
            case NOT -> not(first);
            case EQUAL -> comparisons.equal(first, terms.get(1));
            case LESS -> comparisons.compare(first, SqlStdOperatorTable.LESS_THAN, terms.get(1));
            case LESS_OR_EQUAL -> comparisons.compare(first, SqlStdOperatorTable.LESS_THAN_OR_EQUAL, terms.get(1));
            case GREATER -> comparisons.compare(first, SqlStdOperatorTable.GREATER_THAN, terms.get(1));
            case GREATER_OR_EQUAL ->
                comparisons.compare(first, SqlStdOperatorTable.GREATER_THAN_OR_EQUAL, terms.get(1));
            case NOT_DISTINCT -> comparisons.notDistinct(first, terms.get(1));
            case IS_NULL -> comparisons.isNull(first);
            case IS_TRUE ->
                comparisons.isTrue(coercion.expect(first, Type.Simple.BOOLEAN).value());
            case IS_FALSE -> comparisons.isTrue(not(first).value());
            case BETWEEN -> comparisons.between(first, terms.get(1), terms.get(2));
            case IN -> comparisons.in(first, Util.skip(terms));
            case GREATEST, LEAST -> comparisons.extreme(function, terms);
            case ONLY_VALUE -> {
                context.faults.defer(
                        comparisons
                                .compare(terms.get(1), SqlStdOperatorTable.GREATER_THAN, literals.integer(1))
                                .value(),
                        "gives more than one row");
                yield first;
            }
            default -> calls.of(function, terms.toArray(Term[]::new));
        };
    }

    private List<Term> operands(Syntax.Call call, List<Syntax> parts) {
        List<Term> terms = parts.stream().map(this::term).toList();
        context.moveTo(call);
        return terms;
    }

    private Term not(Term term) {
        RexNode condition = coercion.expect(term, Type.Simple.BOOLEAN).value();
        return Term.of(
                condition instanceof RexCall test && test.isA(SqlKind.IS_NULL)
                        ? context.sql.isNotNull(test.getOperands().get(0))
                        : context.sql.not(condition),
                term);
    }

    private Term nullIf(Term value, Term unwanted) {
        if (value.untyped()) {
            throw coercion.untypedNull();
        }
        RexNode equal = comparisons.equal(value, unwanted).value();
        return new Term(
                context.sql.when(
                        unwanted.constant() == null ? context.isNotTrue(equal) : context.sql.not(equal),
                        coercion.explicit(value).value()),
                true);
    }

    /** A sum or a difference, of numbers or with a date. */
    private Term sum(Syntax.Call call) {
        boolean adds = call.function() == NumberFunction.ADD;
        for (int side = adds ? 0 : 1; side < 2; side++) {
            if (call.operands().get(side) instanceof Syntax.Literal interval
                    && (interval.kind() == Syntax.Literal.Kind.INTERVAL
                            || interval.kind() == Syntax.Literal.Kind.MONTHS)) {
                long size = Long.parseLong(interval.text()) * (adds ? 1 : -1);
                Term moment =
                        operands(call, List.of(call.operands().get(1 - side))).get(0);
                return interval.kind() == Syntax.Literal.Kind.MONTHS
                        ? dates.plusMonths(moment, literals.integer(size))
                        : dates.plusInterval(moment, size);
            }
        }
        List<Term> terms = operands(call, call.operands());
        Term left = terms.get(0);
        Term right = terms.get(1);
        if (!left.hasDay() && !right.hasDay()) {
            return numbers.calculate(adds ? NumberFunction.ADD : NumberFunction.SUBTRACT, left, right);
        }
        if (adds) {
            return left.hasDay() ? dates.plusDays(left, right) : dates.plusDays(right, left);
        }
        if (left.hasDay() && !left.is(Type.Simple.DATE) && !right.isNumber()) {
            throw context.invalid(
                    "needs two dates for the difference " + context.quote(),
                    "Write TIMESTAMPDIFF(SECOND, earlier, later), with any unit.");
        }
        if (!right.isNumber()) {
            return calls.of(TimeFunction.DAYS_BETWEEN, left, right);
        }
        Term days = coercion.count(right);
        return dates.plusDays(
                left,
                days.number()
                        .map(number -> literals.integer(-number.longValue()))
                        .orElseGet(() -> numbers.negate(days)));
    }
}
