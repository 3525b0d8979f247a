package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Place;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.lower.Decimals;
import dev.pipefold.internal.planner.lower.Fractions;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Message;
import dev.pipefold.internal.planner.lower.PrintedSize;
import dev.pipefold.internal.planner.lower.SharedValues;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Fraction;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.jspecify.annotations.Nullable;

/**
 * One expression while it is built: its text, the part that is being worked on, and the faults found so far. A fault
 * rejects its row. A calculation gives null for it, and never raises an error.
 */
final class Context {
    /** A longer operand gets a step of its own. */
    private static final int LONGEST_OPERAND = 80;

    private static final int LONGEST_WITHOUT_STEPS = 200_000;
    private static final int LONGEST_QUOTE = 100;

    final Expressions sql;
    final Decimals decimals;
    private final Fractions fractions;
    private final Lowering stage;
    private final String text;
    private final String subject;
    private final @Nullable SharedValues shared;
    private final String columnName;
    private final PrintedSize size;
    private final List<Fault> faults = new ArrayList<>();
    private Place place;
    private String partName = "part";

    /** A condition that is true for a row that cannot be computed, and what to say of it. */
    record Fault(RexNode holds, RexNode message, String description) {}

    /** The subject is what messages call the expression, such as {@code field 'total'}. */
    Context(Lowering stage, Text text, String subject, String columnName, @Nullable SharedValues shared) {
        this.sql = stage.expressions(text.span(), " " + subject);
        this.stage = stage;
        this.text = text.value();
        this.subject = subject;
        this.columnName = columnName;
        this.shared = shared;
        this.size = new PrintedSize(stage.environment().capabilities());
        this.place = new Place(0, this.text.length());
        this.decimals = new Decimals(sql, this::brief);
        this.fractions = new Fractions(sql, decimals, this::fractionOf);
    }

    void moveTo(Syntax part) {
        place = part.place();
        partName = part instanceof Syntax.Call call && call.function() instanceof NumberFunction function
                ? switch (function) {
                    case ADD -> "sum";
                    case SUBTRACT -> "difference";
                    case MULTIPLY -> "product";
                    case DIVIDE -> "quotient";
                    case REMAINDER -> "remainder";
                    default -> "part";
                }
                : "part";
    }

    InvalidExpressionException invalid(String predicate, @Nullable String hint) {
        return new InvalidExpressionException(place, predicate, hint);
    }

    /** The exact value of a double that decimal arithmetic made. */
    Optional<Fraction> exact(Term term) {
        return term.is(Type.Simple.DOUBLE) ? fractions.of(term.value()).filter(Fraction::isDecimal) : Optional.empty();
    }

    private Optional<Fraction> fractionOf(RexInputRef column) {
        return shared == null ? Optional.empty() : shared.fractionOf(column, fractions);
    }

    /** The text of the present part. */
    String quote() {
        return excerpt(text.substring(place.start(), place.end()));
    }

    private static String excerpt(String whole) {
        String part = whole.replaceAll("[\\s\\p{Cntrl}]+", " ");
        return part.codePointCount(0, part.length()) <= LONGEST_QUOTE
                ? part
                : part.substring(0, part.offsetByCodePoints(0, LONGEST_QUOTE)) + "...";
    }

    /** How a message starts that an engine's own function raises. */
    String failurePrefix() {
        return "stage '" + stage.name() + "' cannot compute " + subject + ": ";
    }

    /** The same value, in a form that is short enough to be repeated. */
    RexNode brief(RexNode value) {
        return size.of(value) > LONGEST_OPERAND ? named(value) : value;
    }

    Term brief(Term term) {
        return term.constant() != null || term.untyped() ? term : new Term(brief(term.value()), term.nullable());
    }

    /** The same value, as a column of an earlier step where there are steps. */
    RexNode named(RexNode value) {
        if (shared != null) {
            return value instanceof RexCall ? column(value) : value;
        }
        if (size.of(value) > LONGEST_WITHOUT_STEPS) {
            throw invalid(
                    "has a condition that is nested too deeply for one SQL expression",
                    "Compute a part in an earlier Derive.");
        }
        return value;
    }

    /** As {@link #named}, even for a literal. */
    RexNode column(RexNode value) {
        return shared == null || value instanceof RexInputRef
                ? value
                : shared.share(value, columnName + "_" + partName);
    }

    /** A function that is null just where an operand is. */
    Term call(Routine function, Type.Scalar target, Term... operands) {
        return Term.of(
                sql.call(
                        function,
                        target,
                        Arrays.stream(operands).map(next -> brief(next).value()).toArray(RexNode[]::new)),
                operands);
    }

    /** A result that is null, though no operand is, just where it has a fault. The cause goes on from the part's text. */
    Term checked(RexNode result, String cause, Term... operands) {
        RexNode column = named(result);
        List<RexNode> conditions = new ArrayList<>(List.of(sql.isNull(column)));
        String description = subject + ": " + quote() + " " + cause;
        Message message = stage.message().text("cannot compute " + description);
        for (int i = 0; i < operands.length; i++) {
            Term operand = brief(operands[i]);
            message.text(i == 0 ? ", given " : " and ");
            if (operand.constant() == null) {
                conditions.add(sql.isNotNull(operand.value()));
                message.value(operand.value());
            } else {
                message.text(excerpt(operand.constant()));
            }
        }
        faults.add(new Fault(sql.and(conditions), message.build(), description));
        return Term.of(column, operands);
    }

    /** Removes and gives the faults that were found after the first so many. */
    List<Fault> takeFaults(int kept) {
        List<Fault> later = faults.subList(kept, faults.size());
        List<Fault> taken = List.copyOf(new LinkedHashSet<>(later));
        later.clear();
        return taken;
    }

    int faultCount() {
        return faults.size();
    }

    /** Puts faults back, to count only where a condition is true. */
    void restore(List<Fault> taken, Supplier<RexNode> matters) {
        taken.forEach(fault ->
                faults.add(new Fault(sql.and(fault.holds(), matters.get()), fault.message(), fault.description())));
    }

    RexNode any(List<Fault> some) {
        return sql.or(some.stream().map(Fault::holds).toList());
    }

    /** True where the condition is false or null. */
    RexNode isNotTrue(RexNode condition) {
        return isNeverNull(condition) ? sql.not(condition) : sql.isNotTrue(condition);
    }

    private static boolean isNeverNull(RexNode condition) {
        return condition.isA(EnumSet.of(SqlKind.IS_NULL, SqlKind.IS_NOT_NULL))
                || (condition instanceof RexCall call
                        && call.isA(EnumSet.of(SqlKind.AND, SqlKind.OR, SqlKind.NOT))
                        && call.getOperands().stream().allMatch(Context::isNeverNull));
    }

    /** Plain SQL arithmetic, for operands that cannot overflow. */
    RexNode plain(SqlOperator operator, RexNode... operands) {
        return stage.environment()
                .workspace()
                .rexBuilder()
                .makeCall(
                        stage.environment().workspace().types().of(Expressions.typeOf(operands[0])),
                        operator,
                        List.of(operands));
    }

    /** Digits that count as a long, though the engine may take them for an int. */
    RexNode digitsAsLong(BigDecimal number) {
        return stage.environment().workspace().rexBuilder().makeBigintLiteral(number);
    }
}
