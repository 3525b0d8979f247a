package dev.pipefold.internal.planner.read.cdap;

import static java.util.stream.Collectors.joining;

import dev.pipefold.internal.planner.config.Macros;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.config.Value;
import dev.pipefold.internal.planner.problem.Span;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the table that a source or a sink of an export stands for. */
final class TableNames {
    private TableNames() {}

    /** Empty if the export does not say enough, which is reported. */
    static Optional<Value> of(ExportStage stage) {
        if (stage.is("BigQueryTable")) {
            return bigQuery(stage);
        }
        if (stage.isDatabase()) {
            return database(stage);
        }
        return Optional.of(
                name(List.of(Macros.escape(stage.name().value())), stage.name().span()));
    }

    private static Optional<Value> bigQuery(ExportStage stage) {
        Optional<CdapMacros.Filled> project = project(stage, "datasetProject").or(() -> project(stage, "project"));
        Optional<CdapMacros.Filled> dataset = stage.required("dataset");
        Optional<CdapMacros.Filled> table = stage.required("table");
        if (dataset.isEmpty() || table.isEmpty()) {
            return Optional.empty();
        }
        List<CdapMacros.Filled> parts =
                Stream.of(project, dataset, table).flatMap(Optional::stream).toList();
        return Optional.of(
                parts.stream().allMatch(CdapMacros.Filled::isComplete)
                        ? name(
                                parts.stream()
                                        .map(part -> part.written().value().strip())
                                        .toList(),
                                table.get().span())
                        : new Value.Sequence(
                                parts.stream().map(CdapMacros.Filled::value).toList(),
                                table.get().span()));
    }

    private static Optional<CdapMacros.Filled> project(ExportStage stage, String key) {
        return stage.text(key)
                .filter(project -> !project.written().value().strip().equals("auto-detect"));
    }

    /** CDAP pastes this name into SQL, so it may have a schema's name before it, and quotes. */
    private static Optional<Value> database(ExportStage stage) {
        Optional<CdapMacros.Filled> schema = stage.text("dbSchemaName");
        return stage.required("tableName").map(table -> {
            String whole = Stream.concat(schema.stream(), Stream.of(table))
                    .map(part -> part.written().value().strip())
                    .collect(joining("."));
            if (whole.contains("${")) {
                return new Value.Scalar(new Text(whole, table.span()));
            }
            return name(
                    Stream.of(whole.split("\\.(?![^\"`\\[]*])(?=(?:[^\"`]*+[\"`][^\"`]*+[\"`])*+[^\"`]*+$)", -1))
                            .map(part -> part.replaceFirst("^[\"`\\[](.+)[\"`\\]]$", "$1"))
                            .toList(),
                    table.span());
        });
    }

    private static Value name(List<String> parts, Span span) {
        return parts.stream().anyMatch(part -> part.contains("."))
                ? new Value.Sequence(
                        parts.stream()
                                .<Value>map(part -> new Value.Scalar(new Text(part, span)))
                                .toList(),
                        span)
                : new Value.Scalar(new Text(String.join(".", parts), span));
    }
}
