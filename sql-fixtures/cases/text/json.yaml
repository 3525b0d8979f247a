about: A value is given as it is written. Objects and arrays give null, and malformed text is a fault.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {j: string}}
  stages:
    computed:
      op: Derive
      input: src
      fields:
        text: JSON_VALUE(j, '$.a."b c"')
        first: JSON_VALUE(j, '$.n[0]')
        second: JSON_VALUE(j, '$.n[1]')
        third: JSON_VALUE(j, '$.n[2]')
        top: JSON_VALUE(j, '$[1]')
  sinks:
    out: {input: computed, file: out.jsonl}
    bad: {input: computed.error, file: bad.jsonl}
files:
  src.jsonl: |
    {"j": "{\"a\": {\"b c\": \"x\\n\\u00e9\\\"😀\"}, \"n\": [1.50, true, 12345678901234567890]}"}
    {"j": "{\"a\": {\"b c\": {\"x\": 1}}, \"n\": [null, [], \"7\"]}"}
    {"j": "{\"A\": 1, \"n\": \"text\"}"}
    {"j": "[1, 2]"}
    {"j": "{\"a\": "}
    {"j": ""}
    {"j": null}
expect:
  files:
    bad.jsonl: |
      {"j":"{\"a\": "}
      {"j":""}
    out.jsonl: |
      {"j":"{\"a\": {\"b c\": \"x\\n\\u00e9\\\"😀\"}, \"n\": [1.50, true, 12345678901234567890]}","text":"x\né\"😀","first":"1.50","second":"true","third":"12345678901234567890","top":null}
      {"j":"{\"a\": {\"b c\": {\"x\": 1}}, \"n\": [null, [], \"7\"]}","text":null,"first":null,"second":null,"third":"7","top":null}
      {"j":"{\"A\": 1, \"n\": \"text\"}","text":null,"first":null,"second":null,"third":null,"top":null}
      {"j":"[1, 2]","text":null,"first":null,"second":null,"third":null,"top":"2"}
      {"j":null,"text":null,"first":null,"second":null,"third":null,"top":null}
