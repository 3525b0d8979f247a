package dev.pipefold.internal.planner.operator.wrangler;

import dev.pipefold.internal.planner.expression.syntax.InvalidExpressionException;
import dev.pipefold.internal.planner.operator.wrangler.Formula.Kind;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.jexl3.JexlException;
import org.apache.commons.jexl3.JexlFeatures;
import org.apache.commons.jexl3.JexlInfo;
import org.apache.commons.jexl3.parser.ASTArrayLiteral;
import org.apache.commons.jexl3.parser.ASTIdentifier;
import org.apache.commons.jexl3.parser.ASTIdentifierAccess;
import org.apache.commons.jexl3.parser.ASTMethodNode;
import org.apache.commons.jexl3.parser.ASTNumberLiteral;
import org.apache.commons.jexl3.parser.ASTStringLiteral;
import org.apache.commons.jexl3.parser.JexlNode;
import org.apache.commons.jexl3.parser.Parser;

/** Reads an expression in JEXL, over the columns that a function finds by name. */
record Jexl(Function<String, Formula> columns) {
    private static final int LONGEST = 4000;
    private static final int DEEPEST = 40;

    Formula read(String text) {
        if (text.length() > LONGEST || nesting(text) > DEEPEST / 2) {
            throw tooLarge();
        }
        try {
            JexlNode script = new Parser(";").parse(new JexlInfo("", 1, 1), new JexlFeatures(), text, null);
            if (script.jjtGetNumChildren() != 1) {
                throw Formula.invalid("needs one expression", null);
            }
            return value(script.jjtGetChild(0), 0);
        } catch (JexlException malformed) {
            throw Formula.invalid("cannot read the JEXL near '" + malformed.getDetail() + "'", null);
        }
    }

    private static int nesting(String text) {
        int open = 0;
        int most = 0;
        for (int i = 0; i < text.length(); i++) {
            open += "([{".indexOf(text.charAt(i)) >= 0 ? 1 : ")]}".indexOf(text.charAt(i)) >= 0 ? -1 : 0;
            most = Math.max(most, open);
        }
        return most;
    }

    private static InvalidExpressionException tooLarge() {
        return Formula.invalid(
                "has an expression of more than %d characters, %d levels or %d brackets within one another"
                        .formatted(LONGEST, DEEPEST, DEEPEST / 2),
                "Compute its parts as columns.");
    }

    private Formula value(JexlNode node, int depth) {
        if (depth > DEEPEST) {
            throw tooLarge();
        }
        if (node instanceof ASTIdentifier name) {
            return columns.apply(name.getName());
        }
        if (node instanceof ASTStringLiteral string) {
            return Formula.text(string.getLiteral());
        }
        if (node instanceof ASTNumberLiteral number) {
            return number(number.getLiteral());
        }
        IntFunction<Formula> operand = index -> value(node.jjtGetChild(index), depth + 1);
        Function<BinaryOperator<Formula>, Formula> folded =
                join -> values(node, depth).stream().reduce(join).orElseThrow();
        Function<String, Formula> arithmetic = sign -> folded.apply((a, b) -> JexlOperators.arithmetic(sign, a, b));
        Function<String, Formula> compared = sign -> folded.apply((a, b) -> JexlOperators.compare(sign, a, b));
        String form = node.getClass().getSimpleName().replaceAll("^AST|Node$", "");
        return switch (form) {
            case "NullLiteral" -> Formula.NULL;
            case "True", "False" -> Formula.of(Kind.BOOLEAN, form);
            case "ReferenceExpression" -> operand.apply(0);
            case "Add" -> arithmetic.apply("+");
            case "Sub" -> arithmetic.apply("-");
            case "Mul" -> arithmetic.apply("*");
            case "Div" -> arithmetic.apply("/");
            case "Mod" -> arithmetic.apply("%");
            case "UnaryMinus" -> JexlOperators.negated(operand.apply(0));
            case "EQ" -> compared.apply("=");
            case "NE" -> JexlOperators.not(compared.apply("="));
            case "LT" -> compared.apply("<");
            case "LE" -> compared.apply("<=");
            case "GT" -> compared.apply(">");
            case "GE" -> compared.apply(">=");
            case "And" -> folded.apply((a, b) -> JexlOperators.logical("AND", a, b));
            case "Or" -> folded.apply((a, b) -> JexlOperators.logical("OR", a, b));
            case "Not" -> JexlOperators.not(operand.apply(0));
            case "Ternary" ->
                JexlOperators.choice(
                        operand.apply(0),
                        operand.apply(node.jjtGetNumChildren() - 2),
                        operand.apply(node.jjtGetNumChildren() - 1));
            case "EmptyFunction" -> JexlOperators.isEmpty(operand.apply(0));
            case "ER" -> matches(operand.apply(0), node.jjtGetChild(1), depth);
            case "NR" -> JexlOperators.not(matches(operand.apply(0), node.jjtGetChild(1), depth));
            case "SW" -> JexlFunctions.call("string:startsWith", values(node, depth));
            case "EW" -> JexlFunctions.call("string:endsWith", values(node, depth));
            case "NSW" -> JexlOperators.not(JexlFunctions.call("string:startsWith", values(node, depth)));
            case "NEW" -> JexlOperators.not(JexlFunctions.call("string:endsWith", values(node, depth)));
            case "Function" -> function(node, depth);
            case "Reference" -> methods(node, depth);
            default -> throw unsupported("JEXL's " + form);
        };
    }

