sql/recursion-ends-at-a-cycle: {exit: 2, says: it takes only UNION ALL there}
