package dev.pipefold.internal.planner.operator.sql;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Streams;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.Expression;
import dev.pipefold.internal.planner.expression.syntax.Comparison;
import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Query;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.problem.Suggestions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.calcite.util.Util;

/** Resolves the tables and the structure of a query. It reports each mistake, and goes on. */
final class Resolver {
    private final Lowering stage;
    private final Text text;
    private final Reads reads = new Reads();
    private boolean lacksTable;
    private int selfReads;

    /** A FROM clause, and the names that it gives. */
    record Tables(Block.From from, Names names) {}

    Resolver(Lowering stage, Text text) {
        this.stage = stage;
        this.text = text;
    }

    Reads reads() {
        return reads;
    }

    Block resolveAll(Query query) {
        Map<String, Block> inputs = new LinkedHashMap<>();
        stage.inputs().forEach(input -> inputs.put(input.name().value(), new Block.Read(input)));
        return resolve(query, new Names(List.of(), List.of(), inputs, null));
    }

    /** The names are those before its FROM. */
    Block resolve(Query query, Names names) {
        if (query instanceof Query.Select select) {
            return new SelectResolver(this, select, names).resolve(Block.Limit.NONE);
        }
        if (query instanceof Query.Ordered ordered) {
            Query.Select select = ordered.query() instanceof Query.Select own
                    ? own
                    : new Query.Select(
                            false,
                            List.of(new Query.Item(new Syntax.Star(List.of(), query.place()), null)),
                            new Query.Derived(ordered.query(), null, List.of()),
                            null,
                            List.of(),
                            null,
                            null,
                            query.place());
            return new SelectResolver(this, select, names)
                    .resolve(new Block.Limit(ordered.order(), ordered.offset(), ordered.limit()));
        }
        if (query instanceof Query.With with) {
            Names known = names;
            for (Query.Definition definition : with.definitions()) {
                known = known.defining(definition.name().written(), define(definition, with.recursive(), known));
            }
            return resolve(with.body(), known);
        }
        if (query instanceof Query.Values values) {
            return combined(
                    Query.SetOperation.Kind.UNION,
                    true,
                    values.rows().stream()
                            .map(row -> resolve(
                                    new Query.Select(
                                            false,
                                            row.stream()
                                                    .map(value -> new Query.Item(value, null))
                                                    .toList(),
                                            null,
                                            null,
                                            List.of(),
                                            null,
                                            null,
                                            query.place()),
                                    names))
                            .toList(),
                    query.place());
        }
        Query.SetOperation operation = (Query.SetOperation) query;
        return combined(
                operation.kind(),
                operation.all(),
                operation.arms().stream().map(arm -> resolve(arm, names)).toList(),
                query.place());
    }

    private Block combined(Query.SetOperation.Kind kind, boolean all, List<Block> arms, Syntax.Place place) {
        checkWidths(arms, place);
        return arms.size() == 1 ? arms.get(0) : new Block.Combined(kind, all, arms, place);
    }

    private void checkWidths(List<Block> arms, Syntax.Place place) {
        List<Integer> widths =
                arms.stream().map(arm -> arm.names().size()).distinct().toList();
        if (widths.size() > 1 && !lacksTable) {
            report(new InvalidExpressionException(
                    place, "combines a query of " + widths.get(0) + " columns with one of " + widths.get(1), null));
        }
    }

    private Block define(Query.Definition definition, boolean mayRecurse, Names names) {
        String name = definition.name().written();
        if (!mayRecurse
                || !(definition.query() instanceof Query.SetOperation union)
                || union.kind() != Query.SetOperation.Kind.UNION) {
            Block body = resolve(definition.query(), names);
            return new Block.Named(name, renamed(body, definition.columns()), body);
        }
        Block anchor = combined(
                union.kind(),
                union.all(),
                Util.skipLast(union.arms()).stream()
                        .map(arm -> resolve(arm, names))
                        .toList(),
                union.place());
        Block.Self self = new Block.Self(name, renamed(anchor, definition.columns()));
        int earlier = selfReads;
        Block step = resolve(Util.last(union.arms()), names.defining(name, self));
        if (selfReads == earlier) {
            return new Block.Named(
                    name, self.names(), combined(union.kind(), union.all(), List.of(anchor, step), union.place()));
        }
        checkWidths(List.of(anchor, step), union.place());
        if (selfReads > earlier + 1
                || !anchor.outer().isEmpty()
                || !step.outer().isEmpty()) {
            report(new InvalidExpressionException(
                    definition.name().place(),
                    "has a recursive query that reads itself twice, or reads an outer query's column",
                    null));
        }
        selfReads = earlier;
        return new Block.Recursive(
                self, anchor, step, union.all(), definition.name().place());
    }

    private List<String> renamed(Block block, List<Syntax.Name> given) {
        if (given.size() > block.names().size() && !lacksTable) {
            report(new InvalidExpressionException(
                    Util.last(given).place(),
                    "names " + given.size() + " columns of a query that has "
                            + block.names().size(),
                    null));
        }
        return IntStream.range(0, block.names().size())
                .mapToObj(i -> i < given.size()
                        ? given.get(i).written()
                        : block.names().get(i))
                .toList();
    }

