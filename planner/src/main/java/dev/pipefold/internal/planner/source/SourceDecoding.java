package dev.pipefold.internal.planner.source;

import static java.util.Objects.requireNonNull;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.Source;
import dev.pipefold.internal.planner.endpoint.UnionEncoding;
import dev.pipefold.internal.planner.engine.CatalogColumn;
import dev.pipefold.internal.planner.engine.CatalogTable;
import dev.pipefold.internal.planner.function.JsonFunction;
import dev.pipefold.internal.planner.lower.Concern;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Message;
import dev.pipefold.internal.planner.lower.Ports;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.StoredColumns;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.problem.Suggestions;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Schema;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexInputRef;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.tools.RelBuilder;
import org.jspecify.annotations.Nullable;

/** Says which stored columns a source's fields need, and decodes the fields from them. */
final class SourceDecoding {
    /** A JSON, VARIANT or text column, which is read as it is. */
    private static final Type.Native ANY_JSON = new Type.Native("json");

    private final Lowering stage;
    private final Source source;
    private final Schema schema;
    private final @Nullable CatalogTable table;
    private final Map<String, UnionEncoding> encodings = new HashMap<>();

    /** The columns that hold a whole encoded value. The error port shows them as text. */
    private final Set<String> wholeValues = new HashSet<>();

    private final List<Violation> rejections = new ArrayList<>();
    private final List<Violation> missingValues = new ArrayList<>();

    SourceDecoding(Lowering stage, Source source, Schema declared, @Nullable CatalogTable table) {
        this.stage = stage;
        this.source = source;
        this.table = table;
        for (Field field : declared.fields()) {
            CatalogColumn real = field.type() instanceof Type.Scalar ? null : inCatalog(field.name());
            if (real != null && !real.members().isEmpty()) {
                encodings.put(
                        field.name(),
                        UnionEncoding.of(new Text(field.name(), source.name().span()), UnionEncoding.Kind.NATIVE));
            }
        }
        for (UnionEncoding encoding : source.unions()) {
            Text field = encoding.field();
            encodings.put(field.value(), encoding);
            if (declared.field(field.value()).isEmpty()) {
                stage.error(
                        field.span(),
                        "has no field '" + field + "' in its schema",
                        Suggestions.hint(field.value(), "fields", declared.names()));
            } else if (source.schema() == null && encoding.kind() != UnionEncoding.Kind.NATIVE) {
                stage.error(
                        field.span(),
                        "needs a schema that lists the branches of '" + field + "'",
                        "For example: schema: {" + field + ": [long, string, \"null\"]}");
            }
        }
        this.schema = declared.withFields(declared.fields().stream()
                .map(field -> isText(field) ? Types.asJsonText(field) : field)
                .toList());
    }

    /** The columns to read. Reports what cannot be read. */
    List<Column> storedColumns() {
        List<Column> usual = schema.fields().stream()
                .filter(field -> !encodings.containsKey(field.name()))
                .flatMap(field -> Column.of(field).stream())
                .toList();
        if (!StoredColumns.areDistinct(stage, source.name().span(), usual)) {
            return List.of();
        }
        Map<String, Column> wanted = new LinkedHashMap<>();
        for (Field field : schema.fields()) {
            for (Column column : storedColumns(field)) {
                Column earlier = wanted.putIfAbsent(column.name(), column);
                if (earlier != null && !earlier.type().equals(column.type())) {
                    stage.error(
                            source.name().span(),
                            "reads column '" + column.name() + "' both as " + earlier.type() + " and as "
                                    + column.type(),
                            "Read it once, or under a second name from a query.");
                }
            }
        }
        return List.copyOf(wanted.values());
    }

