package dev.pipefold.internal.planner.lineage;

import dev.pipefold.internal.planner.lineage.FieldFlow.Role;
import dev.pipefold.internal.planner.plan.StageGraph;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Subject;
import dev.pipefold.internal.planner.problem.Suggestions;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the fields of a pipeline's sources bear on its sinks, from end to end.
 *
 * @param sources each source's fields, and then its rows
 * @param sinks likewise for the sinks
 * @param checks where a field's data can fail the run
 * @param uses the stages that do more with a field's value than pass it on under its name
 */
public record Lineage(
        List<End> sources, List<End> sinks, List<Dependency> dependencies, List<Use> checks, List<Use> uses) {
    /** A field of a source or of a sink. With no field, its rows: which there are, and how many. */
    public record End(String name, @Nullable String field) {
        @Override
        public String toString() {
            return field == null ? name : name + "." + field;
        }
    }

    /** What decides a sink's rows bears on all of its fields too, and is not repeated for each. */
    public record Dependency(End source, End sink, Role role) {}

    /** A source's field, and a place that reads it. */
    public record Use(End source, Subject.Kind kind, String name) {}

    public static Lineage of(StageGraph graph) {
        return new Trace(graph).lineage();
    }

    /** The part that bears on {@code SINK.FIELD} or a whole {@code SINK}. Empty if there is none, which is reported. */
    public Optional<Lineage> to(String name, Problems problems) {
        return find(name, sinks, "sink", problems).map(found -> {
            Predicate<End> kept = end -> found.contains(end)
                    || (end.field() == null
                            && found.stream().anyMatch(field -> field.name().equals(end.name())));
            return new Lineage(
                    sources,
                    only(sinks, kept),
                    only(dependencies, dependency -> kept.test(dependency.sink())),
                    checks,
                    uses);
        });
    }

    /** The part that depends on {@code SOURCE.FIELD} or a whole {@code SOURCE}. Empty if there is none, which is reported. */
    public Optional<Lineage> from(String name, Problems problems) {
        return find(name, sources, "source", problems)
                .map(found -> new Lineage(
                        only(sources, found::contains),
                        sinks,
                        only(dependencies, dependency -> found.contains(dependency.source())),
                        only(checks, check -> found.contains(check.source())),
                        only(uses, use -> found.contains(use.source()))));
    }

    /** Names may hold dots, so the text is never split. All that it can mean is found. */
    private static Optional<Set<End>> find(String typed, List<End> ends, String noun, Problems problems) {
        Set<End> found = Set.copyOf(
                only(ends, end -> end.name().equals(typed) || end.toString().equals(typed)));
        if (!found.isEmpty()) {
            return Optional.of(found);
        }
        List<String> names = ends.stream().map(End::name).distinct().toList();
        Optional<String> owner = names.stream()
                .filter(name -> typed.startsWith(name + "."))
                .max(Comparator.comparingInt(String::length));
        if (owner.isPresent()) {
            String field = typed.substring(owner.get().length() + 1);
            List<String> fields = ends.stream()
                    .filter(end -> end.name().equals(owner.get()))
                    .flatMap(end -> Stream.ofNullable(end.field()))
                    .toList();
            problems.error(
                    null,
                    noun + " '" + owner.get() + "' has no field '" + field + "'",
                    Suggestions.hint(field, "fields", fields));
        } else {
            String name = typed.contains(".") ? typed.substring(0, typed.lastIndexOf('.')) : typed;
            problems.error(null, "there is no " + noun + " '" + name + "'", Suggestions.hint(name, noun + "s", names));
        }
        return Optional.empty();
    }

    private static <T> List<T> only(List<T> items, Predicate<T> kept) {
        return items.stream().filter(kept).toList();
    }
}
