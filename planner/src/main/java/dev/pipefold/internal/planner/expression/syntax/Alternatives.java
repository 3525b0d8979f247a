package dev.pipefold.internal.planner.expression.syntax;

import java.util.Optional;

/** What to write in place of the functions that people know from an engine, and that expressions lack. */
final class Alternatives {
    private Alternatives() {}

    static Optional<String> to(String function) {
        return Optional.ofNullable(
                switch (function) {
                    case "DECODE", "NVL2" -> "Write CASE WHEN condition THEN a ELSE b END.";
                    case "ISNULL", "ZEROIFNULL" -> "Write COALESCE(a, b), or a IS NULL.";
                    case "INSTR", "STRPOS", "LOCATE", "CHARINDEX" -> "Write POSITION(part IN s).";
                    case "LEN" -> "Write LENGTH(s).";
                    case "DATE_ADD", "DATEADD", "DATE_SUB", "TIMESTAMP_ADD", "DATETIME_ADD" ->
                        "Write x + INTERVAL '3' DAY, or TIMESTAMPADD(DAY, n, x).";
                    case "DATEDIFF", "DATE_DIFF", "TIMESTAMP_DIFF", "DATETIME_DIFF", "MONTHS_BETWEEN", "AGE" ->
                        "For any unit, write TIMESTAMPDIFF(MONTH, earlier, later), which counts whole ones.";
                    case "TO_CHAR", "DATE_FORMAT", "STRFTIME", "FORMAT", "TO_VARCHAR" ->
                        "Write FORMAT_DATE(x, 'yyyy-MM-dd'), or CAST(x AS string).";
                    case "PARSE_DATE", "STR_TO_DATE", "STRPTIME", "DATE_PARSE", "PARSE_TIMESTAMP", "PARSE_DATETIME" ->
                        "Write TO_DATE(s, 'dd/MM/yyyy'), TO_DATETIME or TO_TIMESTAMP.";
                    case "DATE_PART", "DATEPART" -> "Write EXTRACT(MONTH FROM x).";
                    case "DAYOFWEEK", "WEEKDAY", "DAY_OF_WEEK" ->
                        "Engines differ on its first day. Write EXTRACT(ISODOW FROM x), in which Monday is 1.";
                    case "TIMESTAMP_TRUNC", "DATETIME_TRUNC", "DATETRUNC" -> "Write DATE_TRUNC('month', x).";
                    case "EOMONTH", "LAST_DAY_OF_MONTH" -> "Write LAST_DAY(x).";
                    case "CONVERT_TIMEZONE", "CONVERT_TZ", "FROM_UTC_TIMESTAMP", "TIMEZONE" ->
                        "Write x AT TIME ZONE 'Europe/Paris'.";
                    case "GETDATE", "SYSDATE", "TODAY", "CURDATE" -> "Write CURRENT_TIMESTAMP or CURRENT_DATE.";
                    case "REGEXP_MATCHES", "REGEXP_CONTAINS", "RLIKE", "MATCH" -> "Write REGEXP_LIKE(s, 'pattern').";
                    case "REGEXP_SUBSTR", "REGEXP_MATCH" -> "Write REGEXP_EXTRACT(s, 'pattern').";
                    case "SPLIT", "STRING_SPLIT", "SUBSTRING_INDEX", "UNNEST", "EXPLODE", "FLATTEN" ->
                        "SPLIT_PART gives one piece, and the operator Explode a row for each.";
                    case "JSON_EXTRACT",
                            "JSON_EXTRACT_SCALAR",
                            "JSON_EXTRACT_STRING",
                            "JSON_EXTRACT_PATH_TEXT",
                            "GET_JSON_OBJECT" -> "Write JSON_VALUE(s, '$.key').";
                    case "SHA2", "SHA1", "HASHBYTES", "HASH" -> "Write SHA256(s) or MD5(s).";
                    case "STDDEV", "STDEV", "VARIANCE" ->
                        "Engines differ on its divisor. Write STDDEV_SAMP, STDDEV_POP, VAR_SAMP or VAR_POP.";
                    case "LOG" -> "Engines differ on its base. Write LN(x) or LOG10(x).";
                    case "GROUP_CONCAT" -> "Write STRING_AGG(s, ', ' ORDER BY key).";
                    case "COUNT_IF", "COUNTIF" -> "Write COUNT(*) FILTER (WHERE condition).";
                    case "ANY_VALUE", "FIRST", "LAST" ->
                        "Write MIN(x) or MAX(x), which give the same value in every run.";
                    case "SAFE_DIVIDE", "DIV0" -> "Write a / NULLIF(b, 0).";
                    case "RAND", "RANDOM", "UUID" -> "A pipeline gives the same rows in every run.";
                    case "SAFE_CAST" -> "Write TRY_CAST.";
                    case "CONVERT" -> "Write CAST(x AS type).";
                    default -> null;
                });
    }
}
