package dev.pipefold.internal.planner.function;

import static dev.pipefold.internal.planner.function.Entry.internal;

import dev.pipefold.internal.planner.schema.Type;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The functions that read JSON, and an engine's own unions and records. */
@SuppressWarnings("ImmutableEnumChecker")
public enum JsonFunction implements Routine {
    /** The text of a JSON, VARIANT or text column, whose type the plan may not know. The engine's own union or record gives its JSON. */
    JSON_TEXT(needsJson().gives(Type.Simple.STRING)),
    /**
     * As {@link #JSON_TEXT}, without white space around it, and null if it is not well-formed. The functions below see only strings
     * that came from this one, or from {@link #JSON_MEMBER}.
     */
    JSON_IF_VALID(needsJson().gives(Type.Simple.STRING)),
    /** One of {@code object}, {@code array}, {@code string}, {@code number}, {@code boolean} and {@code null}. */
    JSON_TYPE(
            internal().gives(Type.Simple.STRING).spelled(call -> typeByFirstCharacter(text -> "ASCII(" + text + ")"))),
    /**
     * The JSON text under a key, the second operand, which is a literal. Numbers keep their digits, and a JSON null is the text
     * {@code null}. Null if the key is missing, or the value is no object.
     */
    JSON_MEMBER(needsJson().gives(Type.Simple.STRING)),
    /** Whether a value is an object whose only key is the second operand, a literal. May be null in place of false. */
    JSON_HAS_ONLY(needsJson()),
    /** The characters of a JSON string, without quotes and escapes. It sees no other JSON value. */
    JSON_UNQUOTE(needsJson().gives(Type.Simple.STRING)),
    /** The name of the member that a value of the engine's own union type holds, as a string. */
    UNION_TAG(needsUnions()),
    /** A member of the engine's own union or record. The second operand, a literal, names it. A native target means no cast. */
    MEMBER(needsUnions());

    private final Entry entry;

    JsonFunction(Entry entry) {
        this.entry = entry;
    }

    @Override
    public Entry entry() {
        return entry;
    }

    /** A {@link #JSON_TYPE}, given what tells the first character of a text. */
    public static String typeByFirstCharacter(UnaryOperator<String> first) {
        return """
            CASE %s
              WHEN %s THEN 'object' WHEN %s THEN 'array' WHEN %s THEN 'string'
              WHEN %s THEN 'boolean' WHEN %s THEN 'boolean' WHEN %s THEN 'null'
              WHEN %1$s THEN 'number'
            END""".formatted(Stream.of("{0}", "'{'", "'['", "'\"'", "'t'", "'f'", "'n'")
                .map(first)
                .toArray());
    }

    private static Entry needsJson() {
        return internal()
                .refused(
                        "its JSON functions cannot give a member exactly as it is written. The encodings 'columns' and 'tagged' work");
    }

    private static Entry needsUnions() {
        return internal()
                .refused(
                        "it has no union type for the encoding 'native'. The encodings 'columns', 'tagged', 'json' and 'variant' work");
    }
}
