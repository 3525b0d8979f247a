package dev.pipefold.internal.runner.value;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes nested values as JSON, with nothing between one value and the next. */
public final class JsonEncoder implements Closeable {
    private static final JsonFactory JSON =
            new JsonFactoryBuilder().rootValueSeparator("").build();

    private final JsonGenerator json;

    public JsonEncoder(Writer output) throws IOException {
        json = JSON.createGenerator(output);
    }

    static String text(Type type, Object value) {
        StringWriter text = new StringWriter();
        try (JsonEncoder encoder = new JsonEncoder(text)) {
            encoder.write(type, value);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    public void writeLine(Type type, Object value) throws IOException {
        write(type, value);
        json.writeRaw('\n');
    }

    private void write(Type type, @Nullable Object value) throws IOException {
        if (value == null) {
            json.writeNull();
        } else if (type instanceof Type.ArrayOf array) {
            json.writeStartArray();
            for (Object element : (List<?>) value) {
                write(array.element(), element);
            }
            json.writeEndArray();
        } else if (type instanceof Type.MapOf map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                member(ValueText.format(map.key(), entry.getKey()), map.value(), entry.getValue());
            }
            json.writeEndObject();
        } else if (type instanceof Type.RecordOf record) {
            Iterator<?> values = ((List<?>) value).iterator();
            json.writeStartObject();
            for (Field field : record.fields()) {
                member(field.name(), field.type(), values.next());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> innerDimension) {
            write(new Type.ArrayOf(type, Type.Storage.ENGINE), innerDimension);
        } else if (NativeJson.isJson(type)) {
            Optional<String> wellFormed = NativeJson.written((String) value);
            if (wellFormed.isPresent()) {
                json.writeRawValue(wellFormed.get());
            } else {
                json.writeString((String) value);
            }
        } else if (value instanceof Branch branch) {
            json.writeStartObject();
            member(branch.type().tag(), branch.type(), branch.value());
            json.writeEndObject();
        } else if (value instanceof Boolean truth) {
            json.writeBoolean(truth);
        } else if (value instanceof Number number
                && type instanceof Type.Simple
                && Double.isFinite(number.doubleValue())) {
            json.writeNumber(ValueText.format(type, value));
        } else {
            json.writeString(ValueText.format(type, value));
        }
    }

    private void member(String name, Type type, @Nullable Object value) throws IOException {
        json.writeFieldName(name);
        try {
            write(type, value);
        } catch (BadValueException bad) {
            throw bad.within(name);
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }
}
