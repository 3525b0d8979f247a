package dev.pipefold.internal.dialects.print;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.dialects.spec.Naming;
import dev.pipefold.internal.planner.engine.Name;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns names into the engine's own, and prints them. A "real" name is the one that the engine's catalog holds. */
public final class Identifiers {
    private static final Pattern PLAIN = Pattern.compile("[a-z_][a-z0-9_]*");
    private static final Pattern NEEDS_NO_QUOTES = Pattern.compile("[a-z][a-z0-9_]*");

    private final Naming naming;

    public Identifiers(Naming naming) {
        this.naming = naming;
    }

    public String real(Name name) {
        return !name.exact() && PLAIN.matcher(name.text()).matches() ? folded(name.text()) : name.text();
    }

    /** A real name as SQL: bare and in lower case where that means the same, and otherwise in quotes. */
    public String print(String real) {
        String lower = real.toLowerCase(Locale.ROOT);
        boolean bare = NEEDS_NO_QUOTES.matcher(lower).matches()
                && folded(lower).equals(real)
                && !naming.keywords().contains(lower);
        return bare ? lower : naming.quote().apply(real);
    }

    public String print(Name name) {
        return print(real(name));
    }

    public String print(List<Name> qualified) {
        return qualified.stream().map(this::print).collect(joining("."));
    }

    /** Equal for two real names exactly when the engine takes them for one. */
    public String identity(String real) {
        return naming.caseSensitive() ? real : real.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    /** Why the engine cannot hold a real name, if it cannot. */
    public Optional<String> flaw(String real) {
        Matcher forbidden = naming.forbidden().matcher(real);
        if (real.isEmpty()) {
            return Optional.of("it is empty");
        }
        if (forbidden.find()) {
            return Optional.of("it has U+%04X at position %d"
                    .formatted(real.codePointAt(forbidden.start()), real.codePointCount(0, forbidden.start()) + 1));
        }
        return length(real) > naming.longest().most()
                ? Optional.of("it is " + length(real) + (naming.longest().inCharacters() ? " characters" : " bytes")
                        + " long, and the limit is " + naming.longest().most())
                : Optional.empty();
    }

    /** Why a table cannot have a column of this real name, if it cannot. */
    public Optional<String> columnFlaw(String real) {
        return naming.reservedColumns().contains(identity(real))
                ? Optional.of("every table has a system column of that name")
                : flaw(real);
    }

    /** A scope for the columns of what may become a table. */
    public Scope columnScope() {
        Scope columns = new Scope();
        naming.reservedColumns().forEach(columns::reserve);
        return columns;
    }

    /** A set of names that must differ from one another. */
    public Scope scope() {
        return new Scope();
    }

    private String folded(String lower) {
        return naming.letters() == Naming.Letters.UPPER_UNLESS_QUOTED ? lower.toUpperCase(Locale.ROOT) : lower;
    }

    private int length(String text) {
        return naming.longest().inCharacters()
                ? text.codePointCount(0, text.length())
                : text.getBytes(StandardCharsets.UTF_8).length;
    }

    /** Hands out real names that are legal and distinct, each as close as it can be to the one asked for. */
    public final class Scope {
        private final Set<String> taken = new HashSet<>();
        private final Map<String, Integer> lastNumbers = new HashMap<>();

        public void reserve(String real) {
            taken.add(identity(real));
        }

        public String allocate(Name wanted) {
            String legal = wanted.text().isEmpty()
                    ? "_"
                    : naming.forbidden().matcher(wanted.text()).replaceAll("_");
            String name = fit(legal, "", wanted.exact());
            while (!taken.add(identity(name))) {
                name = fit(legal, "_" + (lastNumbers.merge(legal, 1, Integer::sum) + 1), wanted.exact());
            }
            return name;
        }

        private String fit(String text, String suffix, boolean exact) {
            String stem = text.substring(
                    0,
                    text.offsetByCodePoints(
                            0,
                            Math.min(
                                    text.codePointCount(0, text.length()),
                                    naming.longest().most())));
            while (length(stem + suffix) > naming.longest().most()) {
                stem = stem.substring(0, stem.offsetByCodePoints(stem.length(), -1));
            }
            // Cutting may leave an ending, such as a space, that the engine forbids.
            return real(new Name(naming.forbidden().matcher(stem + suffix).replaceAll("_"), exact));
        }
    }
}
