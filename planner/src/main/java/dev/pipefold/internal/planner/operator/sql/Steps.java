package dev.pipefold.internal.planner.operator.sql;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.Computation;
import dev.pipefold.internal.planner.expression.Condition;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Grouping;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.apache.calcite.rel.RelNode;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.util.ImmutableBitSet;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The steps that a query is lowered to, each from some {@link Rows} to others. One that reports an error abandons the query. */
record Steps(Lowering stage, Text text, boolean rounding, Reads reads) {
    /** For values that the user did not write. */
    static final Syntax.Place NOWHERE = new Syntax.Place(0, 0);

    /** An error has been reported. */
    static final class AbandonedException extends RuntimeException {
        private static final long serialVersionUID = 1;

        AbandonedException() {
            super(null, null, false, false);
        }
    }

    /** A value to compute. */
    record Output(List<String> path, String name, Syntax value) {}

    Expression expression(Syntax tree) {
        return new Expression(text, tree);
    }

    AbandonedException refuse(Syntax.Place place, String predicate, @Nullable String hint) {
        Expression.report(stage, text, new InvalidExpressionException(place, predicate, hint));
        return new AbandonedException();
    }

    <T> T require(Optional<T> built) {
        return built.filter(unused -> !stage.hasFailed()).orElseThrow(AbandonedException::new);
    }

    Text textOf(String field) {
        return new Text(field, stage.name().span());
    }

    Rows oneRow() {
        Schema schema =
                stage.inputs().get(0).rows().schema().withFields(List.of(new Field("one", Type.Simple.INT, false)));
        return new Rows(
                new Relation(
                        schema,
                        stage.step(
                                "row",
                                Shapes.project(
                                        stage.environment().workspace().oneRow(),
                                        List.of(stage.expressions().integer(1)),
                                        List.of("one")))),
                Map.of(),
                "one_row");
    }

    /** Some values as a step, whose tree a function makes of their columns and names. */
    Rows select(
            String suffix,
            String alias,
            Map<List<String>, Scope.Bound> values,
            BiFunction<List<RexNode>, List<String>, RelNode> tree) {
        Map<List<String>, String> paths = new LinkedHashMap<>();
        List<Field> fields = new ArrayList<>();
        List<RexNode> columns = new ArrayList<>();
        values.forEach((path, value) -> {
            String name = Schema.unusedName(value.field().name(), paths.values());
            paths.put(path, name);
            fields.add(value.field().withName(name));
            columns.addAll(value.columns());
        });
        if (values.isEmpty()) {
            fields.add(new Field("one", Type.Simple.INT, false));
            columns.add(stage.expressions().integer(1));
        }
        Schema schema = stage.inputs().get(0).rows().schema().withFields(fields);
        return new Rows(
                new Relation(
                        schema,
                        stage.step(
                                suffix,
                                tree.apply(
                                        columns,
                                        schema.columns().stream()
                                                .map(Column::name)
                                                .toList()))),
                paths,
                alias);
    }

    /** Some of the values, each under a new path. */
    Rows pick(Rows rows, Map<List<String>, List<String>> oldByNew) {
        return select(
                rows.alias(),
                rows.alias(),
                Maps.transformValues(oldByNew, rows::at),
                (columns, names) -> Shapes.project(rows.piece().scan(), columns, names));
    }

    Rows keep(Rows rows, List<List<String>> paths) {
        return pick(rows, Maps.toMap(paths, path -> path));
    }

    /** A query's columns under other names, and then the rest of its values. */
    Rows renamed(Rows rows, List<String> names) {
        Map<List<String>, Scope.Bound> values = new LinkedHashMap<>();
        for (String name : names) {
            Scope.Bound value = rows.at(Rows.output(values.size()));
            values.put(Rows.output(values.size()), new Scope.Bound(value.field().withName(name), value.columns()));
        }
        rows.fields().keySet().forEach(path -> values.putIfAbsent(path, rows.at(path)));
        return select(
                rows.alias(),
                rows.alias(),
                values,
                (columns, columnNames) -> Shapes.project(rows.piece().scan(), columns, columnNames));
    }

