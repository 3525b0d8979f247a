package dev.pipefold.internal.runner;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.runner.value.BadValueException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Tells which of a pivot's fields no row fills, as after an attribute was renamed. */
final class PivotNames {
    private static final Schema NAMES = new Schema("names", List.of(new Field("name", Type.Simple.STRING, true)));
    private static final int MOST_SHOWN = 20;

    private final Step.Survey survey;
    private final Set<String> listed;
    private final Set<String> met = new HashSet<>();
    private final TreeSet<String> unlisted = new TreeSet<>();

    private PivotNames(Step.Survey survey) {
        this.survey = survey;
        this.listed =
                survey.namesByField().values().stream().flatMap(List::stream).collect(toSet());
    }

    static List<String> warnings(Session session, Step.Survey survey) throws SQLException, IOException {
        PivotNames names = new PivotNames(survey);
        if (session.query(survey.sample(), NAMES, Long.MAX_VALUE, names::add) == 0
                || names.unfilled().isEmpty()) {
            return List.of();
        }
        session.query(survey.sql(), NAMES, Long.MAX_VALUE, names::add);
        List<String> unfilled = names.unfilled();
        return unfilled.isEmpty()
                ? List.of()
                : List.of("no row fills " + (unfilled.size() == 1 ? "field " : "fields ") + shown(unfilled)
                        + (names.unlisted.isEmpty()
                                ? ""
                                : "; rows have the unlisted attributes " + shown(names.unlisted)));
    }

    private void add(List<@Nullable Object> row) {
        if (row.get(0) instanceof String name) {
            (listed.contains(name) ? met : unlisted).add(name);
            if (unlisted.size() > MOST_SHOWN + 1) {
                unlisted.pollLast();
            }
        }
    }

    private List<String> unfilled() {
        return survey.namesByField().entrySet().stream()
                .filter(field -> Collections.disjoint(met, field.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static String shown(Collection<String> names) {
        return names.stream()
                .limit(MOST_SHOWN)
                .map(BadValueException::quote)
                .collect(joining(", ", "", names.size() > MOST_SHOWN ? " and more" : ""));
    }
}
