package dev.pipefold.internal.planner.expression;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.pipefold.internal.planner.expression.syntax.ExpressionParser;
import dev.pipefold.internal.planner.expression.syntax.Parts;
import dev.pipefold.internal.planner.expression.syntax.Syntax;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Builds a function from others, by an expression of our own in which {@code a}, {@code b} and so on are its operands. */
public final class Formulas {
    private static final LoadingCache<String, Syntax> PARSED = CacheBuilder.newBuilder()
            .maximumSize(1024)
            .build(CacheLoader.from(text -> ExpressionParser.parse(text, invalid -> {
                        throw new IllegalArgumentException(text, invalid);
                    })
                    .orElseThrow()));

    private final Context context;

    Formulas(Context context) {
        this.context = context;
    }

    Term of(String formula, Term... operands) {
        Syntax tree = PARSED.getUnchecked(formula);
        List<Integer> reads = Parts.ofKind(tree, Syntax.Name.class).stream()
                .map(Formulas::positionOf)
                .toList();
        List<Term> given = IntStream.range(0, operands.length)
                .mapToObj(i -> Collections.frequency(reads, i) > 1 ? context.brief(operands[i]) : operands[i])
                .toList();
        return new Translator(context, name -> given.get(positionOf(name))).term(at(tree, context.place()));
    }

    /** The formula as a tree, for operands that are trees too. */
    public static Syntax tree(String formula, Syntax.Place place, Syntax... operands) {
        return Parts.replace(
                at(PARSED.getUnchecked(formula), place),
                part -> part instanceof Syntax.Name name ? Optional.of(operands[positionOf(name)]) : Optional.empty());
    }

    private static int positionOf(Syntax.Name name) {
        return name.written().charAt(0) - 'a';
    }

    /** Messages then quote the call that the user wrote. */
    private static Syntax at(Syntax tree, Syntax.Place place) {
        Syntax moved = tree.map(operand -> at(operand, place));
        if (moved instanceof Syntax.Call call) {
            return new Syntax.Call(call.function(), call.operands(), place);
        }
        if (moved instanceof Syntax.Aggregate call) {
            return new Syntax.Aggregate(call.function(), call.arguments(), call.distinct(), call.order(), place);
        }
        if (moved instanceof Syntax.Cast cast) {
            return new Syntax.Cast(cast.operand(), cast.type(), cast.tries(), place);
        }
        return moved instanceof Syntax.Literal literal
                ? new Syntax.Literal(literal.kind(), literal.text(), place)
                : new Syntax.Name(((Syntax.Name) moved).path(), false, place);
    }
}
