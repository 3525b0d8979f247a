package dev.pipefold.internal.runner.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The SQL that does through a gateway what a driver would do by itself.
 *
 * @param begin sent in order, as are {@code commit} and {@code rollback}. Avatica's own calls put every connection
 *     property on the server again, which cuts PostgreSQL's search path down to one schema
 * @param sessionId a query for the number that {@code cancel} takes as {@code %d}; null if the engine has none
 * @param hex the bytes {@code %s} as hexadecimal digits
 * @param json the array or map {@code %s} as JSON
 * @param parameter a text parameter for a column of the type {@code %s}
 */
public record GatewaySql(
        List<String> begin,
        List<String> commit,
        List<String> rollback,
        @Nullable String sessionId,
        String cancel,
        String hex,
        String json,
        String parameter) {}
