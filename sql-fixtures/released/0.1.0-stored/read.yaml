sources:
  replaced: {table: replaced}
  appended: {table: appended}
  upserted: {table: upserted}
  updated: {table: updated}
  viewed: {table: viewed}
sinks:
  replaced: {input: replaced, file: "out/${engine}_replaced.jsonl"}
  appended: {input: appended, file: "out/${engine}_appended.jsonl"}
  upserted: {input: upserted, file: "out/${engine}_upserted.jsonl"}
  updated: {input: updated, file: "out/${engine}_updated.jsonl"}
  viewed: {input: viewed, file: "out/${engine}_viewed.jsonl"}
