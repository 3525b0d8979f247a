package dev.pipefold.internal.runner.engine;

import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.runner.value.BadValueException;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a query that {@link DuckDbTimes} has rewritten. */
final class DuckDbValues extends ResultValues {
    private static final DateTimeFormatter OFFSET =
            new DateTimeFormatterBuilder().appendOffset("+HH:mm:ss", "+00").toFormatter(Locale.ROOT);

    @Override
    @Nullable
    Object read(ResultSet row, int index, Type type) throws SQLException {
        if (type instanceof Type.Native && row.getObject(index) instanceof OffsetTime time) {
            // The driver's text leaves out seconds that are zero, unlike the engine's.
            return time.format(DateTimeFormatter.ISO_LOCAL_TIME) + time.format(OFFSET);
        }
        if (type == Type.Simple.TIMESTAMP) {
            LocalDateTime utc = withinYears(row, index, row.getObject(index, LocalDateTime.class));
            return utc == null ? null : utc.toInstant(ZoneOffset.UTC);
        }
        // Asked for a LocalDate by name, the driver skips ten days of 1582.
        return type == Type.Simple.DATE
                ? withinYears(
                        row,
                        index,
                        row.getObject(index) instanceof LocalDate day
                                ? day
                                : (LocalDate) convert(row.getObject(index), type))
                : super.read(row, index, type);
    }

    /** The infinities are the ends of each type's range. */
    @Override
    String asStored(ResultSet row, int index, TemporalAccessor day) {
        int year = day.get(ChronoField.YEAR);
        boolean infinite = day instanceof LocalDate date
                ? Math.abs(date.toEpochDay()) == Integer.MAX_VALUE
                : year == 294_247 || year == -290_308;
        return infinite ? (year < 0 ? "-infinity" : "infinity") : day.toString().replace("+", "");
    }

    @Override
    @Nullable
    Object convert(@Nullable Object value, Type type) throws SQLException {
        if (type instanceof Type.RecordOf record && value instanceof DuckDBStruct struct) {
            return record(struct.getMap(), record);
        }
        return super.convert(value, type);
    }

    /** An array's result set cannot give java.time's classes by name. */
    @Override
    List<@Nullable Object> array(Array array, Type element) throws SQLException {
        List<@Nullable Object> elements = new ArrayList<>();
        for (Object value : (Object[]) array.getArray()) {
            elements.add(convert(value, element));
        }
        return elements;
    }

    private List<@Nullable Object> record(Map<String, Object> members, Type.RecordOf type) throws SQLException {
        List<@Nullable Object> values = new ArrayList<>();
        for (Field field : type.fields()) {
            if (!members.containsKey(field.name())) {
                throw new BadValueException("the struct has no field '" + field.name() + "'");
            }
            values.add(convert(members.get(field.name()), field.type()));
        }
        return values;
    }
}
