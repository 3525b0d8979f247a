package dev.pipefold.internal.runner.engine;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sqlite.SQLiteConnection;

/** Gives a connection the functions that SQLite lacks: regular expressions, hashes and time zones. */
final class SqliteRoutines {
    private static final DateTimeFormatter SECONDS = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
    private static final int LENGTH_OF_SECONDS = 19;

    private SqliteRoutines() {}

    static void addTo(Connection connection) throws SQLException {
        Connection own = connection.unwrap(SQLiteConnection.class);
        LoadingCache<String, Pattern> patterns =
                CacheBuilder.newBuilder().maximumSize(256).build(CacheLoader.from(text -> Pattern.compile(text)));
        Function<List<String>, Matcher> matcher =
                operands -> patterns.getUnchecked(operands.get(1)).matcher(operands.get(0));
        add(own, "regexp_like", operands -> Optional.of(matcher.apply(operands).find()));
        add(
                own,
                "regexp_extract",
                operands -> Optional.of(matcher.apply(operands))
                        .filter(Matcher::find)
                        .map(found -> found.group(Integer.parseInt(operands.get(2)))));
        add(
                own,
                "regexp_replace",
                operands -> Optional.of(matcher.apply(operands).replaceAll(operands.get(2))));
        add(own, "hash", operands -> Optional.of(hash(operands.get(0), operands.get(1))));
        add(own, "clock", operands -> Optional.of(clock(operands.get(0), ZoneId.of(operands.get(1)))));
    }

    private static String hash(String text, String algorithm) {
        try {
            return HexFormat.of()
                    .formatHex(MessageDigest.getInstance(algorithm).digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static String clock(String timestamp, ZoneId zone) {
        LocalDateTime inUtc = LocalDateTime.parse(timestamp.substring(0, LENGTH_OF_SECONDS), SECONDS);
        return SECONDS.format(inUtc.atOffset(ZoneOffset.UTC).atZoneSameInstant(zone))
                + timestamp.substring(LENGTH_OF_SECONDS, timestamp.indexOf('+'));
    }

    /** The function gives a string or a boolean, and null for null. */
    private static void add(Connection connection, String name, Function<List<String>, Optional<?>> function)
            throws SQLException {
        org.sqlite.Function.create(
                connection,
                "pipefold_" + name,
                new org.sqlite.Function() {
                    @Override
                    protected void xFunc() throws SQLException {
                        List<String> operands = new ArrayList<>();
                        for (int i = 0; i < args(); i++) {
                            operands.add(value_text(i));
                        }
                        Object value = operands.contains(null)
                                ? null
                                : function.apply(operands).orElse(null);
                        if (value instanceof Boolean truth) {
                            result(truth ? 1 : 0);
                        } else if (value instanceof String text) {
                            result(text);
                        } else {
                            result();
                        }
                    }
                },
                org.sqlite.Function.FLAG_DETERMINISTIC);
    }
}
