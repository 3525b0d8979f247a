package dev.pipefold.internal.dialects.engine.mysql;

import dev.pipefold.internal.dialects.engine.common.Numbers;
import dev.pipefold.internal.planner.function.Template;
import dev.pipefold.internal.planner.schema.Type;
import java.math.BigInteger;

/** The templates for numbers on MySQL and MariaDB, whose casts clamp what is too large, and warn. */
final class MySqlNumbers {
    /** The cast goes by way of a double. Past 2^53 the low bits are first folded into one, so that only the last step rounds. */
    static final String LONG_TO_FLOAT = """
        CAST(CASE
          WHEN {0} BETWEEN -9007199254740992 AND 9007199254740992 THEN {0}
          ELSE {0} - MOD({0}, 4096) + SIGN(MOD({0}, 4096)) * 2048
        END AS FLOAT)""";

    /** A point's binary form holds each coordinate as little-endian IEEE bits. */
    static final String DOUBLE_TO_BYTES = "REVERSE(SUBSTRING(ST_ASBINARY(POINT({0}, 0)), 6, 8))";

    static final String FLOAT_TO_BYTES = Template.compose("""
        UNHEX(LPAD(HEX(CAST(CASE WHEN {0} = 0 THEN 0 ELSE
          ({0} < 0) * POWER(2, 31) + POWER(2, 23) * (<exponent> + 126)
          + ABS({0}) * POWER(2, 23 - <exponent>)
        END AS SIGNED)), 8, '0'))""", "exponent", "GREATEST(FLOOR(LOG2(ABS({0}))), -126)");

    /** The engine's shortest digits, laid out as Java does. MySQL's cast cuts them to 22 characters, unlike its JSON. LOG10 may round up to a whole number, so a comparison settles the exponent. */
    static final String DOUBLE_TO_STRING = Template.compose("""
        CONVERT(CASE
          WHEN {0} = 0 OR ABS({0}) >= 0.001 AND ABS({0}) < 1e7
            THEN CONCAT(CAST({0} AS DOUBLE), IF({0} = FLOOR({0}), '.0', ''))
          ELSE CONCAT(IF({0} < 0, '-', ''), IF(ABS({0}) = 5e-324, '4.9', REGEXP_REPLACE(
            INSERT(CONCAT(REGEXP_REPLACE(CONCAT(JSON_ARRAY({0} * 1e0)), '^[^1-9]+|[.]|[^0-9].*', ''), '0'), 2, 0, '.'), '(?<![.])0+$', '')),
            'E', <exponent> - (ABS({0}) < CAST(CONCAT('1e', <exponent>) AS DOUBLE)))
        END USING utf8mb4)""", "exponent", "FLOOR(LOG10(ABS({0})) + 0.3)");

    /** A float's own text has six digits, so this takes the fewest, from six to nine, that read back as the float. */
    static final String FLOAT_TO_STRING = Template.compose(
            """
        CONVERT(CASE
          WHEN {0} = 0 THEN CONCAT(CAST({0} AS DOUBLE), '.0')
          WHEN ABS({0}) < 2e-45 OR ABS({0}) > 3.4028234e38
            THEN CONCAT(IF({0} < 0, '-', ''), IF(ABS({0}) < 1, '1.4E-45', '3.4028235E38'))
          WHEN NOT (<plain>) AND ABS({0}) = CAST(POWER(10, <nearest>) AS FLOAT)
            THEN CONCAT(SIGN({0}), '.0E', <nearest>)
          ELSE CONCAT(REGEXP_REPLACE(CONCAT(CAST(ROUND(
            {0} / IF(<plain>, 1, POWER(10, <exponent>)),
            CASE {0}
              WHEN CAST(ROUND({0} * 1e0, 5 - <exponent>) AS FLOAT) THEN 5
              WHEN CAST(ROUND({0} * 1e0, 6 - <exponent>) AS FLOAT) THEN 6
              WHEN CAST(ROUND({0} * 1e0, 7 - <exponent>) AS FLOAT) THEN 7
              ELSE 8
            END - IF(<plain>, <exponent>, 0)) AS DECIMAL(18, 11))), '(?<![.])0+$', ''),
            IF(<plain>, '', CONCAT('E', <exponent>)))
        END USING utf8mb4)""",
            "plain",
            "ABS({0}) BETWEEN 0.001 AND 9999999",
            "nearest",
            "FLOOR(LOG10(ABS({0})) + 0.3)",
            "exponent",
            "FLOOR(LOG10(ABS({0})))");

    /** A number's digits, from the first that is not zero. MariaDB stops replacing at an empty match. */
    private static final String DIGITS = "REGEXP_REPLACE({0}, '^[^1-9eE]+|[. ]|[eE].*', '')";

    /** The n for which the number is 0.digits * 10^n. */
    private static final String MAGNITUDE = Template.compose("""
        CHAR_LENGTH(<digits>)
            - CHAR_LENGTH(REGEXP_REPLACE({0}, '^[^.]*[.]?|[eE ].*', ''))
            + CAST(CONCAT(REGEXP_REPLACE(TRIM({0}), '^[^eE]*[eE]?', ''), '.0') AS DOUBLE)""", "digits", DIGITS);

