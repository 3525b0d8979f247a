package dev.pipefold.internal.dialects.print;

import dev.pipefold.internal.planner.rel.PieceScan;
import dev.pipefold.internal.planner.rel.SourceScan;
import java.util.Optional;
import org.apache.calcite.rel.RelNode;

/** SQL to print in place of a table's name, for a tool that fills names in itself. */
public interface TableReferences {
    /** Every table goes by its own name. */
    TableReferences NONE = scan -> Optional.empty();

    /** The SQL for what a {@link PieceScan} or a {@link SourceScan} reads. */
    Optional<String> of(RelNode scan);
}
