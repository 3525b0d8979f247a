about: Characters outside the BMP count once, and delimiters do not overlap.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {s: string, n: int}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        piece: SPLIT_PART(s, ',', n + 1)
        overlap: SPLIT_PART(s, 'aa', 2)
        left: LPAD(s, n, '😀-')
        right: RPAD(s, 5)
        joined: CONCAT_WS('|', s, NULLIF(s, 'k'), n)
        most: GREATEST(s, 'b')
        least: LEAST(n, 2.5)
        starts: STARTS_WITH(s, 'a\')
        alike: s ILIKE 'line%'
        sha: LEFT(SHA256(s), 12)
  sinks:
    out: {input: computed, file: out.jsonl}
files:
  src.jsonl: |
    {"s": "a,b,,c", "n": 2}
    {"s": "aaa", "n": 1}
    {"s": "", "n": 3}
    {"s": "😀é,😁", "n": 4}
    {"s": "Line\none\n", "n": 5}
    {"s": "a\\b\"n$1", "n": 9}
    {"s": " x ", "n": 0}
    {"s": "k", "n": null}
    {"s": null, "n": 1}
expect:
  files:
    out.jsonl: |
      {"s":"a,b,,c","n":2,"piece":"","overlap":"","left":"a,","right":"a,b,,","joined":"a,b,,c|a,b,,c|2","most":"b","least":"2.0","starts":false,"alike":false,"sha":"11fa270fc075"}
      {"s":"aaa","n":1,"piece":"","overlap":"a","left":"a","right":"aaa  ","joined":"aaa|aaa|1","most":"b","least":"1.0","starts":false,"alike":false,"sha":"9834876dcfb0"}
      {"s":"","n":3,"piece":"","overlap":"","left":"😀-😀","right":"     ","joined":"||3","most":"b","least":"2.5","starts":false,"alike":false,"sha":"e3b0c44298fc"}
      {"s":"😀é,😁","n":4,"piece":"","overlap":"","left":"😀é,😁","right":"😀é,😁 ","joined":"😀é,😁|😀é,😁|4","most":"😀é,😁","least":"2.5","starts":false,"alike":false,"sha":"ffd80d231a2a"}
      {"s":"Line\none\n","n":5,"piece":"","overlap":"","left":"Line\n","right":"Line\n","joined":"Line\none\n|Line\none\n|5","most":"b","least":"2.5","starts":false,"alike":true,"sha":"357e643d5c03"}
      {"s":"a\\b\"n$1","n":9,"piece":"","overlap":"","left":"😀-a\\b\"n$1","right":"a\\b\"n","joined":"a\\b\"n$1|a\\b\"n$1|9","most":"b","least":"2.5","starts":true,"alike":false,"sha":"32c2469de2ff"}
      {"s":" x ","n":0,"piece":" x ","overlap":"","left":"","right":" x   ","joined":" x | x |0","most":"b","least":"0.0","starts":false,"alike":false,"sha":"fc191eafd9c5"}
      {"s":"k","n":null,"piece":null,"overlap":"","left":null,"right":"k    ","joined":"k","most":"k","least":"2.5","starts":false,"alike":false,"sha":"8254c329a928"}
      {"s":null,"n":1,"piece":null,"overlap":null,"left":null,"right":null,"joined":"1","most":"b","least":"1.0","starts":null,"alike":null,"sha":null}
