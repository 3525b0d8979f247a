package dev.pipefold.internal.planner.lower;

import dev.pipefold.internal.planner.engine.Trait;
import dev.pipefold.internal.planner.function.Conversion;
import dev.pipefold.internal.planner.function.Logic;
import dev.pipefold.internal.planner.function.NumberFunction;
import dev.pipefold.internal.planner.rel.Constants;
import dev.pipefold.internal.planner.rel.Expressions;
import dev.pipefold.internal.planner.schema.Type;
import dev.pipefold.internal.planner.schema.Types;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.calcite.rex.RexCall;
import org.apache.calcite.rex.RexNode;
import org.apache.calcite.rex.RexUtil;
import org.apache.commons.lang3.Strings;

/** Leaves out the casts that an engine makes by itself, where an operand stands beside one of the wider type. */
public record Promotions(Expressions sql) {
    /** No engine takes a longer numeral for another kind of number. */
    private static final Pattern SHORT_DECIMAL = Pattern.compile("-?[0-9.]{1,18}");

    /** An engine that makes a double by dividing the digits then still rounds only once. */
    private static final Pattern SHORT_DOUBLE = Pattern.compile("-?[0-9.]{1,15}");

    /** The operands of arithmetic, whose result shows their scales. */
    public List<RexNode> ofOperands(RexNode left, RexNode right) {
        return ofPair(left, right, false);
    }

    public List<RexNode> ofCompared(RexNode left, RexNode right) {
        return ofPair(left, right, true);
    }

    /** The values that a CASE or a COALESCE chooses among. */
    public List<RexNode> ofChoices(List<RexNode> values) {
        return values.stream().anyMatch(Promotions::leads)
                ? values.stream().map(this::numeral).toList()
                : values;
    }

    private List<RexNode> ofPair(RexNode left, RexNode right, boolean anyScale) {
        if (isImplicit(right, left, anyScale)) {
            return List.of(left, implicit(right));
        }
        if (isImplicit(left, right, anyScale)) {
            return List.of(implicit(left), right);
        }
        return ofChoices(List.of(left, right));
    }

    private static boolean leads(RexNode value) {
        return Constants.textOf(value).isEmpty()
                && !RexUtil.isNull(value)
                && !Expressions.isCallOf(value, Conversion.IMPLICIT);
    }

    private boolean isImplicit(RexNode value, RexNode other, boolean anyScale) {
        Type.Scalar type = Expressions.typeOf(value);
        if (!Expressions.isCallOf(value, Conversion.CAST, Conversion.WIDEN_INTEGER)
                || !promotes(type)
                || !Types.isInteger(
                        Expressions.typeOf(((RexCall) value).getOperands().get(0)))) {
            return false;
        }
        if (type instanceof Type.Decimal decimal) {
            return (anyScale || decimal.scale() == 0)
                    && Expressions.typeOf(other) instanceof Type.Decimal beside
                    && (leads(other) || beside.scale() > 0);
        }
        return leads(other) && Expressions.typeOf(other) == type;
    }

    private RexNode implicit(RexNode cast) {
        return sql.call(
                Conversion.IMPLICIT,
                Expressions.typeOf(cast),
                ((RexCall) cast).getOperands().get(0));
    }

    private RexNode numeral(RexNode value) {
        Type.Scalar type = Expressions.typeOf(value);
        if (!Expressions.isCallOf(value, Logic.LITERAL) || !promotes(type)) {
            return value;
        }
        String text = Constants.textOf(value).orElseThrow();
        boolean isDouble = type == Type.Simple.DOUBLE;
        return (isDouble ? SHORT_DOUBLE : SHORT_DECIMAL).matcher(text).matches()
                ? sql.call(Logic.NUMERAL, type, sql.string(isDouble ? Strings.CS.removeEnd(text, ".0") : text))
                : value;
    }

    private boolean promotes(Type.Scalar type) {
        return type instanceof Type.Decimal decimal
                ? !decimal.isBare() && !sql.engine().has(Trait.DECIMALS_NEED_CASTS)
                : type == Type.Simple.LONG
                        || (type == Type.Simple.DOUBLE && !sql.engine().has(Trait.DOUBLES_NEED_CASTS));
    }

    /** Whether one of the engine's own operators is exact for these operands. */
    public boolean hasOperator(NumberFunction plain, Type.Scalar type, RexNode... operands) {
        return !(type instanceof Type.Decimal && sql.engine().has(Trait.DECIMALS_NEED_CASTS))
                && sql.spells(plain, type, operands);
    }
}
