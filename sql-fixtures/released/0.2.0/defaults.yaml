sources:
  notes: {file: notes.tsv, quote: none, dateFormat: M/d/yy, firstYear: 1930, schema: {id: string, attribute: string, value: string, day: date}}
  plain: {file: plain.csv, quote: '"', discard: [main]}
stages:
  wide: {op: RowDenormalizer, input: notes, keyField: id, nameField: attribute, valueField: value, outputFields: [size], onDuplicate: agree, discard: [error]}
  days: {op: GroupByAggregate, input: notes, groupByFields: [day], aggregates: {n: countDistinct(value)}, distinctCountsNull: true}
sinks:
  wide: {input: wide, file: out/wide.tsv, quote: '"'}
  days: {input: days, file: out/days.csv, dateFormat: dd.MM.yy, firstYear: 1900, quote: none}
