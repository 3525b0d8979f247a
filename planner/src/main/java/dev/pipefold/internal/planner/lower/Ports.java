package dev.pipefold.internal.planner.lower;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.rel.Piece;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What lowering one source or stage gives: its ports, and the checks that can fail the run. */
public final class Ports {
    /** The port that is read by the stage's name alone. */
    public static final String MAIN = "";

    public static final String ERROR = "error";

    private final Map<String, Relation> byName = new LinkedHashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final List<Piece> checks = new ArrayList<>();
    private final List<Concern> concerns = new ArrayList<>();
    private final List<Survey> surveys = new ArrayList<>();
    private @Nullable Rejections rejections;
    private boolean errorsPassUnread;
    private boolean canReject;

    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** The port's own name, given that or an alias. */
    public String canonical(String name) {
        return aliases.getOrDefault(name, name);
    }

    public Optional<Relation> get(String name) {
        return Optional.ofNullable(byName.get(canonical(name)));
    }

    /** Pieces of one string column. Any row fails the run, with that message. */
    public List<Piece> checks() {
        return Collections.unmodifiableList(checks);
    }

    /** Whether rows can reach the error port without failing the run, though nothing reads them. */
    public boolean errorsPassUnread() {
        return errorsPassUnread;
    }

    /** Whether any row could reach the error port. */
    public boolean canReject() {
        return canReject;
    }

    /** Why rows are on the error port, once there is one. */
    public Rejections rejections() {
        return requireNonNull(rejections);
    }

    public List<Concern> concerns() {
        return Collections.unmodifiableList(concerns);
    }

    public List<Survey> surveys() {
        return Collections.unmodifiableList(surveys);
    }

    public void addSurvey(Survey survey) {
        surveys.add(survey);
    }

    public void alias(String alias, String port) {
        aliases.put(alias, port);
    }

    void add(String name, Relation rows) {
        byName.put(name, rows);
    }

    void explainErrors(Rejections reasons) {
        rejections = reasons;
    }

    void addCheck(Piece check) {
        checks.add(check);
    }

    void removeLastCheck() {
        checks.remove(checks.size() - 1);
    }

    void letErrorsPassUnread() {
        errorsPassUnread = true;
    }

    void addConcern(Concern concern) {
        concerns.add(concern);
    }

    void allowRejections() {
        canReject = true;
    }
}
