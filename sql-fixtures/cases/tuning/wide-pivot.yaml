about: A pivot that is wide enough to be rewritten keeps every rule of a narrow one.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: string, name: string, value: string}}
  stages:
    wide:
      op: RowDenormalizer
      onDuplicate: greatest
      input: src
      keyField: id
      nameField: name
      valueField: value
      outputFields: "a0,a1,a2,a3,a4,a5,a6,a7,a8,a9,a10,a11,a12,a13,a14,a15,a16,a17,a18,a19,a20,a21,a22,a23,a24,a25,a26,a27,a28,a29,a30,a31,a32,a33,a34,a35,a36,a37,a38,a39,a40,a41,a42,a43,b0,b1,b2,b3,b4,b5,b6,b7,b8,b9,b10,b11,b12,b13,b14,b15,b16,b17,b18,b19,b20,b21,b22,b23,b24,b25,b26,b27,b28,b29,b30,b31,b32,b33,b34,b35,b36,b37,b38,b39,b40,b41,b42,b43,b44,b45,b46,b47,b48,b49,b50,b51,b52,b53,b54,b55,o'clock,é"
      fieldAliases: {a3: three}
      discard: [error]
  sinks:
    out: {input: wide, file: out.jsonl}
files:
  src.jsonl: |
    {"id": "k", "name": "a0", "value": "x"}
    {"id": "k", "name": "a0", "value": "Y"}
    {"id": "k", "name": "a0", "value": null}
    {"id": "k", "name": "a1", "value": null}
    {"id": "k", "name": "A2", "value": "other case"}
    {"id": "k", "name": "a2 ", "value": "padded"}
    {"id": "k", "name": "a3", "value": "from the alias"}
    {"id": "k", "name": "three", "value": "under it"}
    {"id": "k", "name": "o'clock", "value": "\"\\"}
    {"id": "k", "name": "é", "value": ""}
    {"id": "k", "name": "a43", "value": "😀"}
    {"id": "k", "name": "a43", "value": "￮"}
    {"id": "K", "name": "unlisted", "value": "v"}
    {"id": "j", "name": null, "value": "v"}
    {"id": null, "name": "a0", "value": "lost"}
expect:
  files:
    out.jsonl: |
      {"id": "k", "a0": "x", "a1": null, "a2": null, "three": "under it", "a4": null, "a5": null, "a6": null, "a7": null, "a8": null, "a9": null, "a10": null, "a11": null, "a12": null, "a13": null, "a14": null, "a15": null, "a16": null, "a17": null, "a18": null, "a19": null, "a20": null, "a21": null, "a22": null, "a23": null, "a24": null, "a25": null, "a26": null, "a27": null, "a28": null, "a29": null, "a30": null, "a31": null, "a32": null, "a33": null, "a34": null, "a35": null, "a36": null, "a37": null, "a38": null, "a39": null, "a40": null, "a41": null, "a42": null, "a43": "😀", "b0": null, "b1": null, "b2": null, "b3": null, "b4": null, "b5": null, "b6": null, "b7": null, "b8": null, "b9": null, "b10": null, "b11": null, "b12": null, "b13": null, "b14": null, "b15": null, "b16": null, "b17": null, "b18": null, "b19": null, "b20": null, "b21": null, "b22": null, "b23": null, "b24": null, "b25": null, "b26": null, "b27": null, "b28": null, "b29": null, "b30": null, "b31": null, "b32": null, "b33": null, "b34": null, "b35": null, "b36": null, "b37": null, "b38": null, "b39": null, "b40": null, "b41": null, "b42": null, "b43": null, "b44": null, "b45": null, "b46": null, "b47": null, "b48": null, "b49": null, "b50": null, "b51": null, "b52": null, "b53": null, "b54": null, "b55": null, "o'clock": "\"\\", "é": ""}
      {"id": "K", "a0": null, "a1": null, "a2": null, "three": null, "a4": null, "a5": null, "a6": null, "a7": null, "a8": null, "a9": null, "a10": null, "a11": null, "a12": null, "a13": null, "a14": null, "a15": null, "a16": null, "a17": null, "a18": null, "a19": null, "a20": null, "a21": null, "a22": null, "a23": null, "a24": null, "a25": null, "a26": null, "a27": null, "a28": null, "a29": null, "a30": null, "a31": null, "a32": null, "a33": null, "a34": null, "a35": null, "a36": null, "a37": null, "a38": null, "a39": null, "a40": null, "a41": null, "a42": null, "a43": null, "b0": null, "b1": null, "b2": null, "b3": null, "b4": null, "b5": null, "b6": null, "b7": null, "b8": null, "b9": null, "b10": null, "b11": null, "b12": null, "b13": null, "b14": null, "b15": null, "b16": null, "b17": null, "b18": null, "b19": null, "b20": null, "b21": null, "b22": null, "b23": null, "b24": null, "b25": null, "b26": null, "b27": null, "b28": null, "b29": null, "b30": null, "b31": null, "b32": null, "b33": null, "b34": null, "b35": null, "b36": null, "b37": null, "b38": null, "b39": null, "b40": null, "b41": null, "b42": null, "b43": null, "b44": null, "b45": null, "b46": null, "b47": null, "b48": null, "b49": null, "b50": null, "b51": null, "b52": null, "b53": null, "b54": null, "b55": null, "o'clock": null, "é": null}
      {"id": "j", "a0": null, "a1": null, "a2": null, "three": null, "a4": null, "a5": null, "a6": null, "a7": null, "a8": null, "a9": null, "a10": null, "a11": null, "a12": null, "a13": null, "a14": null, "a15": null, "a16": null, "a17": null, "a18": null, "a19": null, "a20": null, "a21": null, "a22": null, "a23": null, "a24": null, "a25": null, "a26": null, "a27": null, "a28": null, "a29": null, "a30": null, "a31": null, "a32": null, "a33": null, "a34": null, "a35": null, "a36": null, "a37": null, "a38": null, "a39": null, "a40": null, "a41": null, "a42": null, "a43": null, "b0": null, "b1": null, "b2": null, "b3": null, "b4": null, "b5": null, "b6": null, "b7": null, "b8": null, "b9": null, "b10": null, "b11": null, "b12": null, "b13": null, "b14": null, "b15": null, "b16": null, "b17": null, "b18": null, "b19": null, "b20": null, "b21": null, "b22": null, "b23": null, "b24": null, "b25": null, "b26": null, "b27": null, "b28": null, "b29": null, "b30": null, "b31": null, "b32": null, "b33": null, "b34": null, "b35": null, "b36": null, "b37": null, "b38": null, "b39": null, "b40": null, "b41": null, "b42": null, "b43": null, "b44": null, "b45": null, "b46": null, "b47": null, "b48": null, "b49": null, "b50": null, "b51": null, "b52": null, "b53": null, "b54": null, "b55": null, "o'clock": null, "é": null}
