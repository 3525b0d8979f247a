package dev.pipefold.internal.dialects.emit;

import com.google.common.collect.Lists;
import dev.pipefold.internal.dialects.print.Comments;
import dev.pipefold.internal.dialects.script.Script;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.planner.problem.Subject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** A script as it is being written. */
final class ScriptDraft {
    private final List<Step> steps = new ArrayList<>();
    private final List<Script.Cleanup> cleanup = new ArrayList<>();

    void add(Step step) {
        steps.add(step);
    }

    void execute(String sql, Subject subject) {
        steps.add(new Step.Execute(sql, subject));
    }

    /** Adds statements under one comment, the last as another kind of step than those before it. */
    void add(String comment, List<String> statements, Function<String, Step> leading, Function<String, Step> last) {
        for (int i = 0; i < statements.size(); i++) {
            String sql = (i == 0 ? comment(comment) : "") + statements.get(i);
            steps.add((i == statements.size() - 1 ? last : leading).apply(sql));
        }
    }

    /** Adds a statement that is owed once the next step has started. */
    void cleanUp(String sql) {
        cleanup.add(new Script.Cleanup(sql, steps.size()));
    }

    List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    void removeIf(Predicate<Step> needless) {
        cleanup.replaceAll(next -> new Script.Cleanup(next.sql(), (int)
                steps.stream().limit(next.step()).filter(needless.negate()).count()));
        steps.removeIf(needless);
    }

    /** Things are cleaned up in the reverse order of their making, so locks go last. */
    Script finish(Dialect dialect, String header) {
        return new Script(dialect, header, steps, Lists.reverse(cleanup));
    }

    /** Text as comment lines, ready to stand before a statement. */
    static String comment(String text) {
        return String.join("\n", Comments.lines(text)) + "\n";
    }
}
