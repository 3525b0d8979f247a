package dev.pipefold.internal.dialects.engine.common;

/** What engines share in reading stored unions. */
public final class Json {
    public static final String BASE64 = "([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?";

    private Json() {}
}
