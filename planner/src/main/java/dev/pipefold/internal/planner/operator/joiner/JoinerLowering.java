package dev.pipefold.internal.planner.operator.joiner;

import static java.util.Objects.requireNonNullElse;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.Repeats;
import dev.pipefold.internal.planner.lower.join.JoinKeys;
import dev.pipefold.internal.planner.lower.join.Joins;
import dev.pipefold.internal.planner.lower.join.Matches;
import dev.pipefold.internal.planner.operator.Joiner;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rel.core.JoinRelType;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;
import org.apache.calcite.util.Util;
import org.jspecify.annotations.Nullable;

/** Checks a Joiner against its inputs, and builds its joins. */
public final class JoinerLowering {
    private final Joiner config;
    private final Lowering stage;
    private final JoinerInputs inputs;
    private final JoinKeys comparisons;
    private final Set<Integer> required = new TreeSet<>();
    private final List<Side> sides = new ArrayList<>();
    private final List<Field> fields = new ArrayList<>();
    private final Set<String> fieldNames = new HashSet<>();
    private @Nullable RexNode written;

    /**
     * An input, or the full join of several.
     *
     * @param columns the output's columns that it gives, by their positions there
     */
    private record Side(Joins.Operand rows, List<JoinKeys.Part> key, SortedMap<Integer, RexNode> columns) {}

    public JoinerLowering(Joiner config, Lowering stage) {
        this.config = config;
        this.stage = stage;
        this.inputs = new JoinerInputs(stage, config.inputAliases());
        this.comparisons = new JoinKeys(stage.expressions(), stage.environment().capabilities());
        for (int i = 0; i < stage.inputs().size(); i++) {
            sides.add(new Side(new Joins.Operand(inputs.name(i), rows(i).piece()), new ArrayList<>(), new TreeMap<>()));
        }
    }

    public void lower() {
        config.requiredInputs().forEach(name -> required.addAll(inputs.all(name)));
        Joiner.JoinType type = config.joinType();
        IntStream.range(0, sides.size())
                .filter(input -> type != null && type.requires(input, sides.size()))
                .forEach(required::add);
        config.keys().forEach(this::addKey);
        if (config.condition() != null) {
            Joins joins = joinsOf(sides);
            Scope scope = inputs.scope(joins);
            written = Expression.parse(stage, config.condition(), scope::has)
                    .flatMap(parsed -> new JoinCondition(stage, joins).compile(parsed, scope))
                    .orElse(null);
        }
        select();
        if (stage.hasFailed()) {
            return;
        }
        Schema schema = rows(0).schema().withFields(fields);
        List<String> names = schema.columns().stream().map(Column::name).toList();
        if (type != null && type.filters()) {
            filter(type == Joiner.JoinType.SEMI, schema, names);
            return;
        }
        RelNode joined = required.isEmpty() ? joinFully(names) : joinToRequired(names);
        stage.output(Ports.MAIN, new Relation(schema, stage.step("", joined)));
        IntStream.range(0, sides.size()).forEach(this::noteConcerns);
    }

    private void filter(boolean matching, Schema schema, List<String> names) {
        Joins joins = joinsOf(sides);
        RexNode condition = condition(joins, sides, 0, 1);
        RelNode kept = new Matches(stage, sides.get(0).rows(), sides.get(1).rows())
                .filter(condition, matching, List.copyOf(sides.get(0).columns().values()), names);
        stage.output(Ports.MAIN, new Relation(schema, stage.step("", kept)));
    }

    private void noteConcerns(int input) {
        if (config.joinType() == Joiner.JoinType.CROSS) {
            if (input > 0) {
                stage.note(
                        Concern.Kind.MULTIPLIES_ROWS,
                        "repeats a row for each row of '" + inputs.name(input) + "'",
                        new Concern.Unmeasured());
            }
            return;
        }
        String name = "'" + inputs.name(input) + "'";
        Joins joins = joinsOf(sides);
        int first = required.stream().findFirst().orElse(-1);
        for (int other : required) {
            if (required.contains(input) && other != input && (input == first || other == first)) {
                stage.note(
                        Concern.Kind.DROPS_ROWS,
                        "drops the rows of " + name + " that match no row of '" + inputs.name(other) + "'",
                        everyRow(() -> stage.step(
                                "unmatched", joins.unmatched(input, other, condition(joins, sides, input, other)))));
            }
        }
        Side side = sides.get(input);
        if (input != first && !side.key().isEmpty()) {
            stage.note(
                    Concern.Kind.MULTIPLIES_ROWS,
                    "repeats a row for each match where " + name + " has several rows for one key",
                    everyRow(() -> repeatedKeys(side)));
        }
    }

