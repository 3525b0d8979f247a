package dev.pipefold.internal.dialects.engine.common;

import dev.pipefold.internal.dialects.Publishing;
import dev.pipefold.internal.dialects.Upserts;
import java.util.List;

/** The templates that most engines share. A dialect still names each one that it takes. */
public final class CommonStatements {
    public static final String CREATE_IF_MISSING = "CREATE TABLE IF NOT EXISTS {table} {columns}";
    public static final String PRIMARY_KEY = "PRIMARY KEY ({key})";
    public static final String DROP_TABLE = "DROP TABLE IF EXISTS {table}";
    public static final String RENAME = "ALTER TABLE {table} RENAME TO {name}";
    public static final String INSERT = "INSERT INTO {table} {columns}\n{query}";
    public static final List<String> DELETE_AND_INSERT = List.of("DELETE FROM {table}", INSERT);
    public static final String UPDATE_FROM =
            "UPDATE {table} AS existing\nSET {assignments}\nFROM {source} AS given\nWHERE {match}";
    public static final String MERGE_UPDATE =
            "MERGE INTO {table} existing\nUSING {source} given\nON ({match})\nWHEN MATCHED THEN UPDATE SET {assignments}";
    public static final String MERGE = MERGE_UPDATE + "\nWHEN NOT MATCHED THEN INSERT {columns}\nVALUES ({values})";
    public static final String INSERT_UNMATCHED = """
            INSERT INTO {table} {columns}
            SELECT {values}
            FROM {source} given
            WHERE NOT EXISTS (
              SELECT 1 FROM {table} existing
              WHERE {match}
            )""";
    public static final Upserts BY_MERGE = new Upserts.ByMerge(MERGE, MERGE_UPDATE, INSERT_UNMATCHED);

    public static final List<String> CREATE_OR_REPLACE_VIEW =
            List.of("CREATE OR REPLACE VIEW {table} {options}AS\n{query}");
    public static final String DROP_VIEW = "DROP VIEW IF EXISTS {table}";

    private CommonStatements() {}

    /** All of the above, with the engine's way to upsert. */
    public static Publishing publishing(Upserts upserts) {
        return new Publishing(
                CREATE_IF_MISSING,
                PRIMARY_KEY,
                DROP_TABLE,
                RENAME,
                DELETE_AND_INSERT,
                INSERT,
                upserts,
                CREATE_OR_REPLACE_VIEW,
                DROP_VIEW);
    }
}
