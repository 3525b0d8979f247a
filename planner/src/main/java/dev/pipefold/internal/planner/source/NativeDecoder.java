package dev.pipefold.internal.planner.source;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.UnionEncoding;
import dev.pipefold.internal.planner.engine.CatalogColumn;
import dev.pipefold.internal.planner.function.JsonFunction;
import dev.pipefold.internal.planner.function.TextFunction;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** Decodes an engine's own unions and records. A catalog tells which member holds a branch; without one, the source does. */
final class NativeDecoder {
    /** The type of a union or a record that is only taken apart. */
    static final Type.Native WHOLE = new Type.Native("nested");

    private final FieldDecoding decoding;
    private final Expressions expressions;
    private final UnionEncoding encoding;

    NativeDecoder(FieldDecoding decoding, UnionEncoding encoding) {
        this.decoding = decoding;
        this.expressions = decoding.expressions;
        this.encoding = encoding;
    }

    List<RexNode> decode(Type type, String name, RexNode stored, @Nullable CatalogColumn real) {
        if (real != null
                && !(type instanceof Type.UnionOf
                        ? real.type() instanceof Type.UnionOf
                        : type instanceof Type.RecordOf && real.type() instanceof Type.RecordOf)) {
            return decoding.columns(type, name, List.of(mismatch(type, real)));
        }
        if (type instanceof Type.RecordOf record) {
            return decoding.columns(type, name, List.of(record(record, name, stored, real)));
        }
        List<FieldDecoding.Branch> branches = new ArrayList<>();
        List<String> members = new ArrayList<>();
        for (Type branch : FieldDecoding.branchesOf(type)) {
            String branchName = FieldDecoding.nameOf(name, type, branch);
            Text given = encoding.names()
                    .get(branchName.substring(Math.min(
                            branchName.length(), encoding.field().value().length() + Column.SEPARATOR.length())));
            CatalogColumn member =
                    real == null ? null : given == null ? memberFor(branch, real) : named(given.value(), real);
            if (real != null && member == null) {
                branches.add(lacks(branch, "for branch '" + branch.tag() + "'", real));
                continue;
            }
            String memberName = member != null ? member.name() : given != null ? given.value() : branch.tag();
            members.add(memberName.toLowerCase(Locale.ROOT));
            branches.add(branch(branch, branchName, stored, memberName, member));
        }
        RexNode tag = decoding.parts.name(
                name + "_member", expressions.call(JsonFunction.UNION_TAG, Type.Simple.STRING, stored));
        if (!members.isEmpty()
                && (real == null || real.members().size() > Set.copyOf(members).size())) {
            decoding.misfit(expressions.not(expressions.in(
                    expressions.call(TextFunction.ASCII_LOWER, Type.Simple.STRING, tag),
                    members.stream().map(expressions::string).toList())));
        }
        return decoding.columns(type, name, branches);
    }

    private FieldDecoding.Branch branch(
            Type type, String name, RexNode whole, String member, @Nullable CatalogColumn real) {
        if (type instanceof Type.RecordOf record) {
            return real == null || real.type() instanceof Type.RecordOf
                    ? record(record, name, member(whole, member, WHOLE), real)
                    : mismatch(type, real);
        }
        Type.Scalar scalar = (Type.Scalar) type;
        if (real != null && !Widening.holds(scalar, real)) {
            return mismatch(type, real);
        }
        return decoding.scalar(type, name, member(whole, member, scalar));
    }

    private FieldDecoding.Branch record(Type.RecordOf type, String name, RexNode stored, @Nullable CatalogColumn real) {
        RexNode marker = decoding.parts.name(
                name + Column.SEPARATOR + "tag",
                expressions.when(expressions.isNotNull(stored), expressions.string(type.name())));
        return decoding.record(type, name, expressions.isNotNull(marker), (field, fieldName) -> {
            CatalogColumn member = real == null ? null : named(field.name(), real);
            if (real != null && member == null) {
                return decoding.columns(
                        field.type(), fieldName, List.of(lacks(field.type(), "'" + field.name() + "'", real)));
            }
            return field.type() instanceof Type.Scalar
                    ? branch(field.type(), fieldName, stored, field.name(), member)
                            .columns()
                    : decode(field.type(), fieldName, member(stored, field.name(), WHOLE), member);
        });
    }

    private RexNode member(RexNode whole, String name, Type.Scalar type) {
        return expressions.call(JsonFunction.MEMBER, type, whole, expressions.string(name));
    }

    private static @Nullable CatalogColumn named(String name, CatalogColumn whole) {
        return only(whole, member -> member.name().equalsIgnoreCase(name));
    }

    private static @Nullable CatalogColumn memberFor(Type branch, CatalogColumn union) {
        CatalogColumn ofType = only(union, member -> member.type().tag().equalsIgnoreCase(branch.tag()));
        if (ofType != null) {
            return ofType;
        }
        return branch instanceof Type.RecordOf
                ? only(union, member -> member.type() instanceof Type.RecordOf)
                : named(branch.tag(), union);
    }

    private static @Nullable CatalogColumn only(CatalogColumn whole, Predicate<CatalogColumn> test) {
        List<CatalogColumn> found = whole.members().stream().filter(test).toList();
        return found.size() == 1 ? found.get(0) : null;
    }

    private FieldDecoding.Branch lacks(Type type, String member, CatalogColumn real) {
        return decoding.refuse(
                type,
                real.declaredType() + " has no member " + member,
                "Leave it out of the schema, or name a branch's member under 'members'.");
    }

    private FieldDecoding.Branch mismatch(Type type, CatalogColumn real) {
        return decoding.refuse(
                type,
                "'" + real.name() + "' is " + real.declaredType() + ", which is no " + type,
                "The encodings 'columns', 'tagged', 'json' and 'variant' read other columns.");
    }
}