    /** Each key that several rows have, and that can match. */
    private Piece repeatedKeys(Side side) {
        Expressions expressions = stage.expressions();
        RelBuilder matching = stage.where(
                side.rows().piece(),
                expressions.and(side.key().stream()
                        .filter(part -> !part.matchesNull())
                        .map(part -> expressions.isNotNull(part.value()))
                        .toList()));
        Piece keys = stage.step(
                "keys",
                Shapes.project(
                        matching.build(),
                        side.key().stream().map(JoinKeys.Part::value).toList(),
                        Collections.nCopies(side.key().size(), "key")));
        return stage.step("repeats", new Repeats(stage).of(keys).build());
    }

    private static Concern.Evidence everyRow(Supplier<Piece> rows) {
        return new Concern.Rows(rows, expressions -> expressions.bool(true));
    }

    private Relation rows(int input) {
        return stage.inputs().get(input).rows();
    }

    private void addKey(List<Text> references) {
        List<JoinerInputs.Found> found = references.stream()
                .flatMap(reference -> inputs.field(reference).stream())
                .toList();
        if (found.size() < references.size() || !hasEachInputOnce(references, found)) {
            return;
        }
        commonType(references, found)
                .ifPresent(type -> found.forEach(key -> sides.get(key.input())
                        .key()
                        .addAll(comparisons.parts(rows(key.input()), key.field(), type, config.joinNullKeys()))));
    }

    private boolean hasEachInputOnce(List<Text> references, List<JoinerInputs.Found> found) {
        for (int input = 0; input < sides.size(); input++) {
            int count = Collections.frequency(
                    found.stream().map(JoinerInputs.Found::input).toList(), input);
            if (count != 1) {
                stage.error(
                        references.get(0).span(),
                        "has a key with %s of input '%s'"
                                .formatted(count == 0 ? "no field" : "several fields", inputs.name(input)),
                        "Each key has one field of every input, and '&' stands between keys: a.x = b.x & a.y = b.y");
                return false;
            }
        }
        return true;
    }

    private Optional<Type> commonType(List<Text> references, List<JoinerInputs.Found> found) {
        Type first = found.get(0).field().type();
        Optional<Type> common = Optional.of(first);
        for (int i = 0; i < found.size() && common.isPresent(); i++) {
            Field field = found.get(i).field();
            Text reference = references.get(i);
            if (Types.holdsContainer(field)) {
                stage.error(
                        reference.span(),
                        "cannot join on '%s' of type %s".formatted(reference, field.type()),
                        "Arrays and maps are never compared.");
                return Optional.empty();
            }
            common = Types.exactCommon(common.get(), field.type());
            if (common.isEmpty()) {
                stage.error(
                        reference.span(),
                        "cannot match '%s', which is %s, with '%s', which is %s"
                                .formatted(references.get(0), first, reference, field.type()),
                        "Convert one of them with a Projection first.");
            }
        }
        return common;
    }

    private void select() {
        if (config.selectedFields().isEmpty()) {
            inputs.fieldsOf(0).forEach(found -> select(found, new Joiner.Selected(stage.name(), null)));
        }
        config.selectedFields()
                .forEach(selected -> inputs.fields(selected.field()).forEach(found -> select(found, selected)));
    }

