package dev.pipefold.internal.dialects.spec;

import dev.pipefold.internal.planner.schema.Type;

/** What a dialect adds if its engine lets any column hold any value, and keeps decimals as text. */
public interface LooseTypes {
    /** A template for the stored value {@code {0}} in its type's one form. If it is not of that type, it fails with the text {@code {1}} and the value. */
    String checked(Type.Scalar type);

    /** A template for a stand-in that orders as the decimal {@code {0}} does. */
    String decimalOrder();

    /** A template for a decimal as the nearest integer or double. */
    String asNumber();

    /** A template for a decimal or an integer in the one form that it has at every scale. */
    String shortestDecimal();
}
