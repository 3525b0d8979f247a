package dev.pipefold.internal.dialects;

import dev.pipefold.internal.dialects.plugin.PluginTemplates;
import dev.pipefold.internal.planner.engine.Aggregation;
import dev.pipefold.internal.planner.engine.Calculation;
import dev.pipefold.internal.planner.engine.Fn;
import dev.pipefold.internal.planner.engine.Joining;
import dev.pipefold.internal.planner.engine.Limits;
import dev.pipefold.internal.planner.engine.PluginFunction;
import dev.pipefold.internal.planner.engine.Signature;
import dev.pipefold.internal.planner.engine.Spelling;
import dev.pipefold.internal.planner.engine.Tuning;
import dev.pipefold.internal.planner.schema.Type;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Everything that differs between engines' SQL. Each dialect states each fact, but for rare quirks. */
public interface Dialect {
    /** What {@code --dialect} takes. */
    String name();

    /** Other names that it takes. */
    List<String> aliases();

    default boolean answersTo(String typed) {
        return name().equalsIgnoreCase(typed) || aliases().stream().anyMatch(typed::equalsIgnoreCase);
    }

    /** The built-in dialect that a third party's starts from. A built-in one is its own. */
    default Dialect base() {
        return this;
    }

    Support support();

    /** The starts of the JDBC URLs that imply this dialect. */
    List<String> urlPrefixes();

    Naming naming();

    Limits limits();

    Tuning tuning();

    Syntax syntax();

    Joining joins();

    Statements statements();

    /** Those of a script that the engine's own client runs, in one session. */
    default Statements printedStatements() {
        return statements();
    }

    default Safeguards safeguards() {
        return Safeguards.NONE;
    }

    /** A literal for any text, on one line, that no session setting reads differently. */
    String stringLiteral(String text);

    /** The column type that holds every value of a type. A container stored as JSON text is asked for as a string. */
    Spelling columnType(Type.Scalar type);

    /** The name of a type in a CAST, which is what {@code {type}} stands for in a template. */
    Spelling castType(Type.Scalar type);

    Spelling function(Fn function, Signature call);

    Spelling calculation(Calculation function, Signature call);

    Spelling aggregation(Aggregation function, Signature call);

    /** Looks a call up in whichever of the three tables holds it. */
    default Spelling function(Signature call) {
        if (call.function() instanceof PluginFunction function) {
            return PluginTemplates.spell(function, call, this);
        }
        if (call.function() instanceof Calculation calculation) {
            return castType(call.target()) instanceof Spelling.Refused refused
                    ? refused
                    : calculation(calculation, call);
        }
        return call.function() instanceof Aggregation aggregation
                ? aggregation(aggregation, call)
                : function((Fn) call.function(), call);
    }

    Set<Quirk> quirks();

    default Optional<LooseTypes> looseTypes() {
        return Optional.empty();
    }

    default Optional<ClientSyntax> clientSyntax() {
        return Optional.empty();
    }

    /** The message of a raised failure, from what {@link Statements#raisedMessage} found, which an engine may have escaped. */
    default String raisedText(String quoted) {
        return quoted;
    }

    /** How a script works inside a transaction that its caller opened. Empty if it cannot. */
    default Optional<Enlisting> enlisting() {
        return Optional.empty();
    }
}
