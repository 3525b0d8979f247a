about: A root or a logarithm outside its domain is a fault.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {x: double, d: "decimal(5,2)"}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        root: SQRT(x)
        cube: ROUND(POWER(x, 3), 6)
        round_trip: ROUND(EXP(LN(x)), 6)
        digits: ROUND(LOG10(x), 6)
        whole: TRUNC(d)
        sign: SIGN(d)
  sinks:
    out: {input: computed, file: out.jsonl}
    bad: {input: computed.error, file: bad.jsonl}
files:
  src.jsonl: |
    {"x": 4, "d": "-1.75"}
    {"x": 1, "d": "0.00"}
    {"x": 100, "d": "2.50"}
    {"x": 0, "d": "1.00"}
    {"x": -1, "d": "1.00"}
    {"x": null, "d": null}
expect:
  files:
    bad.jsonl: |
      {"x":0.0,"d":"1.00"}
      {"x":-1.0,"d":"1.00"}
    out.jsonl: |
      {"x":4.0,"d":"-1.75","root":2.0,"cube":64.0,"round_trip":4.0,"digits":0.60206,"whole":"-1","sign":-1}
      {"x":1.0,"d":"0.00","root":1.0,"cube":1.0,"round_trip":1.0,"digits":0.0,"whole":"0","sign":0}
      {"x":100.0,"d":"2.50","root":10.0,"cube":1000000.0,"round_trip":100.0,"digits":2.0,"whole":"2","sign":1}
      {"x":null,"d":null,"root":null,"cube":null,"round_trip":null,"digits":null,"whole":null,"sign":null}
