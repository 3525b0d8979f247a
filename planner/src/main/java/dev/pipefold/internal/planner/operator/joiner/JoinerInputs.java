package dev.pipefold.internal.planner.operator.joiner;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.expression.Scope;
import dev.pipefold.internal.planner.lower.Input;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.join.Joins;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.lang3.Strings;

/** The names that a Joiner's inputs answer to: as they are listed, by an alias and, for a port, by its stage's name. */
final class JoinerInputs {
    private static final String ALIAS_HINT = "Tell them apart with 'inputAliases', as in {people: [worker, boss]}.";

    private final Lowering stage;
    private final List<Input> inputs;
    private final Map<String, List<Integer>> byName = new LinkedHashMap<>();
    private final Map<Integer, String> aliases = new HashMap<>();

    /** A field of the input at a position. */
    record Found(int input, Field field) {}

    JoinerInputs(Lowering stage, List<Config.Pair> inputAliases) {
        this.stage = stage;
        this.inputs = stage.inputs();
        Map<String, List<Integer>> byStage = new LinkedHashMap<>();
        for (int i = 0; i < inputs.size(); i++) {
            Input input = inputs.get(i);
            byName.computeIfAbsent(input.name().value(), name -> new ArrayList<>())
                    .add(i);
            byStage.computeIfAbsent(requireNonNull(input.origin()).node(), name -> new ArrayList<>())
                    .add(i);
        }
        byStage.forEach(byName::putIfAbsent);
        inputAliases.forEach(this::addAlias);
    }

    private void addAlias(Config.Pair pair) {
        Text alias = pair.value();
        List<Integer> named = all(pair.key());
        Optional<Integer> next =
                named.stream().filter(input -> !aliases.containsKey(input)).findFirst();
        if (next.isEmpty()) {
            if (!named.isEmpty()) {
                stage.error(alias.span(), "has more aliases for '" + pair.key() + "' than inputs of that name", null);
            }
            return;
        }
        List<Integer> holders = byName.getOrDefault(alias.value(), List.of());
        if (!holders.isEmpty() && !holders.contains(next.get())) {
            stage.error(alias.span(), "has an alias '" + alias + "' that already names another input", null);
            return;
        }
        aliases.put(next.get(), alias.value());
        byName.put(alias.value(), List.of(next.get()));
    }

    /** What messages and steps call an input. */
    String name(int input) {
        return aliases.getOrDefault(input, inputs.get(input).name().value());
    }

    /** The names that stand for this input and no other. */
    List<String> names(int input) {
        return byName.keySet().stream()
                .filter(name -> List.of(input).equals(byName.get(name)))
                .toList();
    }

    /** The inputs of a name. If there is none, that is reported. */
    List<Integer> all(Text name) {
        List<Integer> found = byName.getOrDefault(name.value(), List.of());
        if (found.isEmpty()) {
            stage.error(
                    name.span(),
                    "has no input '" + name + "'",
                    Suggestions.hint(name.value(), "inputs", byName.keySet()));
        }
        return found;
    }

    /** As {@link #field}, where {@code input.*} stands for all of an input's fields. */
    List<Found> fields(Text reference) {
        List<Integer> whole = reference.value().endsWith(".*")
                ? byName.getOrDefault(Strings.CS.removeEnd(reference.value(), ".*"), List.of())
                : List.of();
        if (whole.size() > 1) {
            stage.error(reference.span(), "has several inputs that '" + reference + "' could mean", ALIAS_HINT);
            return List.of();
        }
        return whole.isEmpty() || inputs.get(whole.get(0)).rows().field("*").isPresent()
                ? field(reference).stream().toList()
                : fieldsOf(whole.get(0));
    }

    List<Found> fieldsOf(int input) {
        return inputs.get(input).rows().schema().fields().stream()
                .map(field -> new Found(input, field))
                .toList();
    }

    /** Finds {@code input.field}, either half of which may hold dots, or reports why not. */
    Optional<Found> field(Text reference) {
        String text = reference.value();
        List<String> prefixes = byName.keySet().stream()
                .filter(name -> text.startsWith(name + "."))
                .sorted(Comparator.comparing(String::length).reversed())
                .toList();
        Set<Found> found = new LinkedHashSet<>();
        for (String name : prefixes) {
            for (int input : requireNonNull(byName.get(name))) {
                inputs.get(input)
                        .rows()
                        .field(text.substring(name.length() + 1))
                        .ifPresent(field -> found.add(new Found(input, field)));
            }
        }
        if (found.size() == 1) {
            return found.stream().findFirst();
        }
        if (!found.isEmpty()) {
            stage.error(reference.span(), "has several input fields that '" + text + "' could mean", ALIAS_HINT);
        } else if (prefixes.isEmpty()) {
            stage.error(
                    reference.span(),
                    "needs an input's name, a dot and a field, not '" + text + "'",
                    Suggestions.hint(text.substring(0, Math.max(0, text.indexOf('.'))), "inputs", byName.keySet()));
        } else {
            String name = prefixes.get(0);
            String field = text.substring(name.length() + 1);
            Schema schema =
                    inputs.get(requireNonNull(byName.get(name)).get(0)).rows().schema();
            stage.error(
                    reference.span(),
                    "has no field '" + field + "' in input '" + name + "'",
                    Suggestions.hint(field, "fields", schema.names()));
        }
        return Optional.empty();
    }

    /** For a condition on two inputs. A field needs no input's name if the other has none like it. */
    Scope scope(Joins joins) {
        Scope scope = new Scope();
        for (int input = 0; input < 2; input++) {
            Relation other = inputs.get(1 - input).rows();
            offer(
                    scope,
                    joins,
                    input,
                    List.of(),
                    field -> other.field(field.name()).isEmpty());
        }
        for (int input = 0; input < 2; input++) {
            for (String name : names(input)) {
                offer(scope, joins, input, List.of(name.split("\\.", -1)), field -> true);
                offer(scope, joins, input, List.of(name), field -> true);
            }
        }
        return scope;
    }

    private void offer(Scope scope, Joins joins, int input, List<String> prefix, Predicate<Field> wanted) {
        Relation rows = inputs.get(input).rows();
        rows.schema().fields().stream()
                .filter(wanted)
                .forEach(field -> scope.add(
                        Stream.concat(prefix.stream(), Stream.of(field.name())).toList(),
                        field,
                        rows.columns(field.name()).stream()
                                .map(column -> joins.in(input, column))
                                .toList()));
    }
}
