package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.function.Entry;
import dev.pipefold.internal.planner.function.Parameter;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.fun.SqlStdOperatorTable;

/** Builds a call from its function's entry alone: its parameters, its type and its fault. */
final class Calls {
    private final Context context;
    private final Expressions sql;
    private final Coercion coercion;

    Calls(Context context) {
        this.context = context;
        this.sql = context.sql;
        this.coercion = new Coercion(context);
    }

    Term of(Routine function, Term... arguments) {
        Entry entry = function.entry();
        Term[] operands = IntStream.range(0, arguments.length)
                .mapToObj(i -> as(entry.parameter(i), arguments[i]))
                .toArray(Term[]::new);
        Term result = context.call(
                function,
                entry.typeFor(Stream.of(operands).map(Term::type).toList()).orElseThrow(),
                operands);
        return entry.fault()
                .map(cause -> context.faults.guarded(result.value(), cause, operands))
                .orElse(result);
    }

    /** An argument as a parameter takes it. */
    Term as(Parameter parameter, Term term) {
        boolean isText = term.is(Type.Simple.STRING) && term.constant() != null;
        return switch (parameter) {
            case ANY -> term;
            case NUMBER -> new Arithmetic(context).number(term);
            case TEXT -> coercion.expect(term, Type.Simple.STRING);
            case COUNT -> coercion.count(term);
            case LENGTH, TIMES -> notNegative(context.brief(coercion.count(term)), parameter == Parameter.LENGTH);
            case DATE ->
                coercion.to(
                        require(term, term.untyped() || isText || term.is(Type.Simple.DATE), "a date"),
                        Type.Simple.DATE);
            case DAY ->
                isText
                        ? coercion.to(term, Type.Simple.DATE)
                        : require(term, term.hasDay(), "a date, a datetime or a timestamp");
            case CLOCK ->
                require(
                        term,
                        term.is(Type.Simple.TIME) || (term.hasDay() && !term.is(Type.Simple.DATE)),
                        "a time, a datetime or a timestamp");
        };
    }

    private Term notNegative(Term count, boolean rejects) {
        if (context.faults.chance(range -> range.apply(count.value()).least().signum() < 0) == Faults.Chance.NONE) {
            return count;
        }
        RexNode value = count.value();
        return rejects
                ? context.faults.guarded(
                        sql.when(sql.compare(value, SqlStdOperatorTable.GREATER_THAN_OR_EQUAL, sql.integer(0)), value),
                        "has a negative length",
                        count)
                : Term.of(
                        sql.choose(
                                Type.Simple.INT,
                                List.of(new Expressions.When(
                                        sql.compare(value, SqlStdOperatorTable.LESS_THAN, sql.integer(0)),
                                        sql.integer(0))),
                                value),
                        count);
    }

    private Term require(Term term, boolean fits, String needed) {
        if (fits) {
            return term;
        }
        throw term.untyped()
                ? coercion.untypedNull()
                : context.invalid(
                        "needs " + needed + " in " + context.quote() + ", not " + term.type(),
                        term.hasDay()
                                ? "DATE(x) gives a timestamp's day, and + INTERVAL '1' DAY moves it."
                                : "Convert it with CAST.");
    }
}
