# A double that leaves its range is the engine's error.
random:
  - {exit: 1, says: "value out of range: overflow"}
  - {exit: 1, says: "value out of range: underflow"}
