package dev.pipefold.internal.planner.source;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Message;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Column;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;
import org.jspecify.annotations.Nullable;

/** What decoding one field from tagged, JSON or native storage gathers, whichever it is. */
final class FieldDecoding {
    final Lowering stage;
    final Expressions expressions;
    final Parts parts;
    private final Text field;
    private final List<RexNode> misfits = new ArrayList<>();
    private final Map<String, RexNode> missing = new LinkedHashMap<>();

    /** One branch of a value. Its columns are null unless it is present. */
    record Branch(Type type, RexNode present, List<RexNode> columns) {}

    FieldDecoding(Lowering stage, Parts parts, Text field) {
        this.stage = stage;
        this.expressions = stage.expressions(field);
        this.parts = parts;
        this.field = field;
    }

    /** A record or a scalar is a union with one branch. */
    static List<Type> branchesOf(Type type) {
        return type instanceof Type.UnionOf union ? union.branches() : List.of(type);
    }

    /** The name that {@link Column} gives a branch. */
    static String nameOf(String name, Type type, Type branch) {
        return type instanceof Type.UnionOf ? name + Column.SEPARATOR + branch.tag() : name;
    }

    Branch scalar(Type type, String name, RexNode value) {
        RexNode named = parts.name(name, value);
        return new Branch(type, expressions.isNotNull(named), List.of(named));
    }

    /** A record, from a way to get each field's columns. */
    Branch record(Type.RecordOf type, String name, RexNode present, BiFunction<Field, String, List<RexNode>> decode) {
        List<RexNode> columns = new ArrayList<>();
        for (Field member : type.fields()) {
            String memberName = name + Column.SEPARATOR + member.name();
            List<RexNode> decoded = decode.apply(member, memberName);
            require(member, memberName, present, decoded.get(0));
            columns.addAll(decoded);
        }
        return new Branch(type, present, columns);
    }

    /** The tag of the first branch that is present. */
    RexNode tag(String name, List<Branch> branches) {
        return parts.name(
                name + Column.SEPARATOR + "tag",
                expressions.choose(
                        Type.Simple.STRING,
                        branches.stream()
                                .map(branch -> new Expressions.When(
                                        branch.present(),
                                        expressions.string(branch.type().tag())))
                                .toList(),
                        null));
    }

    /** The columns of a value, of whose branches at most one is present. */
    List<RexNode> columns(Type type, String name, List<Branch> branches) {
        Stream<RexNode> values = branches.stream().flatMap(branch -> branch.columns().stream());
        return type instanceof Type.Scalar
                ? values.toList()
                : Stream.concat(Stream.of(tag(name, branches)), values).toList();
    }

    /** Rejects the rows for which a condition is true. */
    void misfit(RexNode condition) {
        misfits.add(condition);
    }

    void require(Field member, String name, RexNode present, RexNode value) {
        if (!member.nullable()) {
            missing.put(name, expressions.and(present, expressions.isNull(value)));
        }
    }

    /** Reports a branch that cannot be decoded, and gives a stand-in. */
    Branch refuse(Type branch, String reason, @Nullable String hint) {
        stage.error(field.span(), "cannot decode field '" + field + "': " + reason, hint);
        return new Branch(
                branch,
                expressions.bool(false),
                Column.ofBranch("", branch).stream()
                        .map(column -> expressions.typedNull(column.type()))
                        .toList());
    }

    /** The rule that rejects a row, if any can be. Its message goes on with what is stored. */
    List<Violation> rejections(UnaryOperator<Message> stored) {
        if (misfits.isEmpty()) {
            return List.of();
        }
        Message message = stage.message().text("has a value in field '" + field + "' that fits no declared branch: ");
        return List.of(new Violation(
                isRejected(true), isRejected(false), stored.apply(message).build()));
    }

    /** Nulls in {@code not null} fields. A rejected value is not missing as well. */
    List<Violation> missingValues() {
        return missing.entrySet().stream()
                .map(entry -> ColumnsDecoder.missingValue(
                        stage, entry.getKey(), expressions.and(isRejected(false), entry.getValue())))
                .toList();
    }

    private RexNode isRejected(boolean rejected) {
        if (misfits.isEmpty()) {
            return expressions.bool(!rejected);
        }
        RexNode flag = expressions.choose(
                Type.Simple.INT,
                List.of(new Expressions.When(expressions.or(misfits), expressions.integer(1))),
                expressions.integer(0));
        return expressions.equal(parts.name(field + "_rejected", flag), expressions.integer(rejected ? 1 : 0));
    }
}