    /** Gives the source its ports. */
    void decode(StoredRows stored) {
        Relation rows = stored.relation();
        Parts parts = new Parts(stage, rows.piece());
        List<RexNode> columns = new ArrayList<>();
        for (Field field : schema.fields()) {
            UnionEncoding encoding = encodings.get(field.name());
            columns.addAll(
                    encoding == null
                            ? fromColumns(
                                    stored.neverNull().contains(field.name()) ? field.withNullable(true) : field,
                                    rows::first)
                            : decode(field, encoding, rows, new FieldDecoding(stage, parts, encoding.field())));
        }
        if (stage.hasFailed()) {
            return;
        }
        List<Field> undecoded = new ArrayList<>();
        List<RexNode> shown = new ArrayList<>();
        for (Field column : rows.schema().fields()) {
            boolean whole = wholeValues.contains(column.name());
            RexNode value = rows.first(column.name());
            undecoded.add(whole ? column.withType(Type.Simple.STRING) : column);
            shown.add(whole ? stage.expressions().call(JsonFunction.JSON_TEXT, Type.Simple.STRING, value) : value);
        }
        Relation parted = new Relation(rows.schema().withFields(undecoded), parts.finish(shown));
        RelBuilder accepted = stage.reject(parted, rejections);
        stage.failIfAny(parted.piece(), missingValues);
        if (!rejections.isEmpty()) {
            stage.note(
                    Concern.Kind.REJECTS_ROWS,
                    "rejects a row whose stored union or record fits no declared branch",
                    new Concern.Rows(
                            parted::piece,
                            expressions -> expressions.or(
                                    rejections.stream().map(Violation::holds).toList())));
        }
        boolean decodes =
                !encodings.isEmpty() || columns.size() > schema.fields().size();
        stage.output(Ports.MAIN, stage.select(decodes ? "decoded" : "", accepted, schema, columns));
    }

    private List<Column> storedColumns(Field field) {
        UnionEncoding encoding = encodings.get(field.name());
        if (encoding == null) {
            return Column.of(field);
        }
        return switch (encoding.kind()) {
            case COLUMNS -> {
                ColumnNames names = new ColumnNames(field, encoding);
                names.check(stage);
                yield names.stored();
            }
            case TAGGED ->
                Stream.of(requireNonNull(encoding.tag()), encoding.column())
                        .map(name -> new Column(name, Type.Simple.STRING, true))
                        .toList();
            case JSON, VARIANT, NATIVE -> {
                wholeValues.add(encoding.column());
                CatalogColumn real = inCatalog(encoding.column());
                Type.Native assumed = isText(field) ? ANY_JSON : NativeDecoder.WHOLE;
                yield List.of(new Column(
                        encoding.column(), real == null ? assumed : new Type.Native(real.declaredType()), true));
            }
        };
    }

    private List<RexNode> decode(Field field, UnionEncoding encoding, Relation rows, FieldDecoding decoding) {
        if (encoding.kind() == UnionEncoding.Kind.COLUMNS) {
            ColumnNames names = new ColumnNames(field, encoding);
            List<RexNode> columns = fromColumns(names.field(), names.over(rows, decoding));
            return field.type() instanceof Type.Scalar ? columns.subList(1, columns.size()) : columns;
        }
        Expressions expressions = decoding.expressions;
        RexNode value = rows.first(encoding.column());
        List<RexNode> columns;
        UnaryOperator<Message> shown;
        if (encoding.kind() == UnionEncoding.Kind.TAGGED) {
            RexNode tag = rows.first(requireNonNull(encoding.tag()));
            RexNode none = expressions.string("");
            columns = TaggedDecoder.decode(decoding, field, tag, value);
            shown = message -> message.text("its tag is ")
                    .value(expressions.coalesce(tag, none))
                    .text(" and its value ")
                    .value(expressions.coalesce(value, none));
        } else {
            columns = encoding.kind() == UnionEncoding.Kind.NATIVE
                    ? new NativeDecoder(decoding, encoding)
                            .decode(field.type(), field.name(), value, inCatalog(encoding.column()))
                    : new JsonDecoder(decoding, encoding.kind() == UnionEncoding.Kind.VARIANT).decode(field, value);
            // Messages are computed after the parts, where this column has become its text.
            RexNode text = new RexInputRef(
                    ((RexInputRef) value).getIndex(),
                    stage.environment().workspace().types().of(Type.Simple.STRING));
            shown = message -> message.value(text);
        }
        decoding.require(field, field.name(), expressions.bool(true), columns.get(0));
        rejections.addAll(decoding.rejections(shown));
        missingValues.addAll(decoding.missingValues());
        return columns;
    }

    private List<RexNode> fromColumns(Field field, Function<String, RexNode> stored) {
        ColumnsDecoder decoder = new ColumnsDecoder(stage, stored);
        decoder.decode(field);
        rejections.addAll(decoder.rejections());
        missingValues.addAll(decoder.missingValues());
        return decoder.columns();
    }

    private boolean isText(Field field) {
        UnionEncoding encoding = encodings.get(field.name());
        return encoding != null
                && encoding.kind() != UnionEncoding.Kind.COLUMNS
                && encoding.kind() != UnionEncoding.Kind.NATIVE;
    }

    private @Nullable CatalogColumn inCatalog(String column) {
        List<CatalogColumn> matches = table == null ? List.of() : table.columnsNamed(column);
        return matches.size() == 1 ? matches.get(0) : null;
    }
}
