package dev.pipefold.internal.dialects.spec;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The words that an engine does not take as a bare name. Each list is a resource, with one word a line. */
public final class Keywords {
    private static final Map<String, Set<String>> LOADED = new ConcurrentHashMap<>();

    private Keywords() {}

    public static Set<String> of(String dialect) {
        return LOADED.computeIfAbsent(dialect, Keywords::read);
    }

    private static Set<String> read(String dialect) {
        try (InputStream list = requireNonNull(Keywords.class.getResourceAsStream(dialect + ".keywords"))) {
            return Set.copyOf(new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
