package dev.pipefold.internal.planner.config;

import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.schema.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a type's name, such as {@code STRING}, {@code decimal(12,2)} or {@code map<string,array<int>>}. */
public final class TypeNames {
    private static final Pattern DECIMAL = named("decimal\\s*\\(\\s*(\\d{1,4})\\s*(?:,\\s*(\\d{1,4})\\s*)?\\)");
    private static final Pattern NATIVE = named("native\\s*\\(\\s*+(\\S.*)\\)");
    private static final Pattern ARRAY = named("array\\s*<(.+)>");
    private static final Pattern MAP = named("map\\s*<((?:[^,(]++|\\([^)]*+\\))++),(.+)>");
    private static final List<String> WITH_PARAMETERS = List.of("decimal(P,S)", "array<T>", "map<K,V>", "native(NAME)");

    private TypeNames() {}

    private static Pattern named(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }

    /** Empty if the name is no type's, which is reported. */
    public static Optional<Type> parse(Text typeName, Type.Storage storage, Problems problems) {
        boolean withinLimits = TextLimit.TYPE_LENGTH.check(typeName.value().length(), typeName.span(), problems)
                && TextLimit.DEPTH.check(
                        typeName.value()
                                .chars()
                                .filter(character -> character == '<')
                                .count(),
                        typeName.span(),
                        problems);
        if (!withinLimits) {
            return Optional.empty();
        }
        Text text = StringForms.strip(typeName);
        String name = text.value();
        for (Type.Simple simple : Type.Simple.values()) {
            if (simple.tag().equalsIgnoreCase(name)) {
                return Optional.of(simple);
            }
        }
        if (name.equalsIgnoreCase("decimal")) {
            return Optional.of(Type.Decimal.BARE);
        }
        Matcher decimal = DECIMAL.matcher(name);
        if (decimal.matches()) {
            int scale = decimal.group(2) == null ? 0 : Integer.parseInt(decimal.group(2));
            return decimal(Integer.parseInt(decimal.group(1)), scale, text.span(), problems);
        }
        Matcher nativeType = NATIVE.matcher(name);
        if (nativeType.matches()) {
            return Optional.of(new Type.Native(nativeType.group(1).strip()));
        }
        Matcher array = ARRAY.matcher(name);
        if (array.matches()) {
            return parse(group(text, array, 1), storage, problems).map(element -> new Type.ArrayOf(element, storage));
        }
        Matcher map = MAP.matcher(name);
        if (map.matches()) {
            Optional<Type> key = parse(group(text, map, 1), storage, problems);
            Optional<Type> value = parse(group(text, map, 2), storage, problems);
            return key.flatMap(keyType -> value.map(valueType -> new Type.MapOf(keyType, valueType, storage)));
        }
        List<String> known = Stream.concat(Arrays.stream(Type.Simple.values()).map(Type::tag), WITH_PARAMETERS.stream())
                .toList();
        problems.error(text.span(), "there is no type '" + name + "'", Suggestions.hint(name, "types", known));
        return Optional.empty();
    }

    /** Empty if no decimal has this precision and scale, which is reported. */
    public static Optional<Type> decimal(int precision, int scale, Span span, Problems problems) {
        if (precision < 1 || scale > precision) {
            problems.error(
                    span,
                    "there is no type 'decimal(" + precision + "," + scale + ")'",
                    "The precision counts all digits, so it is at least 1 and at least the scale.");
            return Optional.empty();
        }
        return Optional.of(new Type.Decimal(precision, scale));
    }

    private static Text group(Text text, MatchResult match, int group) {
        return StringForms.part(text, match.start(group), match.end(group));
    }
}
