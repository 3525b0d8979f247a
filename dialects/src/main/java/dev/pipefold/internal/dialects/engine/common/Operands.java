package dev.pipefold.internal.dialects.engine.common;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.function.Signature;
import dev.pipefold.internal.planner.function.TextFunction;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;

/** Parts of templates for the functions that take any number of operands. */
public final class Operands {
    private static final int PER_LINE = 6;

    private Operands() {}

    /** The operands from a position on, with commas between them, a few to a line. */
    public static String from(int first, Signature call) {
        return IntStream.range(first, call.operands().size())
                .mapToObj(i -> ((i - first) % PER_LINE == 0 ? "\n  " : " ") + "{" + i + "}")
                .collect(joining(",", "", "\n"));
    }

    /** A {@code PIVOT_LOOKUP}, given one name's look-up from its two placeholders. GREATEST must skip nulls. */
    public static String greatestLookup(Signature call, BinaryOperator<String> lookup) {
        List<String> lookups = IntStream.range(0, call.operands().size() / 2)
                .mapToObj(name -> lookup.apply("{" + (2 * name + 1) + "}", "{" + (2 * name + 2) + "}"))
                .toList();
        return lookups.size() == 1 ? lookups.get(0) : "GREATEST(" + String.join(", ", lookups) + ")";
    }

    /** A template that takes null for an empty string, made to give null. */
    public static String unlessAnyIsNull(Signature call, String template) {
        String present = IntStream.range(0, call.operands().size())
                .filter(i -> call.constant(i).isEmpty())
                .mapToObj(i -> "{" + i + "} IS NOT NULL")
                .collect(joining(" AND "));
        return present.isEmpty() ? template : "CASE WHEN " + present + " THEN " + template + " END";
    }

    /** A {@link TextFunction#SPLIT_PART}, from a piece that is null past the last. */
    public static String orEmpty(String piece) {
        return "CASE WHEN {0} IS NOT NULL AND {2} IS NOT NULL\n  THEN COALESCE(" + piece + ", '')\nEND";
    }
}
