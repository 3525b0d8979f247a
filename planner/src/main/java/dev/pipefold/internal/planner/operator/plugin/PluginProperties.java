package dev.pipefold.internal.planner.operator.plugin;

import com.google.common.primitives.Ints;
import dev.pipefold.internal.planner.config.Config;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.spi.operator.StageProperties;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A {@link Config} as a plugin sees it. It remembers where each string that it hands out stands. */
final class PluginProperties implements StageProperties {
    private final Config config;
    private final Map<String, Span> byKey = new HashMap<>();
    private final Map<String, Span> byText = new HashMap<>();
    private boolean closed;

    PluginProperties(Config config) {
        this.config = config;
    }

    Places close() {
        closed = true;
        return new Places(config.span(), Map.copyOf(byKey), Map.copyOf(byText));
    }

    @Override
    public Optional<String> text(String key) {
        return reading(key).text(key).map(this::remembered);
    }

    @Override
    public String requiredText(String key) {
        return remembered(reading(key).requiredText(key));
    }

    @Override
    public List<String> list(String key) {
        return reading(key).list(key).stream().map(this::remembered).toList();
    }

    @Override
    public List<String> requiredList(String key) {
        return reading(key).requiredList(key).stream().map(this::remembered).toList();
    }

    @Override
    public Map<String, String> map(String key) {
        Map<String, String> map = new LinkedHashMap<>();
        for (Config.Pair pair : reading(key).pairs(key)) {
            if (map.putIfAbsent(remembered(pair.key()), remembered(pair.value())) != null) {
                config.problems().error(pair.key().span(), config.describe(key) + " has '" + pair.key() + "' twice");
            }
        }
        return Collections.unmodifiableMap(map);
    }

    @Override
    public boolean flag(String key, boolean ifAbsent) {
        return reading(key).flag(key, ifAbsent);
    }

    @Override
    public int integer(String key, int ifAbsent) {
        Optional<Text> text = reading(key).valueUnlessNull(key).flatMap(value -> config.text(key));
        Optional<Integer> number =
                text.map(digits -> Ints.tryParse(digits.value().strip()));
        if (text.isPresent() && number.isEmpty()) {
            config.problems()
                    .error(
                            text.get().span(),
                            config.describe(key) + " must be a whole number that fits an int, not '" + text.get()
                                    + "'");
        }
        return number.orElse(ifAbsent);
    }

    @Override
    public <E extends Enum<E>> E choice(String key, E ifAbsent) {
        return reading(key).choice(key, ifAbsent);
    }

    @Override
    public void error(String key, String message) {
        reading(key).problems().error(byKey.getOrDefault(key, config.span()), config.subject() + " " + message);
    }

    private Config reading(String key) {
        if (closed) {
            throw new IllegalArgumentException("it reads '" + key + "' after configure has returned");
        }
        config.value(key).ifPresent(value -> byKey.put(key, value.span()));
        return config;
    }

    private String remembered(Text text) {
        byText.putIfAbsent(text.value(), text.span());
        return text.value();
    }
}
