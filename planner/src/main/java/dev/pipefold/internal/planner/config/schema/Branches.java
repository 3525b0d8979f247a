package dev.pipefold.internal.planner.config.schema;

import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Collects a union's branches. With one branch beside null, the result is a plain nullable field. */
final class Branches {
    private final Map<String, Type> byTag = new LinkedHashMap<>();
    private final Problems problems;
    private boolean nullable;
    private boolean holdsEnum;
    private boolean broken;

    private Branches(Problems problems) {
        this.problems = problems;
    }

    /** Reads a list of branches. {@code branch} gives a field of one branch's type, or reports why it cannot. */
    static Optional<Field> read(
            String name, Value.Sequence union, Function<Value, Optional<Field>> branch, Problems problems) {
        Branches branches = new Branches(problems);
        for (Value item : union.items()) {
            if (isNull(item)) {
                branches.nullable = true;
            } else if (item instanceof Value.Sequence) {
                branches.refuse(item.span(), "a union cannot be a branch of a union");
            } else {
                branch.apply(item)
                        .ifPresentOrElse(field -> branches.add(field, item.span()), () -> branches.broken = true);
            }
        }
        return branches.toField(name, union.span());
    }

    static boolean isNull(Value type) {
        if (type instanceof Value.Mapping mapping) {
            return mapping.get("type").filter(Branches::isNull).isPresent();
        }
        return type instanceof Value.Scalar scalar
                && (scalar.kind() != Value.Scalar.Kind.TEXT
                        || scalar.text().value().equalsIgnoreCase("null"));
    }

    private void add(Field branch, Span span) {
        holdsEnum |= branch.holdsEnum();
        if (byTag.putIfAbsent(branch.type().tag(), branch.type()) != null) {
            refuse(
                    span,
                    "the union of field '" + branch.name() + "' has two branches named '"
                            + branch.type().tag() + "'");
        }
    }

    private void refuse(Span span, String message) {
        problems.error(span, message);
        broken = true;
    }

    private Optional<Field> toField(String name, Span span) {
        if (byTag.isEmpty() && !broken) {
            refuse(span, "field '" + name + "' needs a type other than null");
        }
        if (broken) {
            return Optional.empty();
        }
        List<Type> types = List.copyOf(byTag.values());
        return Optional.of(
                new Field(name, types.size() == 1 ? types.get(0) : new Type.UnionOf(types), nullable, holdsEnum));
    }
}
