package dev.pipefold.internal.runner.engine;

import dev.pipefold.internal.dialects.engine.trino.TrinoDialect;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.dialects.spec.Dialect;
import dev.pipefold.internal.planner.function.Spelling;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.runner.catalog.JdbcCatalog;
import dev.pipefold.internal.runner.catalog.TrinoCatalog;
import dev.pipefold.internal.runner.value.BadValueException;
import dev.pipefold.internal.runner.value.ValueText;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Trino, which loads through INSERTs of many rows. Its driver would send a batch as one query a row. */
final class TrinoEngine extends Engine {
    /** By default a statement may have a million characters. */
    private static final int BATCH_CHARACTERS = 200_000;

    private static final Pattern PREAMBLE = Pattern.compile("^Query failed \\(#\\w+\\): (line \\d+:\\d+: )?");

    private static final Pattern DIGITS = Pattern.compile("time(?:stamp)?\\((\\d)\\)");

    private final Dialect dialect = new TrinoDialect();

    TrinoEngine() {
        super(new TrinoValues());
    }

    @Override
    public void load(Connection connection, Step.Load step, Rows rows) throws SQLException, IOException {
        List<Column> columns = step.schema().columns();
        String insert = "INSERT INTO " + dialect.naming().quote().apply(step.table()) + " VALUES ";
        int[] digits = digitsKept(connection, step);
        StringBuilder batch = new StringBuilder();
        for (List<@Nullable Object> cells = rows.next(); cells != null; cells = rows.next()) {
            StringJoiner row = new StringJoiner(", ", "ROW(", ")");
            for (int index = 0; index < cells.size(); index++) {
                refuseRounding(cells.get(index), digits[index], columns.get(index));
                row.add(literal(columns.get(index).type(), cells.get(index)));
            }
            if (batch.length() + row.length() > BATCH_CHARACTERS) {
                send(connection, batch);
            }
            batch.append(batch.isEmpty() ? insert : ", ").append(row);
        }
        send(connection, batch);
    }

    /** A connector may give a table's times fewer digits after the seconds than were asked for. */
    private int[] digitsKept(Connection connection, Step.Load step) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet none = statement.executeQuery(
                        "SELECT * FROM " + dialect.naming().quote().apply(step.table()) + " LIMIT 0")) {
            int[] digits = new int[step.columns().size()];
            for (int index = 0; index < digits.length; index++) {
                Matcher stated = DIGITS.matcher(none.getMetaData().getColumnTypeName(index + 1));
                digits[index] = stated.lookingAt() ? Integer.parseInt(stated.group(1)) : 9;
            }
            return digits;
        }
    }

    private static void refuseRounding(@Nullable Object value, int digits, Column column) {
        if (value instanceof TemporalAccessor time
                && time.isSupported(ChronoField.NANO_OF_SECOND)
                && time.get(ChronoField.NANO_OF_SECOND) % (int) Math.pow(10, 9 - digits) != 0) {
            throw new BadValueException(
                            "the connector keeps " + digits + " digits after the seconds, and would round " + value)
                    .within(column.name());
        }
    }

    private static void send(Connection connection, StringBuilder batch) throws SQLException {
        if (batch.isEmpty()) {
            return;
        }
        try (Statement statement = connection.createStatement()) {
            statement.execute(batch.toString());
        }
        batch.setLength(0);
    }

    private String literal(Type.Scalar type, @Nullable Object value) {
        if (value == null) {
            return "NULL";
        }
        if (value instanceof byte[] bytes) {
            return "X'" + HexFormat.of().formatHex(bytes) + "'";
        }
        if (type instanceof Type.Native other && other.name().equalsIgnoreCase("json")) {
            return "JSON " + dialect.stringLiteral(value.toString());
        }
        String name = ((Spelling.Sql) dialect.columnType(type)).template();
        if (name.equals("VARCHAR")) {
            return "VARCHAR " + dialect.stringLiteral(value.toString());
        }
        String text = value instanceof String given ? given : ValueText.format(type, value);
        boolean hasClock = type == Type.Simple.DATETIME || type == Type.Simple.TIMESTAMP;
        return "CAST(" + dialect.stringLiteral(hasClock ? text.replace('T', ' ').replace("Z", " UTC") : text) + " AS "
                + name + ")";
    }

    @Override
    public String reason(SQLException failure) {
        return PREAMBLE.matcher(super.reason(failure)).replaceFirst("");
    }

    @Override
    public JdbcCatalog catalog(Connection connection) {
        return new TrinoCatalog(connection);
    }

    @Override
    public Optional<List<String>> borrow(Connection connection, Dialect dialect, boolean inTransaction)
            throws SQLException {
        return Queries.zoneSetting(connection, dialect, "SELECT current_timezone()");
    }
}