    Tables from(Query.From from, Names names) {
        if (from instanceof Query.Join join) {
            return join(join, from(join.left(), names), from(join.right(), names));
        }
        if (from instanceof Query.Derived derived) {
            Block body = resolve(derived.query(), names);
            String alias = derived.alias() == null ? "" : derived.alias().written();
            boolean keepsName = !alias.isEmpty()
                    && !(body instanceof Block.Select select && select.isPlain() && !select.distinct());
            return table(
                    keepsName ? new Block.Named(alias, renamed(body, derived.columns()), body) : body,
                    alias,
                    derived.columns(),
                    names);
        }
        Query.Table table = (Query.Table) from;
        Syntax.Name name = table.name();
        Block block =
                Names.matching(names.queries().entrySet(), Map.Entry::getKey, name.written(), name.quoted()).stream()
                        .findFirst()
                        .map(Map.Entry::getValue)
                        .orElseGet(() -> {
                            report(new InvalidExpressionException(
                                    name.place(),
                                    "has no input '" + name.written() + "'",
                                    Suggestions.hint(
                                                    name.written(),
                                                    "inputs",
                                                    names.queries().keySet())
                                            + " A query reads only what its 'input' lists."));
                            lacksTable = true;
                            return new Block.Self(name.written(), List.of());
                        });
        selfReads += block instanceof Block.Self && !lacksTable ? 1 : 0;
        return table(block, requireNonNullElse(table.alias(), name).written(), table.columns(), names);
    }

    private Tables table(Block block, String alias, List<Syntax.Name> given, Names names) {
        List<String> ids = block.names().stream().map(unused -> reads.newId()).toList();
        List<Names.Column> columns = Streams.zip(
                        renamed(block, given).stream(),
                        ids.stream(),
                        (name, id) -> new Names.Column(name, place -> reads.refer(List.of(id), place)))
                .toList();
        return new Tables(
                new Block.Table(block, alias.isEmpty() ? "rows" : alias, ids),
                names.with(columns, List.of(new Names.Table(alias, columns))));
    }

    private Tables join(Query.Join join, Tables left, Tables right) {
        Syntax.Place place = join.place();
        List<Names.Table> tables = Stream.concat(left.names().tables().stream(), right.names().tables().stream())
                .toList();
        right.names().tables().stream()
                .map(Names.Table::name)
                .filter(name -> !name.isEmpty()
                        && left.names().tables().stream()
                                .anyMatch(other -> other.name().equals(name)))
                .forEach(name -> report(new InvalidExpressionException(
                        place, "has two tables named '" + name + "'", "Give one an alias.")));
        List<Names.Column> others = new ArrayList<>(left.names().columns());
        others.addAll(right.names().columns());
        List<Syntax> conditions = new ArrayList<>(
                join.on() == null
                        ? List.of()
                        : Parts.terms(
                                expression(join.on(), left.names().with(List.copyOf(others), tables), List.of()),
                                Logic.AND));
        List<Syntax.Name> shared = !join.natural()
                ? join.using()
                : left.names().columns().stream()
                        .map(column -> new Syntax.Name(List.of(column.name()), false, place))
                        .filter(name -> !Names.matching(
                                        right.names().columns(), Names.Column::name, name.written(), false)
                                .isEmpty())
                        .toList();
        List<Names.Column> columns = new ArrayList<>();
        for (Syntax.Name name : shared) {
            List<Names.Column> pair = Stream.of(left, right)
                    .flatMap(side ->
                            attempt(() -> side.names()
                                            .findOwn(name)
                                            .orElseThrow(() -> side.names().unknown(name)))
                                    .stream())
                    .toList();
            if (pair.size() == 2) {
                others.removeAll(pair);
                conditions.add(Comparison.EQUAL.of(
                        pair.get(0).value().apply(name.place()),
                        pair.get(1).value().apply(name.place()),
                        name.place()));
                columns.add(
                        join.kind() != Query.Join.Kind.FULL
                                ? pair.get(join.kind() == Query.Join.Kind.RIGHT ? 1 : 0)
                                : new Names.Column(
                                        pair.get(0).name(),
                                        at -> new Syntax.Call(
                                                Logic.COALESCE,
                                                pair.stream()
                                                        .map(side ->
                                                                side.value().apply(at))
                                                        .toList(),
                                                at)));
            }
        }
        columns.addAll(others);
        return new Tables(
                new Block.Join(join.kind(), left.from(), right.from(), conditions, place),
                left.names().with(columns, tables));
    }

    /** A name that no table of its own query has may be one of some results. */
    Syntax expression(Syntax tree, Names names, List<Names.Column> results) {
        return Parts.replace(tree, part -> {
            if (part instanceof Syntax.Name name) {
                return attempt(() -> column(name, names, results))
                        .or(() -> Optional.of(new Syntax.Literal(Syntax.Literal.Kind.NULL, "null", name.place())));
            }
            if (part instanceof Syntax.Subquery subquery) {
                Block block = resolve(subquery.query(), names.inner());
                reads.add(subquery, block);
                int width = Math.max(1, subquery.operands().size());
                if (subquery.use() != Syntax.Subquery.Use.EXISTS
                        && block.names().size() != width
                        && !lacksTable) {
                    report(new InvalidExpressionException(
                            part.place(),
                            "needs a subquery of " + width + (width == 1 ? " column" : " columns") + " here, not "
                                    + block.names().size(),
                            null));
                }
            }
            return Optional.empty();
        });
    }

    private Syntax column(Syntax.Name name, Names names, List<Names.Column> results) {
        return names.findOwn(name)
                .or(() -> Names.matching(results, Names.Column::name, name.written(), name.quoted()).stream()
                        .findFirst())
                .or(() -> names.find(name))
                .map(column -> column.value().apply(name.place()))
                .or(() -> Expression.clock(name))
                .orElseThrow(() -> names.unknown(name));
    }

    /** After an unknown table, an unknown column is no news. */
    <T> Optional<T> attempt(Supplier<T> resolve) {
        try {
            return Optional.of(resolve.get());
        } catch (InvalidExpressionException invalid) {
            if (!lacksTable) {
                report(invalid);
            }
            return Optional.empty();
        }
    }

    void report(InvalidExpressionException invalid) {
        Expression.report(stage, text, invalid);
    }
}
