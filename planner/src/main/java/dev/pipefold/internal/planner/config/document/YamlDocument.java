package dev.pipefold.internal.planner.config.document;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.composer.Composer;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Parses YAML, with anchors and merge keys. No scalar is resolved to a number or a boolean. */
public final class YamlDocument {
    private static final Set<String> NULLS = Set.of("null", "Null", "NULL", "~");

    private final Positions positions;
    private final List<String> lines;
    private final Problems problems;

    /** An anchor's node is converted once, however many aliases it has. */
    private final IdentityHashMap<Node, Value> converted = new IdentityHashMap<>();

    /** Whether the text means something else to YAML than to its author, so that further checks would mislead. */
    private boolean misread;

    private YamlDocument(List<String> lines, Positions positions, Problems problems) {
        this.lines = lines;
        this.positions = positions;
        this.problems = problems;
    }

    /** Empty if the text is not YAML, which is reported. */
    public static Optional<Value> parse(String text, String file, Problems problems) {
        List<String> lines = text.lines().toList();
        Positions positions = Positions.in(file, lines);
        LoadSettings settings = LoadSettings.builder()
                .setSchema(new FailsafeSchema())
                // The library copies all that it holds of a long value with each refill of its buffer.
                .setBufferSize(text.length() + 1)
                // LimitedEvents sets the limits.
                .setCodePointLimit(Integer.MAX_VALUE)
                .setMaxAliasesForCollections(Integer.MAX_VALUE)
                .build();
        try {
            Optional<Node> root = new Composer(
                            settings,
                            new LimitedEvents(new ParserImpl(settings, new StreamReader(settings, text)), positions))
                    .getSingleNode();
            YamlDocument document = new YamlDocument(lines, positions, problems);
            Value value =
                    root.map(document::value).orElseGet(() -> new Value.Mapping(List.of(), positions.at(0, 0, 1)));
            return document.misread ? Optional.empty() : Optional.of(value);
        } catch (Extent.TooLargeException past) {
            past.report(problems);
            return Optional.empty();
        } catch (YamlEngineException invalid) {
            YamlMistakes.reportSyntax(invalid, text, positions, problems);
            return Optional.empty();
        }
    }

    private Value value(Node node) {
        Value value = converted.get(node);
        if (value == null) {
            value = convert(node);
            converted.put(node, value);
        }
        return value;
    }

    private Value convert(Node node) {
        Span span = span(node);
        if (node.isRecursive()) {
            problems.error(span, "this anchor holds an alias of itself");
            return new Value.Mapping(List.of(), span);
        }
        if (!node.getTag().getValue().startsWith(Tag.PREFIX)) {
            problems.error(
                    span, "YAML reads '" + node.getTag() + "' as a tag", "Put a value that starts with ! in quotes.");
        }
        if (node instanceof ScalarNode scalar) {
            boolean isNull = scalar.isPlain() && NULLS.contains(scalar.getValue());
            return new Value.Scalar(
                    new Text(scalar.getValue(), span), isNull ? Value.Scalar.Kind.BARE_NULL : Value.Scalar.Kind.TEXT);
        }
        return node instanceof SequenceNode sequence ? sequence(sequence, span) : mapping((MappingNode) node, span);
    }

    private Value sequence(SequenceNode node, Span span) {
        List<Value> items = new ArrayList<>();
        for (Iterator<Node> rest = node.getValue().iterator(); rest.hasNext(); ) {
            Value item = value(rest.next());
            items.add(
                    node.getFlowStyle() == FlowStyle.FLOW
                            ? YamlMistakes.rejoinType(item, rest, this::value, problems)
                            : item);
        }
        return new Value.Sequence(items, span);
    }

    private Value mapping(MappingNode node, Span span) {
        Entries entries = new Entries(problems);
        for (Iterator<NodeTuple> rest = node.getValue().iterator(); rest.hasNext(); ) {
            NodeTuple tuple = rest.next();
            Value key = value(tuple.getKeyNode());
            Value value = value(tuple.getValueNode());
            if (node.getFlowStyle() == FlowStyle.FLOW) {
                if (isPlain(tuple.getValueNode(), "")
                        && key instanceof Value.Scalar name
                        && YamlMistakes.lacksColon(name.span())) {
                    YamlMistakes.reportLoneKey(name.text(), problems);
                    misread = true;
                    continue;
                }
                value = isPastedNull(tuple)
                        ? new Value.Scalar(new Text("null", value.span()), Value.Scalar.Kind.JSON_NULL)
                        : YamlMistakes.rejoinType(value, rest, next -> value(next.getKeyNode()), problems);
            }
            if (!(key instanceof Value.Scalar name)) {
                problems.error(key.span(), "a key is a name, not " + key.noun());
            } else if (isPlain(tuple.getKeyNode(), "<<")) {
                merge(value, entries);
            } else {
                entries.add(name.text(), value);
            }
        }
        return entries.toMapping(span);
    }

    /** {@code {"drop": null}} is JSON that was pasted, where null names nothing. */
    private static boolean isPastedNull(NodeTuple tuple) {
        return tuple.getKeyNode() instanceof ScalarNode key
                && key.getScalarStyle() == ScalarStyle.DOUBLE_QUOTED
                && isPlain(tuple.getValueNode(), "null");
    }

    private static boolean isPlain(Node node, String text) {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().equals(text);
    }

    private void merge(Value merged, Entries entries) {
        for (Value each : merged instanceof Value.Sequence sequence ? sequence.items() : List.of(merged)) {
            if (each instanceof Value.Mapping mapping) {
                entries.inherit(mapping);
            } else {
                problems.error(each.span(), "'<<' merges a map, not " + each.noun());
            }
        }
    }

    private Span span(Node node) {
        Mark start = node.getStartMark().orElseThrow();
        Mark end = node.getEndMark().orElse(start);
        Span span = positions.at(start.getLine(), start.getColumn(), end.getIndex() - start.getIndex());
        return node instanceof ScalarNode && end.getLine() > start.getLine()
                ? span.continuedBy(lines.subList(span.line(), Math.min(lines.size(), end.getLine() + 1)))
                : span;
    }
}
