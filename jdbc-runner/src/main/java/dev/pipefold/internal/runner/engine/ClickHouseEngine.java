package dev.pipefold.internal.runner.engine;

import dev.pipefold.internal.dialects.engine.clickhouse.ClickHouseDialect;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.runner.catalog.ClickHouseCatalog;
import dev.pipefold.internal.runner.catalog.JdbcCatalog;
import dev.pipefold.internal.runner.value.BadValueException;
import java.io.IOException;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** ClickHouse, which loads through long VALUES lists. The server streams those, whatever its limit on a query's size. */
final class ClickHouseEngine extends Engine {
    private static final int CHARACTERS_PER_INSERT = 1 << 22;
    private static final HexFormat ESCAPES = HexFormat.of().withPrefix("\\x");
    private static final DateTimeFormatter CLOCK = DateTimeFormatter.ofPattern("HH:mm:ss.SSSSSS", Locale.ROOT);
    private static final Pattern QUOTED_STATEMENT = Pattern.compile("(?s)(?:[.:]? In scope |: while executing ).*");

    ClickHouseEngine() {
        super(new ClickHouseValues());
    }

    @Override
    public void load(Connection connection, Step.Load step, Rows rows) throws SQLException, IOException {
        String insert = "INSERT INTO "
                + new ClickHouseDialect().naming().quote().apply(step.table()) + " SETTINGS async_insert = 0 VALUES ";
        List<Column> columns = step.schema().columns();
        List<@Nullable Object> cells = rows.next();
        while (cells != null) {
            StringJoiner values = new StringJoiner(",", insert, "");
            for (; cells != null && values.length() < CHARACTERS_PER_INSERT; cells = rows.next()) {
                values.add(row(cells, columns));
            }
            try (Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                statement.execute(values.toString());
            }
        }
    }

    private static String row(List<@Nullable Object> cells, List<Column> columns) {
        StringJoiner row = new StringJoiner(",", "(", ")");
        for (int index = 0; index < cells.size(); index++) {
            try {
                row.add(literal(cells.get(index)));
            } catch (BadValueException bad) {
                throw bad.within(columns.get(index).name());
            }
        }
        return row.toString();
    }

    private static String literal(@Nullable Object cell) {
        if (cell == null) {
            return "NULL";
        }
        if (cell instanceof byte[] bytes) {
            return "'" + ESCAPES.formatHex(bytes) + "'";
        }
        if (cell instanceof BigDecimal number) {
            return number.toPlainString();
        }
        if (cell instanceof Number || cell instanceof Boolean) {
            return cell.toString();
        }
        if (cell instanceof LocalDate day) {
            return "'" + inYears(day, 1900, 2299) + "'";
        }
        if (cell instanceof LocalTime time) {
            return "'" + CLOCK.format(time) + "'";
        }
        if (cell instanceof LocalDateTime moment) {
            return "'" + inYears(moment.toLocalDate(), 1, 9999) + " " + CLOCK.format(moment) + "'";
        }
        if (cell instanceof Instant instant) {
            return literal(LocalDateTime.ofInstant(instant, ZoneOffset.UTC));
        }
        return "'" + cell.toString().replace("\\", "\\\\").replace("'", "\\'") + "'";
    }

    /** The engine would move the day to the nearest that it holds. */
    private static LocalDate inYears(LocalDate day, int first, int last) {
        if (day.getYear() < first || day.getYear() > last) {
            throw new BadValueException(
                    "ClickHouse holds dates in the years " + first + " to " + last + ", and not " + day);
        }
        return day;
    }

    @Override
    public String reason(SQLException failure) {
        return QUOTED_STATEMENT
                .matcher(super.reason(failure).replaceFirst("(?s)^.*?DB::Exception: ", ""))
                .replaceFirst("");
    }

    @Override
    public @Nullable Connection connect(Driver driver, String url, Properties properties, boolean mayCreate)
            throws SQLException {
        // Otherwise the driver reads bytes as UTF-8, and changes those that are not.
        properties.setProperty("binary_string_support", "true");
        return driver.connect(url, properties);
    }

    @Override
    public JdbcCatalog catalog(Connection connection) {
        return new ClickHouseCatalog(connection);
    }
}