    /** The ties of windows go by some of the values. */
    Rows compute(Rows rows, Scope scope, List<Output> outputs, List<List<String>> ties) {
        Computation computation = new Computation(stage, rows.relation(), scope, rounding)
                .withWindows(
                        outputs.stream()
                                .map(output -> expression(output.value()))
                                .toList(),
                        ties.stream().map(rows::nameAt).distinct().toList());
        Map<List<String>, Scope.Bound> values = new LinkedHashMap<>();
        outputs.forEach(output -> computation
                .field(output.name(), expression(output.value()))
                .ifPresent(value -> values.put(output.path(), value)));
        Relation checked = require(Optional.of(computation)).checked();
        return select(
                "computed",
                rows.alias(),
                values,
                (columns, names) -> Shapes.project(
                        checked.piece().scan(),
                        columns.stream().map(computation::placed).toList(),
                        names));
    }

    /** With more values beside those that they have. */
    Rows extend(Rows rows, Scope scope, List<Output> added, List<List<String>> ties) {
        return added.isEmpty()
                ? rows
                : compute(
                        rows,
                        scope,
                        Stream.concat(copies(rows, rows.fields().keySet()).stream(), added.stream())
                                .toList(),
                        ties);
    }

    static List<Output> copies(Rows rows, Collection<List<String>> paths) {
        return paths.stream()
                .map(path -> new Output(path, rows.nameAt(path), Rows.nameOf(path, NOWHERE)))
                .toList();
    }

    Output newOutput(String name, Syntax value) {
        return new Output(List.of(reads.newId()), name, value);
    }

    Rows filter(Rows rows, Scope scope, List<Syntax> conditions) {
        if (conditions.isEmpty()) {
            return rows;
        }
        Computation computation = new Computation(stage, rows.relation(), scope, rounding);
        Computation.Test test = require(computation.test(expression(Parts.junction(Logic.AND, conditions))));
        Piece checked = computation.checked().piece();
        String written = conditions.stream()
                .map(term -> StringUtils.normalizeSpace(text.value()
                        .substring(term.place().start(), term.place().end())))
                .collect(joining(" AND "));
        stage.note(
                Concern.Kind.DROPS_ROWS,
                "keeps only the rows where " + StringUtils.abbreviate(written, 100),
                new Concern.Rows(() -> checked, unused -> computation.placed(test.isNotTrue())));
        RelNode kept = stage.where(checked, computation.placed(test.isTrue())).build();
        return rows.in(stage.step(
                rows.alias(),
                Shapes.pick(
                        kept,
                        ImmutableBitSet.range(rows.piece().rowType().getFieldCount())
                                .asList())));
    }

    /** Whether a value, over some pieces side by side, can be computed for any row. */
    boolean cannotFail(Syntax value, Scope scope, List<Piece> pieces) {
        if (value instanceof Syntax.Name || value instanceof Syntax.Literal) {
            return true;
        }
        // Only a step of its own can round a float.
        return !(rounding && Parts.of(value).anyMatch(Syntax.Cast.class::isInstance))
                && require(Condition.ofValue(stage, expression(value), scope, pieces))
                        .violations()
                        .isEmpty();
    }

    /** Each combination of all their values, once. */
    Rows distinct(Rows rows) {
        List<Text> fields =
                rows.relation().schema().names().stream().map(this::textOf).toList();
        new Keys(stage, rows.relation()).check(fields, "the query");
        Grouping grouping = new Grouping(stage, require(Optional.of(rows.relation())), fields);
        return rows.in(
                stage.select("distinct", grouping.groups(), rows.relation().schema(), grouping.keyValues())
                        .piece());
    }

    /** The type that holds the values of some others, by the rules of expressions. */
    Type commonType(List<Type> types, Syntax.Place place) {
        if (types.stream().allMatch(type -> Types.same(type, types.get(0)))) {
            return types.get(0);
        }
        if (!types.stream().allMatch(Types::isNumber)) {
            throw refuse(
                    place,
                    "combines columns of the types "
                            + types.stream().distinct().map(Type::toString).collect(joining(" and ")),
                    "Convert one of them with CAST.");
        }
        Syntax any = new Syntax.Call(
                Logic.COALESCE,
                types.stream().distinct().map(type -> nullOf(type, place)).toList(),
                place);
        return Expressions.typeOf(require(Condition.ofValue(stage, expression(any), new Scope(), List.of()))
                .value());
    }

    Syntax nullOf(Type type, Syntax.Place place) {
        return cast(new Syntax.Literal(Syntax.Literal.Kind.NULL, "null", place), type, place);
    }

    Syntax cast(Syntax value, Type type, Syntax.Place place) {
        if (!(type instanceof Type.Scalar scalar)) {
            throw refuse(place, "cannot make a record or a union here", "Select its fields.");
        }
        return new Syntax.Cast(value, scalar, false, place);
    }
}
