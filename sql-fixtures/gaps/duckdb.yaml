# The engine's own error comes first.
group/decimal-sum-overflows: {exit: 1, says: Overflow in SUM}
