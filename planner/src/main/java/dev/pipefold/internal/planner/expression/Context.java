package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.expression.syntax.Syntax.Place;
import dev.pipefold.internal.planner.facts.RowFacts;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.function.Routine;
import dev.pipefold.internal.planner.lower.Decimals;
import dev.pipefold.internal.planner.lower.Fractions;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.PrintedSize;
import dev.pipefold.internal.planner.lower.Promotions;
import dev.pipefold.internal.planner.lower.SharedValues;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Fraction;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlOperator;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** One expression while it is built: its text, the part that is being worked on, and the steps that name its long values. */
final class Context {
    /** A longer operand gets a step of its own. */
    private static final int LONGEST_OPERAND = 80;

    private static final int LONGEST_IF_NOT_REPEATED = 2_000;
    private static final int LONGEST_WITHOUT_STEPS = 200_000;
    private static final int LONGEST_QUOTE = 100;

    final Expressions sql;
    final Decimals decimals;
    final Promotions promotions;
    final Faults faults;
    private final Fractions fractions;
    private final Lowering stage;
    private final String text;
    private final String subject;
    private final @Nullable SharedValues shared;
    private final String columnName;
    private final PrintedSize size;

    private Place place;
    private String partName = "part";
    private final Set<RexNode> nearNow = new HashSet<>();

    /** The subject is what messages call the expression, such as {@code field 'total'}. */
    Context(
            Lowering stage,
            Text text,
            String subject,
            String columnName,
            @Nullable SharedValues shared,
            RowFacts facts,
            boolean mayRaise) {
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
        this.promotions = new Promotions(sql);
        this.faults = new Faults(this, stage, facts, mayRaise);
    }

    void moveTo(Place part) {
        place = part;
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

    Place place() {
        return place;
    }

    Term now() {
        return nearNow(new Term(stage.environment().run().now(stage), false));
    }

    /** Notes a date or a time that is within some centuries of the present. */
    Term nearNow(Term moment) {
        nearNow.add(moment.value());
        return moment;
    }

    boolean isNearNow(Term moment) {
        return nearNow.contains(moment.value());
    }

    /** The text of a string literal. */
    String literal(Term term, String purpose) {
        if (term.constant() == null || !term.is(Type.Simple.STRING)) {
            throw invalid("needs text in single quotes for " + purpose, null);
        }
        return term.constant();
    }

    /** The value of a literal int. */
    int literal(Term term, String purpose, int least) {
        return term.number()
                .filter(number -> term.is(Type.Simple.INT) && number.intValue() >= least)
                .map(BigDecimal::intValue)
                .orElseThrow(() ->
                        invalid("needs a whole number of " + least + " or more, as a literal, for " + purpose, null));
    }

    /** The same value, in a column with a name. */
    RexNode column(RexNode value, String name) {
        return shared == null ? value : shared.share(value, columnName + "_" + name);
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
        return excerpt(StringUtils.substring(text, place.start(), place.end()));
    }

    /** A fault of the present part. */
    String describe(String cause) {
        return subject + ": " + quote() + " " + cause;
    }

    static String excerpt(String whole) {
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
        return term.constant() != null || term.untyped() ? term : term.with(brief(term.value()));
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
        faults.moving(value);
        return shared == null || value instanceof RexInputRef
                ? value
                : shared.share(value, columnName + "_" + partName);
    }

    /** Whether SQL that is made from an operand holds it only once. */
    boolean isShort(RexNode whole, RexNode operand) {
        return size.of(whole) < 2 * size.of(operand);
    }

    /** A function that is null just where an operand is. */
    Term call(Routine function, Type.Scalar target, Term... operands) {
        RexNode[] values = Stream.of(operands).map(Term::value).toArray(RexNode[]::new);
        if (sql.call(function, target, values) instanceof RexCall call && Expressions.isCallOf(call, function)) {
            for (int i = 0; i < values.length; i++) {
                if (size.uses(call, i) > 1 || size.of(values[i]) > LONGEST_IF_NOT_REPEATED) {
                    values[i] = brief(operands[i]).value();
                }
            }
        }
        return Term.of(sql.call(function, target, values), operands);
    }

    /** True where the condition is false or null. */
    RexNode isNotTrue(RexNode condition) {
        return isNotTrue(sql, condition);
    }

    static RexNode isNotTrue(Expressions sql, RexNode condition) {
        return isNeverNull(condition) ? sql.not(condition) : sql.isNotTrue(condition);
    }

    private static boolean isNeverNull(RexNode condition) {
        return condition.isA(EnumSet.of(SqlKind.IS_NULL, SqlKind.IS_NOT_NULL, SqlKind.IS_NOT_TRUE))
                || (condition instanceof RexCall call
                        && call.isA(EnumSet.of(SqlKind.AND, SqlKind.OR, SqlKind.NOT))
                        && call.getOperands().stream().allMatch(Context::isNeverNull));
    }

    /** Plain SQL arithmetic, for operands that cannot overflow. */
    RexNode plain(SqlOperator operator, RexNode... operands) {
        return sql.plain(operator, operands);
    }

    /** Digits that count as a long, though the engine may take them for an int. */
    RexNode digitsAsLong(BigDecimal number) {
        return stage.environment().workspace().rexBuilder().makeBigintLiteral(number);
    }
}
