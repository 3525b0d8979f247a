about: The look-up form of a pivot finds a conflict too.
pipeline: |
  sources:
    src: {file: src.jsonl, schema: {id: string not null, attribute: string, value: string, seen: int}}
  stages:
    wide: {op: RowDenormalizer, input: src, keyField: id, nameField: attribute, valueField: value, outputFields: [price, a0, a1, a2, a3, a4, a5, a6, a7, a8, a9, a10, a11, a12, a13, a14, a15, a16, a17, a18, a19, a20, a21, a22, a23, a24, a25, a26, a27, a28, a29, a30, a31, a32, a33, a34, a35, a36, a37, a38, a39, a40, a41, a42, a43, a44, a45, a46, a47, a48, a49, a50, a51, a52, a53, a54, a55, a56, a57, a58, a59, a60, a61, a62, a63, a64, a65, a66, a67, a68, a69, a70, a71, a72, a73, a74, a75, a76, a77, a78, a79, a80, a81, a82, a83, a84, a85, a86, a87, a88, a89, a90, a91, a92, a93, a94, a95, a96, a97, a98, a99, a100]}
    shown: {op: Projection, input: wide, drop: [a0]}
  sinks:
    out: {input: shown, file: out.jsonl}
files:
  src.jsonl: |
    {"id": "k7", "attribute": "price", "value": "9.5", "seen": 1}
    {"id": "k7", "attribute": "price", "value": null, "seen": 1}
    {"id": "k7", "attribute": "price", "value": "10", "seen": 1}
    {"id": "k8", "attribute": "price", "value": "3", "seen": 1}
expect:
  exit: 1
  says: [different values, k7, price, orderBy]
