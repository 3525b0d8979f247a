package dev.pipefold.internal.planner.operator.sql;

import com.google.common.collect.Maps;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.expression.syntax.Query;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import dev.pipefold.internal.planner.lower.Input;
import dev.pipefold.internal.planner.lower.Keys;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Ordering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.SetOperations;
import dev.pipefold.internal.planner.rel.Frame;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.calcite.rel.core.JoinRelType;

/** Lowers each kind of {@link Block} to rows that hold its {@linkplain Rows#output columns} and, if it is correlated, its domain. */
final class QueryLowering {
    private final Steps steps;
    private final IdentityHashMap<Block, Rows> named = new IdentityHashMap<>();

    QueryLowering(Steps steps) {
        this.steps = steps;
    }

    Rows lower(Block block, Domain around) {
        Domain domain = around.of(block);
        if (block instanceof Block.Read read) {
            Map<List<String>, String> fields = new LinkedHashMap<>();
            read.names().forEach(name -> fields.put(Rows.output(fields.size()), name));
            return new Rows(read.input().rows(), fields, read.input().name().value());
        }
        if (block instanceof Block.Select select) {
            return new SelectLowering(steps, this, select, domain).lower();
        }
        if (block instanceof Block.Combined combined) {
            return combine(combined, domain);
        }
        Rows rows = named.get(block);
        if (rows == null) {
            rows = block instanceof Block.Recursive recursive
                    ? new Recursion(steps, this, recursive).lower()
                    : define((Block.Named) block, domain);
            if (block.outer().isEmpty()) {
                named.put(block, rows);
            }
        }
        return rows;
    }

    private Rows define(Block.Named block, Domain domain) {
        Rows rows = steps.renamed(lower(block.body(), domain), block.names());
        Piece piece = steps.stage().named(block.name(), rows.piece().scan());
        piece.keep();
        return rows.in(piece);
    }

    private Rows combine(Block.Combined block, Domain domain) {
        List<Rows> given = block.arms().stream()
                .map(arm -> lower(arm, domain))
                .map(rows -> domain.rows() == null || domain.isIn(rows)
                        ? rows
                        : new Pair(steps, domain.rows(), rows, List.of()).join(JoinRelType.INNER))
                .toList();
        List<Type> types = IntStream.range(0, block.names().size())
                .mapToObj(column -> steps.commonType(
                        IntStream.range(0, given.size())
                                .filter(arm -> !block.arms().get(arm).isUntyped(column) || block.isUntyped(column))
                                .mapToObj(arm -> given.get(arm)
                                        .at(Rows.output(column))
                                        .field()
                                        .type())
                                .toList(),
                        block.place()))
                .toList();
        List<Rows> arms = IntStream.range(0, given.size())
                .mapToObj(arm -> aligned(given.get(arm), block.arms().get(arm), block, types, domain))
                .toList();
        if (block.kind() != Query.SetOperation.Kind.UNION || !block.all()) {
            new Keys(steps.stage(), arms.get(0).relation())
                    .check(
                            arms.get(0).fields().values().stream()
                                    .map(steps::textOf)
                                    .toList(),
                            "the query");
            steps.require(Optional.of(arms));
        }
        boolean countsCopies = block.all() && block.kind() != Query.SetOperation.Kind.UNION;
        if (!countsCopies) {
            return combine(block, block.all(), arms);
        }
        List<List<String>> paths = List.copyOf(arms.get(0).fields().keySet());
        return arms.stream()
                .reduce((one, other) ->
                        steps.keep(combine(block, false, List.of(numbered(one), numbered(other))), paths))
                .orElseThrow();
    }

    private Rows combine(Block.Combined block, boolean all, List<Rows> arms) {
        Lowering stage = steps.stage();
        Relation combined = new SetOperations(stage)
                .combine(
                        SetOperations.Kind.valueOf(block.kind().name()),
                        all,
                        arms.stream()
                                .map(arm -> new Input(stage.name(), arm.relation()))
                                .toList(),
                        "combined");
        return new Rows(steps.require(Optional.of(combined)), arms.get(0).fields(), "combined");
    }

    private Rows aligned(Rows rows, Block arm, Block.Combined block, List<Type> types, Domain domain) {
        List<Steps.Output> outputs = new ArrayList<>();
        for (Type type : types) {
            int column = outputs.size();
            Syntax value = Rows.nameOf(Rows.output(column), block.place());
            outputs.add(new Steps.Output(
                    Rows.output(column),
                    block.names().get(column),
                    Types.same(rows.at(Rows.output(column)).field().type(), type)
                            ? value
                            : arm.isUntyped(column)
                                    ? steps.nullOf(type, block.place())
                                    : steps.cast(value, type, block.place())));
        }
        domain.paths()
                .forEach(path -> outputs.add(new Steps.Output(path, "outer_value", Rows.nameOf(path, block.place()))));
        return steps.compute(rows, rows.scope(), outputs, List.of());
    }

    /** With each copy of a row numbered, which makes it a row of its own. */
    private Rows numbered(Rows rows) {
        Map<List<String>, Scope.Bound> values =
                new LinkedHashMap<>(Maps.asMap(rows.fields().keySet(), rows::at));
        Frame alike = new Ordering(steps.stage(), rows.relation())
                .orderedFrame(Shapes.columnsOf(rows.piece().scan()), List.of());
        values.put(
                Scope.hidden("copy"),
                new Scope.Bound(
                        new Field("copy", Type.Simple.LONG, false),
                        List.of(steps.stage().expressions().place(alike))));
        return steps.select(
                "numbered",
                rows.alias(),
                values,
                (columns, names) -> Shapes.project(rows.piece().scan(), columns, names));
    }
}
