package dev.pipefold.internal.planner.engine;

/** An engine for tests of plans, which print no SQL. */
public final class TestCapabilities {
    public static final Capabilities ROOMY = new Capabilities(
            "roomy",
            new Limits(1000, 100, 100, 50),
            true,
            Rollback.ROWS_AND_DDL,
            Tuning.NONE,
            new Joining(true, true, Joining.Lookup.ANY_EXPRESSION),
            true,
            call -> call.function() == Fn.FROM_EXACT_STRING
                    ? Spelling.UNCHANGED
                    : Spelling.sql(call.function() + "({*, })"));

    private TestCapabilities() {}
}
