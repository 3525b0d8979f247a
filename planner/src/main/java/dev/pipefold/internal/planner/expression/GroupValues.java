package dev.pipefold.internal.planner.expression;

import dev.pipefold.internal.planner.config.StringForms;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Aggregation;
import dev.pipefold.internal.planner.function.Parameter;
import dev.pipefold.internal.planner.function.WindowFunction;
import dev.pipefold.internal.planner.lower.Grouping;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Measures;
import dev.pipefold.internal.planner.lower.Ordering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.rel.Frame;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.Util;

/** The fields of one grouping's groups, and what stands for each aggregate over them. */
final class GroupValues {
    private static final int MOST_PLACES = 6;
    private static final Set<Aggregation> TAKE_DISTINCT = EnumSet.of(
            Aggregation.COUNT,
            Aggregation.SUM,
            Aggregation.MEAN,
            Aggregation.MIN,
            Aggregation.MAX,
            Aggregation.JOIN_STRINGS);

    private final Lowering stage;
    private final Grouping grouping;
    private final Relation input;
    private final Function<Syntax, String> fieldOf;
    private final Function<Syntax, Optional<Boolean>> isGroupedBy;
    private final List<Scope.Bound> fields = new ArrayList<>();
    private final Set<String> counts = new HashSet<>();

    /**
     * Starts without fields.
     *
     * @param fieldOf the input's field that holds an argument
     * @param isGroupedBy whether this grouping has a key, if any has
     */
    GroupValues(
            Lowering stage,
            Grouping grouping,
            Function<Syntax, String> fieldOf,
            Function<Syntax, Optional<Boolean>> isGroupedBy) {
        this.stage = stage;
        this.grouping = grouping;
        this.input = grouping.input();
        this.fieldOf = fieldOf;
        this.isGroupedBy = isGroupedBy;
    }

    /** The operands that are computed for each row. */
    static List<Syntax> valuesOf(Syntax.Aggregate call) {
        return Stream.concat(
                        call.arguments().stream().limit(1),
                        call.order().stream().map(Syntax.SortKey::value))
                .toList();
    }

    static List<String> pathOf(String field) {
        return Scope.hidden("group " + field);
    }

    Syntax hold(Scope.Bound bound, Syntax.Place place) {
        String name = Schema.unusedName(
                bound.field().name(),
                fields.stream().map(other -> other.field().name()).toList());
        fields.add(new Scope.Bound(bound.field().withName(name), bound.columns()));
        return new Syntax.Name(pathOf(name), false, place);
    }

    Set<String> counts() {
        return counts;
    }

    /** Without keys, only an aggregate says that there is one group. Other grouping sets then need it too. */
    Relation rows(boolean withCount) {
        if (withCount) {
            count("row_count", Measures.countRows(stage, grouping, "row_count"), new Syntax.Place(0, 0));
        }
        return stage.select(
                "groups",
                grouping.groups(),
                input.schema()
                        .withFields(fields.stream().map(Scope.Bound::field).toList()),
                fields.stream().flatMap(bound -> bound.columns().stream()).toList());
    }

    Syntax of(Aggregator.Named named) {
        Syntax.Aggregate call = (Syntax.Aggregate) named.call().tree();
        String name = named.name();
        Syntax.Place place = call.place();
        if (call.function() == Aggregation.GROUPING) {
            return hold(
                    new Field(name, Type.Simple.INT, false), stage.expressions().integer(missingKeys(call)), place);
        }
        if (call.arguments().isEmpty()) {
            return count(name, Measures.countRows(stage, grouping, name), place);
        }
        Field field = input.field(fieldOf.apply(call.arguments().get(0))).orElseThrow();
        Text text = new Text(
                field.name(),
                StringForms.part(named.call().text(), place.start(), place.end())
                        .span());
        check(call, field, text);
        Measures all = new Measures(stage, grouping, text, name, input.first(field.name()));
        Measures measures = call.distinct() ? all.distinct() : all;
        Field same = field.withName(name)
                .withNullable(field.nullable() || grouping.partition().isEmpty());
        Field fraction = new Field(name, Type.Simple.DOUBLE, same.nullable());
        return switch (call.function()) {
            case COUNT ->
                count(
                        name,
                        call.distinct() ? all.countDistinct(Aggregation.COUNT_DISTINCT, Type.Simple.LONG) : all.count(),
                        place);
            case SUM -> {
                Type.Scalar total = Measures.sumType(field.type());
                yield hold(
                        same.withType(total).withWidened(field.widened() || !total.equals(field.type())),
                        measures.sum(),
                        place);
            }
            case MEAN -> hold(fraction, measures.mean(), place);
            case MIN -> hold(same, all.least(), place);
            case MAX -> hold(same, all.greatest(), place);
            case PERCENTILE -> percentile(call, all, same);
            case PERCENTILE_VALUE -> hold(same, all.covering(fractionOf(call)), place);
            case JOIN_STRINGS ->
                Formulas.tree(
                        "CASE WHEN b > 0 THEN a END",
                        place,
                        hold(same, joined(call, measures), place),
                        count(name + "_count", all.count(), place));
            default -> hold(fraction.withNullable(true), all.spread(call.function()), place);
        };
    }

