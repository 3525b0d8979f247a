package dev.pipefold.internal.planner.function;

import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * All that is true of a function on every engine. Unless its text says otherwise, it gives null if any operand is null, raises
 * no error, compares strings exactly and counts them in code points. Only the catalogue's own constants fill one in.
 */
public final class Entry {
    private final List<String> names = new ArrayList<>();
    private final String usage;
    private String doc = "";
    private List<Parameter> parameters = List.of();
    private int required;
    private boolean repeats;
    private boolean isCondition;
    private Function<List<Type.Scalar>, Optional<Type.Scalar>> typeRule = operands -> Optional.empty();
    private @Nullable String fault;
    private @Nullable Bounds bounds;
    private Function<Signature, Spelling> standard = call -> Spelling.refused("it has no SQL for " + call.function());

    /** The least and the greatest result. */
    public record Bounds(long least, long greatest) {}

    private Entry(String usage) {
        this.usage = usage;
    }

    /** One that expressions call by the name with which its usage starts. */
    static Entry function(String usage, String... otherNames) {
        Entry entry = new Entry(usage);
        entry.names.add(StringUtils.substringBefore(usage, "("));
        entry.names.addAll(List.of(otherNames));
        return entry;
    }

    /** One that has a syntax of its own. */
    static Entry operator(String usage) {
        return new Entry(usage);
    }

    /** One that only plans and other templates call, or that another's line in the manual covers. */
    static Entry internal() {
        return new Entry("");
    }

    static Entry internal(String template) {
        return internal().spelled(template);
    }

    Entry takes(Parameter... needed) {
        parameters = List.of(needed);
        required = needed.length;
        return this;
    }

    Entry mayTake(Parameter... further) {
        parameters = Stream.concat(parameters.stream(), Stream.of(further)).toList();
        return this;
    }

    /** The last parameter stands for any number of arguments. */
    Entry andMore() {
        repeats = true;
        return this;
    }

    Entry gives(Type.Scalar type) {
        typeRule = operands -> Optional.of(type);
        return this;
    }

    /** It gives an int that engines keep between two numbers, whatever their columns hold. */
    Entry between(long least, long greatest) {
        bounds = new Bounds(least, greatest);
        return gives(Type.Simple.INT);
    }

    public Optional<Bounds> bounds() {
        return Optional.ofNullable(bounds);
    }

    Entry keepsType() {
        typeRule = operands -> Optional.of(operands.get(0));
        return this;
    }

    /** It is spelled as SQL's comparisons are, which not every engine takes for values. */
    Entry condition() {
        isCondition = true;
        return gives(Type.Simple.BOOLEAN);
    }

    /** A null result, where no operand is null, rejects the row. The words follow the call's own text in the message. */
    Entry faultIfNull(String cause) {
        fault = cause;
        return this;
    }

    Entry spelled(String template) {
        return spelled(call -> template);
    }

    Entry spelled(Function<Signature, String> template) {
        standard = template.andThen(Spelling::sql);
        return this;
    }

    /** It has no standard spelling. This is the reason on an engine that gives none either. */
    Entry refused(String reason) {
        standard = call -> Spelling.refused(reason);
        return this;
    }

    Entry doc(String markdown) {
        doc = markdown;
        return this;
    }

    public String doc() {
        return doc;
    }

    /** What an expression calls it, the usual name first. */
    public List<String> names() {
        return Collections.unmodifiableList(names);
    }

    /** How it is written, for the manual. Several forms have a semicolon between them. */
    public String usage() {
        return usage;
    }

    public boolean accepts(int arguments) {
        return arguments >= required && (repeats || arguments <= parameters.size());
    }

    /** For example {@code 2 or 3 arguments}. */
    public String arity() {
        return required == parameters.size() && !repeats
                ? required + (required == 1 ? " argument" : " arguments")
                : required
                        + (repeats
                                ? " or more"
                                : (parameters.size() - required > 1 ? " to " : " or ") + parameters.size())
                        + " arguments";
    }

    public Parameter parameter(int position) {
        return parameters.isEmpty() ? Parameter.ANY : parameters.get(Math.min(position, parameters.size() - 1));
    }

    /** Empty if the caller chooses it, as for a cast. */
    public Optional<Type.Scalar> typeFor(List<Type.Scalar> operands) {
        return typeRule.apply(operands);
    }

    public boolean isCondition() {
        return isCondition;
    }

    public Optional<String> fault() {
        return Optional.ofNullable(fault);
    }

    public Spelling standard(Signature call) {
        return standard.apply(call);
    }
}
