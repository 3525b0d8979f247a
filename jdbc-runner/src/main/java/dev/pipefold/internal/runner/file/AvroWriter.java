package dev.pipefold.internal.runner.file;

import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.runner.value.BadValueException;
import dev.pipefold.internal.runner.value.Branch;
import dev.pipefold.internal.runner.value.ValueText;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.avro.Schema;
import org.apache.avro.file.CodecFactory;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.generic.GenericData;
import org.apache.avro.generic.GenericDatumWriter;
import org.jspecify.annotations.Nullable;

/** Writes an Avro container file, with the one codec that every reader has. */
final class AvroWriter implements RowWriter {
    private final Type.RecordOf rowType;
    private final Schema rowSchema;
    private final DataFileWriter<Object> file = new DataFileWriter<>(new GenericDatumWriter<>());

    AvroWriter(OutputStream bytes, dev.pipefold.internal.planner.schema.Schema schema) throws IOException {
        rowType = new Type.RecordOf(schema.recordName(), schema.fields());
        rowSchema = AvroTypes.of(rowType);
        file.setCodec(CodecFactory.deflateCodec(CodecFactory.DEFAULT_DEFLATE_LEVEL))
                .create(rowSchema, bytes);
    }

    @Override
    public void write(List<@Nullable Object> row) throws IOException {
        file.append(record(rowType, rowSchema, row));
    }

    private static GenericData.Record record(Type.RecordOf type, Schema schema, List<?> values) {
        GenericData.Record record = new GenericData.Record(schema);
        for (int index = 0; index < values.size(); index++) {
            Field field = type.fields().get(index);
            try {
                if (values.get(index) == null && !field.nullable()) {
                    throw new BadValueException("it is null, but is declared not null");
                }
                record.put(
                        index, datum(field.type(), schema.getFields().get(index).schema(), values.get(index)));
            } catch (BadValueException bad) {
                throw bad.within(field.name());
            }
        }
        return record;
    }

    private static @Nullable Object datum(Type type, Schema schema, @Nullable Object value) {
        if (value == null) {
            return null;
        }
        if (value instanceof Branch branch) {
            return datum(branch.type(), schema, branch.value());
        }
        if (type instanceof Type.RecordOf record) {
            return record(record, branch(schema, type), (List<?>) value);
        }
        if (type instanceof Type.ArrayOf array) {
            List<@Nullable Object> items = new ArrayList<>();
            ((List<?>) value)
                    .forEach(item -> items.add(
                            datum(array.element(), branch(schema, type).getElementType(), item)));
            return items;
        }
        if (type instanceof Type.MapOf map) {
            Map<String, @Nullable Object> items = new LinkedHashMap<>();
            ((Map<?, ?>) value)
                    .forEach((key, item) -> items.put(
                            ValueText.format(map.key(), key),
                            datum(map.value(), branch(schema, type).getValueType(), item)));
            return items;
        }
        return scalar(type, value);
    }

    private static Schema branch(Schema schema, Type type) {
        return schema.isUnion() ? schema.getTypes().get(schema.getIndexNamed(type.tag())) : schema;
    }

    private static Object scalar(Type type, Object value) {
        if (value instanceof List) {
            throw new BadValueException("the array has more dimensions than its type")
                    .advising("write it to JSON Lines, or flatten it in a query");
        }
        if (type instanceof Type.Decimal decimal && !decimal.isBare()) {
            return ByteBuffer.wrap(
                    ValueText.fit(decimal, (BigDecimal) value).unscaledValue().toByteArray());
        }
        if (!(type instanceof Type.Simple simple)) {
            return ValueText.format(type, value);
        }
        return switch (simple) {
            case BOOLEAN, INT, LONG, FLOAT, DOUBLE -> value;
            case STRING -> ValueText.format(type, value);
            case BYTES -> ByteBuffer.wrap((byte[]) value);
            case DATE -> Integer.valueOf((int) ((LocalDate) ValueText.checkedTime(value)).toEpochDay());
            case TIME ->
                Long.valueOf(ChronoUnit.MICROS.between(LocalTime.MIDNIGHT, (LocalTime) ValueText.checkedTime(value)));
            case TIMESTAMP -> microseconds((Instant) ValueText.checkedTime(value));
            case DATETIME -> microseconds(((LocalDateTime) ValueText.checkedTime(value)).toInstant(ZoneOffset.UTC));
        };
    }

    private static Long microseconds(Instant instant) {
        return instant.getEpochSecond() * 1_000_000 + instant.getNano() / 1_000;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
