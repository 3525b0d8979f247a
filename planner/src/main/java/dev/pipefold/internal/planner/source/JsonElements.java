package dev.pipefold.internal.planner.source;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.lower.Lowering;
import dev.pipefold.internal.planner.lower.Relation;
import dev.pipefold.internal.planner.lower.Violation;
import dev.pipefold.internal.planner.rel.Piece;
import dev.pipefold.internal.planner.rel.Shapes;
import dev.pipefold.internal.planner.schema.Field;
import dev.pipefold.internal.planner.schema.Types;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.rex.RexNode;

/** The elements of an array, as a field and its columns over some rows. */
public record JsonElements(Piece rows, Field field, List<RexNode> columns) {
    /** From a column of JSON text. The rows' own columns keep their places. An element of another type fails the run. */
    public static JsonElements decode(Lowering stage, Relation rows, Text name, Field element, RexNode json) {
        Field field = Types.asJsonText(element);
        Parts parts = new Parts(stage, rows.piece());
        FieldDecoding decoding = new FieldDecoding(stage, parts, name);
        List<RexNode> columns = new JsonDecoder(decoding, false)
                .decode(field, field.name(), new JsonScalar(decoding, field.name(), json));
        List<Violation> violations = Stream.concat(
                        decoding.rejections(message -> message.value(json)).stream(), decoding.missingValues().stream())
                .toList();
        Piece parted = parts.finish(Shapes.columnsOf(rows.piece().scan()));
        stage.failIfAny(parted, violations);
        return new JsonElements(parted, field, columns);
    }
}
