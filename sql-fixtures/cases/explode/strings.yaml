about: Empty pieces count, and null keeps its row.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {s: string, n: int}}
  stages:
    commas: {op: Explode, input: src, field: s, delimiter: ",", positionField: at}
    letters: {op: Explode, input: src, field: s, delimiter: aa}
  sinks:
    commas_out: {input: commas, file: commas.jsonl}
    letters_out: {input: letters, file: letters.jsonl}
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
    commas.jsonl: |
      {"s":"a","n":2,"at":1}
      {"s":"b","n":2,"at":2}
      {"s":"","n":2,"at":3}
      {"s":"c","n":2,"at":4}
      {"s":"aaa","n":1,"at":1}
      {"s":"","n":3,"at":1}
      {"s":"😀é","n":4,"at":1}
      {"s":"😁","n":4,"at":2}
      {"s":"Line\none\n","n":5,"at":1}
      {"s":"a\\b\"n$1","n":9,"at":1}
      {"s":" x ","n":0,"at":1}
      {"s":"k","n":null,"at":1}
      {"s":null,"n":1,"at":null}
    letters.jsonl: |
      {"s":"a,b,,c","n":2}
      {"s":"","n":1}
      {"s":"a","n":1}
      {"s":"","n":3}
      {"s":"😀é,😁","n":4}
      {"s":"Line\none\n","n":5}
      {"s":"a\\b\"n$1","n":9}
      {"s":" x ","n":0}
      {"s":"k","n":null}
      {"s":null,"n":1}
