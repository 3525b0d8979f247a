package dev.pipefold.internal.planner.config;

import dev.pipefold.internal.planner.problem.Span;
import java.util.List;
import java.util.Optional;

/** A piece of a YAML or JSON document, with its position. Macros are not filled in yet. */
public sealed interface Value {
    Span span();

    /** What a message calls this kind of value. */
    String noun();

    /** Any single value. Numbers and booleans are kept as the text that was typed. */
    record Scalar(Text text, Kind kind) implements Value {
        /** YAML's bare {@code null} is a kind of its own, because it can also be the name of a port or a field. */
        public enum Kind {
            TEXT,
            BARE_NULL,
            JSON_NULL
        }

        public Scalar(Text text) {
            this(text, Kind.TEXT);
        }

        @Override
        public Span span() {
            return text.span();
        }

        @Override
        public String noun() {
            return "a single value";
        }
    }

    /** A list. */
    record Sequence(List<Value> items, Span span) implements Value {
        public Sequence {
            items = List.copyOf(items);
        }

        @Override
        public String noun() {
            return "a list";
        }
    }

    /** A map with distinct keys, in the order of the file. */
    record Mapping(List<Entry> entries, Span span) implements Value {
        public Mapping {
            entries = List.copyOf(entries);
        }

        public Optional<Value> get(String key) {
            return entries.stream()
                    .filter(entry -> entry.key().value().equals(key))
                    .findFirst()
                    .map(Entry::value);
        }

        @Override
        public String noun() {
            return "a map";
        }
    }

    /** One key of a map, and its value. */
    record Entry(Text key, Value value) {}
}
