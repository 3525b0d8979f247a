package dev.pipefold.internal.planner.function;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Every built-in function. */
public final class Catalogue {
    private static final List<Routine> ALL = Stream.<Routine[]>of(
                    Logic.values(),
                    NumberFunction.values(),
                    TextFunction.values(),
                    RegexFunction.values(),
                    TimeFunction.values(),
                    CalendarFunction.values(),
                    Conversion.values(),
                    JsonFunction.values(),
                    PivotFunction.values(),
                    Aggregation.values(),
                    WindowFunction.values(),
                    TableFunction.values())
            .flatMap(Stream::of)
            .toList();
    private static final Map<String, Routine> BY_CONSTANT = Maps.uniqueIndex(ALL, Routine::name);

    private Catalogue() {}

    public static List<Routine> all() {
        return ALL;
    }

    /** The function whose constant has this name, which is how one template calls another. */
    public static Routine constant(String name) {
        return requireNonNull(BY_CONSTANT.get(name), name);
    }

    /** The function that an expression calls by this name, in upper case. */
    public static Optional<Routine> called(String name) {
        return ALL.stream()
                .filter(function -> function.entry().names().contains(name))
                .findFirst();
    }

    /** The usual name of each function that an expression can call. */
    public static List<String> names() {
        return ALL.stream()
                .flatMap(function -> function.entry().names().stream().limit(1))
                .toList();
    }
}
