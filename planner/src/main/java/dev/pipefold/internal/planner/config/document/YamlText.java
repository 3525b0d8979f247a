package dev.pipefold.internal.planner.config.document;

import dev.pipefold.internal.planner.config.Value;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Writes a document as YAML that reads back as the same document. */
public final class YamlText {
    private static final DumpSettings SETTINGS = DumpSettings.builder()
            .setSchema(new FailsafeSchema())
            .setWidth(120)
            .setSplitLines(false)
            .setIndicatorIndent(2)
            .setIndentWithIndicator(true)
            .build();
    private static final int MOST_ON_A_LINE = 90;

    private YamlText() {}

    public static String of(Value document) {
        return new Present(SETTINGS)
                .emitToString(
                        new Serialize(SETTINGS).serializeOne(node(document)).iterator());
    }

    private static Node node(Value value) {
        if (value instanceof Value.Scalar scalar) {
            return scalar.kind() == Value.Scalar.Kind.TEXT
                    ? text(scalar.text().value())
                    : new ScalarNode(Tag.STR, "null", ScalarStyle.PLAIN);
        }
        if (value instanceof Value.Sequence list) {
            boolean isShort = list.items().stream()
                            .mapToInt(item -> item instanceof Value.Scalar scalar
                                    ? scalar.text().value().length() + 2
                                    : MOST_ON_A_LINE)
                            .sum()
                    < MOST_ON_A_LINE;
            return new SequenceNode(
                    Tag.SEQ,
                    list.items().stream().map(YamlText::node).toList(),
                    isShort ? FlowStyle.FLOW : FlowStyle.BLOCK);
        }
        return new MappingNode(
                Tag.MAP,
                ((Value.Mapping) value)
                        .entries().stream()
                                .map(entry -> new NodeTuple(text(entry.key().value()), node(entry.value())))
                                .toList(),
                FlowStyle.BLOCK);
    }

    // Our reader takes any other bare word as the text that was typed.
    private static Node text(String text) {
        boolean readsAsNull = text.matches("|~|null|Null|NULL|<<");
        ScalarStyle style = text.contains("\n") ? ScalarStyle.LITERAL : ScalarStyle.PLAIN;
        return new ScalarNode(Tag.STR, text, readsAsNull ? ScalarStyle.DOUBLE_QUOTED : style);
    }
}
