package dev.pipefold.internal.planner.expression.syntax;

import dev.pipefold.internal.planner.function.Logic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Searches and rewrites the parts of an expression. None of these looks inside a subquery. */
public final class Parts {
    private Parts() {}

    /** The tree and all of its parts, each before its operands. */
    public static Stream<Syntax> of(Syntax tree) {
        List<Syntax> found = new ArrayList<>();
        collect(tree, found);
        return found.stream();
    }

    private static void collect(Syntax part, List<Syntax> found) {
        found.add(part);
        part.operands().forEach(operand -> collect(operand, found));
    }

    public static <T extends Syntax> List<T> ofKind(Syntax tree, Class<T> kind) {
        return of(tree).filter(kind::isInstance).map(kind::cast).toList();
    }

    /** Puts others in the places of the outermost parts for which a function gives one. */
    public static Syntax replace(Syntax tree, Function<Syntax, Optional<? extends Syntax>> other) {
        Optional<? extends Syntax> found = other.apply(tree);
        return found.isPresent() ? found.get() : tree.map(operand -> replace(operand, other));
    }

    /** Equal for two trees exactly when they differ only in their places. */
    public static Object identity(Syntax tree) {
        List<Object> operands = tree.operands().stream().map(Parts::identity).toList();
        if (tree instanceof Syntax.Name name) {
            return name.path();
        }
        if (tree instanceof Syntax.Literal literal) {
            return List.of(literal.kind(), literal.text());
        }
        if (tree instanceof Syntax.Call call) {
            return List.of(call.function(), operands);
        }
        if (tree instanceof Syntax.Cast cast) {
            return List.of(cast.type(), cast.tries(), operands);
        }
        if (tree instanceof Syntax.Aggregate aggregate) {
            return List.of(aggregate.function(), aggregate.distinct(), directions(aggregate.order()), operands);
        }
        return tree instanceof Syntax.Over over
                ? List.of(
                        over.function(),
                        over.distinct(),
                        identity(over.window()),
                        over.window().frame(),
                        operands)
                : tree;
    }

    /** Equal for two windows that put the same rows in the same order. */
    public static Object identity(Window window) {
        return List.of(
                window.partition().stream().map(Parts::identity).toList(),
                window.order().stream().map(key -> identity(key.value())).toList(),
                directions(window.order()));
    }

    private static Object directions(List<Syntax.SortKey> order) {
        return order.stream()
                .map(key -> List.of(key.descending(), key.nullsFirst()))
                .toList();
    }

    /** The terms of a chain of ANDs or of ORs, or else the tree alone. */
    public static List<Syntax> terms(Syntax tree, Logic junction) {
        return tree instanceof Syntax.Call call && call.function() == junction
                ? call.operands().stream()
                        .flatMap(term -> terms(term, junction).stream())
                        .toList()
                : List.of(tree);
    }

    /** One or more terms under AND or OR. */
    public static Syntax junction(Logic junction, List<Syntax> terms) {
        return terms.size() == 1
                ? terms.get(0)
                : new Syntax.Call(
                        junction,
                        terms,
                        new Syntax.Place(
                                terms.stream()
                                        .mapToInt(term -> term.place().start())
                                        .min()
                                        .orElseThrow(),
                                terms.stream()
                                        .mapToInt(term -> term.place().end())
                                        .max()
                                        .orElseThrow()));
    }
}
