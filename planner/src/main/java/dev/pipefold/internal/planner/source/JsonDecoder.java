package dev.pipefold.internal.planner.source;

import dev.pipefold.internal.planner.function.JsonFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.calcite.rex.RexNode;

/** Decodes JSON: Avro's form, in which a key names the branch, or a variant, whose own type picks it. */
final class JsonDecoder {
    /** A float holds every whole number up to this. */
    private static final long FLOAT_WHOLE_LIMIT = 1 << 24;

    /** The order in which a variant's branches get their turn. The others follow, as they were declared. */
    private static final List<String> NARROWEST_FIRST = List.of("string", "int", "long", "decimal", "float", "double");

    private final FieldDecoding decoding;
    private final Expressions expressions;
    private final boolean variant;

    JsonDecoder(FieldDecoding decoding, boolean variant) {
        this.decoding = decoding;
        this.expressions = decoding.expressions;
        this.variant = variant;
    }

    /** A field's columns, from a stored column of any type. */
    List<RexNode> decode(Field field, RexNode stored) {
        return decode(field, field.name(), parse(field.name(), stored));
    }

    /** Rejects what is not well-formed. */
    JsonScalar parse(String name, RexNode stored) {
        JsonScalar value = new JsonScalar(
                decoding, name, expressions.call(JsonFunction.JSON_IF_VALID, Type.Simple.STRING, stored));
        decoding.misfit(expressions.and(expressions.isNotNull(stored), expressions.isNull(value.json())));
        return value;
    }

    /** A value that must be of one branch, or null. */
    FieldDecoding.Branch expect(Type type, String name, JsonScalar value) {
        FieldDecoding.Branch branch = attempt(type, name, value);
        RexNode absent = type instanceof Type.RecordOf
                ? expressions.not(branch.present())
                : expressions.isNull(branch.columns().get(0));
        decoding.misfit(expressions.and(value.hasValue(), absent));
        return branch;
    }

    List<RexNode> decode(Field field, String name, JsonScalar value) {
        if (field.type() instanceof Type.UnionOf union) {
            return variant ? route(union, name, value) : unwrap(union, name, value);
        }
        JsonScalar bare = mayBeWrapped(field)
                ? new JsonScalar(
                        decoding, name + "_value", expressions.coalesce(wrapped(value, field.type()), value.json()))
                : value;
        return decoding.columns(field.type(), name, List.of(expect(field.type(), name, bare)));
    }

    /** Avro wraps a nullable value as it does any union's, and our own files do not. */
    private boolean mayBeWrapped(Field field) {
        boolean ambiguous = field.type() instanceof Type.MapOf
                || (field.type() instanceof Type.RecordOf record
                        && record.fields().stream()
                                .anyMatch(member -> member.name().equals(record.name())));
        return !variant && !ambiguous && (field.nullable() || field.type() instanceof Type.RecordOf);
    }

    private List<RexNode> unwrap(Type.UnionOf union, String name, JsonScalar value) {
        List<FieldDecoding.Branch> branches = new ArrayList<>();
        List<RexNode> namesNone = new ArrayList<>(List.of(value.hasValue()));
        for (Type type : union.branches()) {
            String branchName = FieldDecoding.nameOf(name, union, type);
            JsonScalar inner = new JsonScalar(decoding, branchName, wrapped(value, type));
            branches.add(expect(type, branchName, inner));
            namesNone.add(expressions.isNull(inner.json()));
        }
        decoding.misfit(expressions.and(namesNone));
        return decoding.columns(union, name, branches);
    }

    private RexNode wrapped(JsonScalar value, Type type) {
        return expressions.when(
                expressions.test(
                        JsonFunction.JSON_HAS_ONLY, Type.Simple.STRING, value.json(), expressions.string(type.tag())),
                member(value, type.tag()));
    }

    private List<RexNode> route(Type.UnionOf union, String name, JsonScalar value) {
        if (union.branches().stream()
                        .filter(type -> type instanceof Type.RecordOf || type instanceof Type.MapOf)
                        .count()
                > 1) {
            decoding.refuse(
                    union,
                    "a variant does not say which of several records or maps an object is",
                    "The encodings 'json', 'tagged' and 'columns' name the branch.");
        }
        List<FieldDecoding.Branch> candidates = new ArrayList<>();
        for (Type type : union.branches()) {
            String branchName = FieldDecoding.nameOf(name, union, type);
            candidates.add(
                    type == Type.Simple.FLOAT && union.branches().contains(Type.Simple.DOUBLE)
                            ? decoding.scalar(
                                    type,
                                    branchName,
                                    value.integer(-FLOAT_WHOLE_LIMIT, FLOAT_WHOLE_LIMIT, Type.Simple.FLOAT))
                            : attempt(type, branchName, value));
        }
        RexNode tag = decoding.tag(
                name,
                candidates.stream()
                        .sorted(Comparator.comparingInt(JsonDecoder::turn))
                        .toList());
        decoding.misfit(expressions.and(value.hasValue(), expressions.isNull(tag)));
        List<RexNode> columns = new ArrayList<>(List.of(tag));
        for (FieldDecoding.Branch branch : candidates) {
            RexNode chosen =
                    expressions.equal(tag, expressions.string(branch.type().tag()));
            branch.columns()
                    .forEach(column -> columns.add(
                            branch.type() instanceof Type.RecordOf ? column : expressions.when(chosen, column)));
        }
        return columns;
    }

    private static int turn(FieldDecoding.Branch branch) {
        int turn = NARROWEST_FIRST.indexOf(branch.type().tag());
        return turn < 0 ? NARROWEST_FIRST.size() : turn;
    }

    private FieldDecoding.Branch attempt(Type type, String name, JsonScalar value) {
        if (type instanceof Type.RecordOf record) {
            return decoding.record(
                    record,
                    name,
                    value.is("object"),
                    (field, fieldName) ->
                            decode(field, fieldName, new JsonScalar(decoding, fieldName, member(value, field.name()))));
        }
        return type instanceof Type.Native
                ? decoding.refuse(
                        type,
                        "text does not convert to " + type,
                        "Declare it as string, or use the encoding 'columns'.")
                : decoding.scalar(type, name, value.as((Type.Scalar) type));
    }

    private RexNode member(JsonScalar value, String key) {
        return expressions.call(JsonFunction.JSON_MEMBER, Type.Simple.STRING, value.json(), expressions.string(key));
    }
}
