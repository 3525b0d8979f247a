package dev.pipefold.internal.planner.facts;

import dev.pipefold.internal.planner.schema.Type;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;

/**
 * The values, other than null, that a number can have. A date counts as its day from 1970. Of a float or a double, which
 * rounding moves, only the sign is known.
 */
public record Range(BigDecimal least, BigDecimal greatest, boolean skipsZero) {
    /** Past every double, and past any product of two decimals. */
    private static final BigDecimal FAR = BigDecimal.ONE.scaleByPowerOfTen(5000);

    public static final Range ANY = new Range(FAR.negate(), FAR, false);

    private static final Range INTS = of(Integer.MIN_VALUE, Integer.MAX_VALUE);
    private static final Range LONGS = of(Long.MIN_VALUE, Long.MAX_VALUE);
    private static final Range DAYS =
            of(LocalDate.of(1, 1, 1).toEpochDay(), LocalDate.of(9999, 12, 31).toEpochDay());

    public static Range of(long least, long greatest) {
        return new Range(BigDecimal.valueOf(least), BigDecimal.valueOf(greatest), false);
    }

    public static Range only(BigDecimal value) {
        return new Range(value, value, false);
    }

    public static Range of(Type.Scalar type) {
        if (type instanceof Type.Decimal decimal && !decimal.isBare()) {
            BigDecimal greatest = BigDecimal.TEN
                    .pow(decimal.precision())
                    .subtract(BigDecimal.ONE)
                    .movePointLeft(decimal.scale());
            return new Range(greatest.negate(), greatest, false);
        }
        return type == Type.Simple.INT
                ? INTS
                : type == Type.Simple.LONG ? LONGS : type == Type.Simple.DATE ? DAYS : ANY;
    }

    static Range from(BigDecimal least) {
        return new Range(least, FAR, false);
    }

    static Range upTo(BigDecimal greatest) {
        return new Range(FAR.negate(), greatest, false);
    }

    public boolean holds(long number) {
        BigDecimal value = BigDecimal.valueOf(number);
        return least.compareTo(value) <= 0 && greatest.compareTo(value) >= 0 && !(skipsZero && number == 0);
    }

    public boolean fits(Type.Scalar type) {
        Range all = of(type);
        return least.compareTo(all.least) >= 0 && greatest.compareTo(all.greatest) <= 0;
    }

    Range withoutZero() {
        return new Range(least, greatest, true);
    }

    /** What two statements about one value come to. If they exclude each other there is no value, and either will do. */
    Range and(Range other) {
        Range both = new Range(least.max(other.least), greatest.min(other.greatest), skipsZero || other.skipsZero);
        return both.least.compareTo(both.greatest) <= 0 ? both : this;
    }

    Range or(Range other) {
        return new Range(least.min(other.least), greatest.max(other.greatest), !holds(0) && !other.holds(0));
    }

    Range signs() {
        return new Range(
                least.signum() < 0 ? FAR.negate() : BigDecimal.ZERO,
                greatest.signum() > 0 ? FAR : BigDecimal.ZERO,
                !holds(0));
    }

    public Range negated() {
        return new Range(greatest.negate(), least.negate(), skipsZero);
    }

    public Range sizes() {
        return new Range(least.max(greatest.negate()).max(BigDecimal.ZERO), greatest.max(least.negate()), skipsZero);
    }

    public Range plus(Range other) {
        return new Range(least.add(other.least), greatest.add(other.greatest), false);
    }

    public Range times(Range other) {
        List<BigDecimal> corners = List.of(
                least.multiply(other.least),
                least.multiply(other.greatest),
                greatest.multiply(other.least),
                greatest.multiply(other.greatest));
        return new Range(Collections.min(corners), Collections.max(corners), !holds(0) && !other.holds(0));
    }

    /** Of whole numbers. The quotient is largest for the divisor that is nearest to zero, on either side. */
    public Range over(Range divisor) {
        Range result = only(BigDecimal.ZERO);
        if (divisor.greatest.signum() > 0) {
            result = result.or(over(divisor.least.max(BigDecimal.ONE)));
        }
        if (divisor.least.signum() < 0) {
            result = result.or(
                    over(divisor.greatest.negate().max(BigDecimal.ONE)).negated());
        }
        return result;
    }

    private Range over(BigDecimal positive) {
        return new Range(least.divideToIntegralValue(positive), greatest.divideToIntegralValue(positive), false);
    }

    /** Of whole numbers. */
    Range modulo(Range divisor) {
        BigDecimal most = divisor.sizes().greatest.subtract(BigDecimal.ONE).max(BigDecimal.ZERO);
        return new Range(
                least.min(BigDecimal.ZERO).max(most.negate()),
                greatest.max(BigDecimal.ZERO).min(most),
                false);
    }
}
