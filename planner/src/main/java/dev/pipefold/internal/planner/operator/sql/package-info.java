/** The operator Sql: it resolves a query's names, and lowers it with the expressions, joins and groupings of the other operators. */
@NullMarked
package dev.pipefold.internal.planner.operator.sql;

import org.jspecify.annotations.NullMarked;