    private void select(JoinerInputs.Found found, Joiner.Selected selected) {
        Field field = found.field();
        Text name = requireNonNullElse(
                selected.alias(), new Text(field.name(), selected.field().span()));
        if (!fieldNames.add(name.value())) {
            stage.error(
                    name.span(),
                    "would have two fields named '" + name + "'",
                    "Give one another name: " + inputs.name(found.input()) + "." + field.name() + " as other");
        }
        if (found.input() > 0 && config.joinType() != null && config.joinType().filters()) {
            stage.error(
                    selected.field().span(),
                    "gives rows of its first input alone, so it cannot select '" + selected.field() + "'",
                    "Use 'joinType: inner' or 'left'.");
        }
        fields.add(field.withName(name.value()).withNullable(field.nullable() || !required.contains(found.input())));
        for (RexNode column : rows(found.input()).columns(field.name())) {
            sides.get(found.input())
                    .columns()
                    .put(sides.stream().mapToInt(side -> side.columns().size()).sum(), column);
        }
    }

    private RelNode joinToRequired(List<String> names) {
        Joins joins = joinsOf(sides);
        int first = required.iterator().next();
        List<Joins.Link> links = IntStream.range(0, sides.size())
                .filter(input -> input != first)
                .boxed()
                .sorted(Comparator.comparing(input -> !required.contains(input)))
                .map(input -> new Joins.Link(
                        input,
                        required.contains(input) ? JoinRelType.INNER : JoinRelType.LEFT,
                        condition(joins, sides, first, input)))
                .toList();
        return joins.chain(first, links, List.copyOf(columnsOf(joins, sides).values()), names);
    }

    /** Each further input is matched with the key of whichever earlier input has a row. */
    private RelNode joinFully(List<String> names) {
        Side joined = sides.get(0);
        for (Side next : sides.subList(1, sides.size() - 1)) {
            joined = keyedJoin(joined, next, names);
        }
        List<Side> pair = List.of(joined, Util.last(sides));
        Joins joins = joinsOf(pair);
        return joins.full(
                condition(joins, pair, 0, 1), List.copyOf(columnsOf(joins, pair).values()), names);
    }

    private Side keyedJoin(Side left, Side right, List<String> outputNames) {
        List<Side> pair = List.of(left, right);
        Joins joins = joinsOf(pair);
        SortedMap<Integer, RexNode> selected = columnsOf(joins, pair);
        List<RexNode> columns = new ArrayList<>(selected.values());
        List<String> names =
                new ArrayList<>(selected.keySet().stream().map(outputNames::get).toList());
        List<JoinKeys.Part> key = new ArrayList<>();
        for (int i = 0; i < left.key().size(); i++) {
            key.add(comparisons.either(part(joins, pair, 0, i), part(joins, pair, 1, i)));
            columns.add(key.get(i).value());
            names.add(i == 0 ? "any_key" : "any_key_" + (i + 1));
        }
        String name = "up_to_" + right.rows().name();
        Piece piece = stage.step(name, joins.full(condition(joins, pair, 0, 1), columns, names));

        Iterator<RexNode> stored = stage.from(piece).fields().iterator();
        selected.replaceAll((position, column) -> stored.next());
        key.replaceAll(part -> new JoinKeys.Part(stored.next(), part.matchesNull()));
        return new Side(new Joins.Operand("earlier", piece), key, selected);
    }

    private Joins joinsOf(List<Side> joined) {
        return new Joins(stage, joined.stream().map(Side::rows).toList());
    }

    private static SortedMap<Integer, RexNode> columnsOf(Joins joins, List<Side> joined) {
        SortedMap<Integer, RexNode> columns = new TreeMap<>();
        IntStream.range(0, joined.size())
                .forEach(side -> joined.get(side)
                        .columns()
                        .forEach((position, column) -> columns.put(position, joins.in(side, column))));
        return columns;
    }

    private RexNode condition(Joins joins, List<Side> joined, int left, int right) {
        if (written != null) {
            return written;
        }
        return stage.expressions()
                .and(IntStream.range(0, joined.get(left).key().size())
                        .mapToObj(i -> comparisons.match(part(joins, joined, left, i), part(joins, joined, right, i)))
                        .toList());
    }

    private static JoinKeys.Part part(Joins joins, List<Side> joined, int side, int index) {
        return joined.get(side).key().get(index).map(value -> joins.in(side, value));
    }
}