    private List<Formula> values(JexlNode parent, int depth) {
        return IntStream.range(0, parent.jjtGetNumChildren())
                .mapToObj(index -> value(parent.jjtGetChild(index), depth + 1))
                .toList();
    }

    private static Formula number(Number number) {
        if (number instanceof Integer || number instanceof Long) {
            return Formula.integer(number.longValue());
        }
        if ((number instanceof Float || number instanceof Double) && Double.isFinite(number.doubleValue())) {
            return Formula.real(new BigDecimal(number.toString()));
        }
        throw unsupported("the number " + number);
    }

    /** A pattern for the whole text, or a list of texts. */
    private Formula matches(Formula value, JexlNode right, int depth) {
        if (right instanceof ASTStringLiteral pattern) {
            return Formula.of(
                            Kind.BOOLEAN, "a IS TRUE", JexlOperators.text(value).matches(pattern.getLiteral()))
                    .orNull(false);
        }
        List<Formula> listed = right instanceof ASTArrayLiteral ? values(right, depth) : List.of();
        if (listed.isEmpty()
                || value.kind() != Kind.TEXT
                || !listed.stream()
                        .allMatch(item ->
                                item.kind() == Kind.TEXT && item.constant().isPresent())) {
            throw unsupported("a match with what is no literal pattern or list of texts");
        }
        return listed.stream()
                .map(item -> JexlOperators.compare("=", value, item))
                .reduce((a, b) -> JexlOperators.logical("OR", a, b))
                .orElseThrow();
    }

    private Formula function(JexlNode call, int depth) {
        if (!(call.jjtGetChild(0) instanceof ASTIdentifier name)) {
            throw unsupported("a call of a value");
        }
        return JexlFunctions.call(
                (name.getNamespace() == null ? "" : name.getNamespace() + ":") + name.getName(),
                values(call.jjtGetChild(1), depth));
    }

    private Formula methods(JexlNode chain, int depth) {
        Formula result = value(chain.jjtGetChild(0), depth + 1);
        for (int i = 1; i < chain.jjtGetNumChildren(); i++) {
            if (!(chain.jjtGetChild(i) instanceof ASTMethodNode call
                    && call.jjtGetChild(0) instanceof ASTIdentifierAccess method)) {
                throw unsupported("a part of a value");
            }
            List<Formula> arguments = new ArrayList<>(List.of(result));
            arguments.addAll(values(call.jjtGetChild(1), depth));
            result = JexlFunctions.call("." + method.getName(), arguments);
        }
        return result;
    }

    private static InvalidExpressionException unsupported(String what) {
        return Formula.invalid(
                "uses " + what + ", which has no SQL form",
                "Import the pipeline, and write it in a Derive or an Sql stage.");
    }
}