    private static final String IS_ZERO = "{0} NOT REGEXP '^[^eE]*[1-9]'";

    private static final String LARGEST_FLOAT = "3.4028234663852886e38";

    private MySqlNumbers() {}

    static String isInteger(Type.Scalar target) {
        String inRange = target == Type.Simple.INT
                ? "CAST({0} AS SIGNED) " + Numbers.inRange(target)
                : "ABS(CAST(RIGHT({0}, 19) AS DECIMAL(19))) - (LEFT({0}, 1) = '-') <= " + Long.MAX_VALUE;
        return """
            CASE WHEN %s
              THEN %s
              ELSE FALSE
            END""".formatted(MySqlConversions.matches("[+-]?0*[0-9]{1," + Numbers.digits(target) + "}"), inRange);
    }

    /** The bound is halfway from the largest value to the next power of two, where rounding gives infinity. */
    static String isFloating(Type.Scalar target) {
        String bound = (target == Type.Simple.FLOAT
                        ? BigInteger.TWO.pow(128).subtract(BigInteger.TWO.pow(103))
                        : BigInteger.TWO.pow(1024).subtract(BigInteger.TWO.pow(970)))
                .toString();
        return """
            CASE
              WHEN (%s) IS NOT TRUE THEN FALSE
              WHEN CHAR_LENGTH({0}) < 39 AND {0} NOT REGEXP '[eE]' OR %s THEN TRUE
              ELSE (%s,
                %s) < (%s, '%s')
            END""".formatted(
                        MySqlConversions.matches(Numbers.FLOATING), IS_ZERO, MAGNITUDE, DIGITS, bound.length(), bound);
    }

    /**
     * The engine caps an exponent at 19,999, which matters only for very long text. It reads a float by way of a double,
     * and so may round the wrong way if that lies midway between two floats, unless the text is exactly that double.
     * It also reads long text just above half of the least double, 2.47e-324, as zero.
     */
    static String toFloating(Type.Scalar target, String fail) {
        String unheld =
                "WHEN {0} REGEXP 'N|Inf' THEN " + Template.apply(fail, "CONCAT('this engine cannot hold ', TRIM({0}))")
                        + "\n  WHEN CHAR_LENGTH({0}) > 10000 AND {0} REGEXP '[eE][+-]?0*[1-9][0-9]{4}' THEN "
                        + Template.apply(fail, "'this engine cannot read so long a number'")
                        // MySQL warns of such an exponent. A number that has one and is in range is zero.
                        + "\n  WHEN {0} REGEXP '[eE][+-]?0*[1-9][0-9]{5}' THEN IF(TRIM({0}) LIKE '-%', -0e0, 0e0)";
        String number = "CAST(TRIM({0}) AS DOUBLE)";
        if (target == Type.Simple.DOUBLE) {
            return """
                CAST(CASE
                  %1$s
                  WHEN INSTR(REPLACE({0}, '.', ''), '247032822920623') > 0 AND %2$s = 0
                    THEN %3$s
                  ELSE %2$s
                END AS DOUBLE)""".formatted(
                    unheld, number, Template.apply(fail, "CONCAT('this engine cannot round to a double: ', {0})"));
        }
        return """
            CAST(CASE
              %1$s
              WHEN ABS(%2$s) >= 3.4028234e38 THEN SIGN(%2$s) * %3$s
              WHEN CAST(%2$s * (1 - 3e-16) AS FLOAT) <> CAST(%2$s * (1 + 3e-16) AS FLOAT)
                AND (CHAR_LENGTH({0}) > 15 OR ABS(%2$s) > 1e15 OR MOD(%2$s * 256, 1) <> 0)
                THEN %4$s
              ELSE %2$s
            END AS FLOAT)""".formatted(
                        unheld,
                        number,
                        LARGEST_FLOAT,
                        Template.apply(fail, "CONCAT('this engine cannot round to a float: ', {0})"));
    }

    static String fitsDecimal(Type.Decimal target) {
        return "{0} > -%1$s AND {0} < %1$s AND {0} = TRUNCATE({0}, %2$s)"
                .formatted("1" + "0".repeat(target.precision() - target.scale()), target.scale());
    }

    /** The cast reads only so many digits, so it gets the number without needless zeros. */
    static String toDecimal(Type.Decimal target) {
        return """
            CAST(CASE
              WHEN (CHAR_LENGTH({0}) <= 1000 AND %1$s) IS NOT TRUE THEN NULL
              WHEN %2$s THEN '0'
              WHEN %3$s
                BETWEEN CHAR_LENGTH(%4$s) - %5$s AND %6$s
                THEN CONCAT(IF(LEFT({0}, 1) = '-', '-.', '.'), %4$s, 'e',
                %3$s)
            END AS {type})""".formatted(
                        MySqlConversions.matches(Numbers.DECIMAL),
                        IS_ZERO,
                        MAGNITUDE,
                        "TRIM(TRAILING '0' FROM " + DIGITS + ")",
                        target.scale(),
                        target.precision() - target.scale());
    }
}