    private void check(Syntax.Aggregate call, Field field, Text text) {
        Aggregation function = call.function();
        String name = function.entry().names().get(0);
        Parameter parameter = function.entry().parameter(0);
        boolean compares = function != Aggregation.COUNT || call.distinct();
        String need = parameter == Parameter.NUMBER && !Types.isNumber(field.type())
                ? "a number"
                : parameter == Parameter.TEXT && field.type() != Type.Simple.STRING
                        ? "a string"
                        : compares && (!(field.type() instanceof Type.Scalar) || field.type() instanceof Type.Container)
                                ? "a simple type"
                                : null;
        if (need != null) {
            throw new InvalidExpressionException(
                    call.place(), "needs " + need + " for " + name + ", not " + field.type(), "Convert it with CAST.");
        }
        if (call.distinct()
                && (!TAKE_DISTINCT.contains(function)
                        || valuesOf(call).stream().map(fieldOf).distinct().count() > 1)) {
            throw new InvalidExpressionException(
                    call.place(), "cannot use DISTINCT in this " + name, "Take the distinct rows in an earlier step.");
        }
        if (function != Aggregation.COUNT) {
            new Keys(stage, input).requireOrder(text);
        }
    }

    private int missingKeys(Syntax.Aggregate call) {
        int bits = 0;
        for (Syntax key : call.arguments()) {
            bits = 2 * bits
                    + (isGroupedBy
                                    .apply(key)
                                    .orElseThrow(() -> new InvalidExpressionException(
                                            key.place(), "gives GROUPING a value that is no key", null))
                            ? 0
                            : 1);
        }
        return bits;
    }

    /** Ints, longs and decimals are weighed exactly, so that the result rounds as an average does. */
    private Syntax percentile(Syntax.Aggregate call, Measures measures, Field field) {
        BigDecimal fraction = fractionOf(call);
        Syntax.Place place = call.place();
        Optional<RexNode> own = measures.percentile(fraction);
        if (own.isPresent()) {
            return hold(field.withType(Type.Simple.DOUBLE), own.get(), place);
        }
        String name = field.name();
        String whole = BigDecimal.TEN.pow(fraction.scale()).toPlainString();
        String weight = fraction.toPlainString().equals("0.5")
                ? "0.5"
                : "(CAST((c - 1) %% %1$s * %2$s %% %1$s AS int) * %3$s)"
                        .formatted(
                                whole,
                                fraction.unscaledValue(),
                                BigDecimal.ONE.movePointLeft(fraction.scale()).toPlainString());
        String formula = Types.isFloating(field.type())
                ? "CASE WHEN a = b THEN CAST(a AS double) ELSE a + (b - a) * %1$s END"
                : "CAST(a * " + (weight.equals("0.5") ? weight : "(1 - %1$s)") + " + b * %1$s AS double)";
        return Formulas.tree(
                formula.formatted(weight),
                place,
                hold(field.withName(name + "_below"), measures.below(fraction), place),
                hold(field.withName(name + "_above"), measures.above(fraction), place),
                count(name + "_count", measures.count(), place));
    }

    private static BigDecimal fractionOf(Syntax.Aggregate call) {
        return Optional.of(Util.last(call.arguments()))
                .flatMap(last -> last instanceof Syntax.Literal literal
                                && literal.kind() == Syntax.Literal.Kind.NUMBER
                                && literal.text().matches("[0-9.]{1,20}")
                        ? Optional.of(new BigDecimal(literal.text()).stripTrailingZeros())
                        : Optional.empty())
                .filter(fraction -> fraction.compareTo(BigDecimal.ONE) <= 0 && fraction.scale() <= MOST_PLACES)
                .orElseThrow(() -> new InvalidExpressionException(
                        call.place(),
                        "needs a literal from 0 to 1, with at most " + MOST_PLACES + " places, for a percentile",
                        null));
    }

    private RexNode joined(Syntax.Aggregate call, Measures measures) {
        if (!(call.arguments().get(1) instanceof Syntax.Literal separator)
                || separator.kind() != Syntax.Literal.Kind.STRING) {
            throw new InvalidExpressionException(call.place(), "needs text in single quotes for the separator", null);
        }
        Ordering ordering = new Ordering(stage, input);
        List<Ordering.Key> keys = Stream.concat(
                        call.order().stream(),
                        Stream.of(new Syntax.SortKey(call.arguments().get(0), false, false)))
                .flatMap(
                        key -> ordering.keysOf(fieldOf.apply(key.value()), key.descending(), key.nullsFirst()).stream())
                .toList();
        return measures.joined(
                separator.text(),
                stage.expressions()
                        .over(
                                WindowFunction.ROW_NUMBER,
                                Type.Simple.LONG,
                                Frame.of(grouping.partition(), ordering.collations(keys))));
    }

    private Syntax count(String name, RexNode value, Syntax.Place place) {
        Syntax held = hold(new Field(name, Type.Simple.LONG, false), value, place);
        counts.add(Util.last(fields).field().name());
        return held;
    }

    private Syntax hold(Field field, RexNode value, Syntax.Place place) {
        return hold(new Scope.Bound(field, List.of(value)), place);
    }
}
