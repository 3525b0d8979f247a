package dev.pipefold.internal.planner.read;

import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.endpoint.DataFile;
import dev.pipefold.internal.planner.endpoint.Source;
import dev.pipefold.internal.planner.operator.Wrangler;
import dev.pipefold.internal.planner.pipeline.Stage;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.schema.Schema;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a pipeline takes from a source of lines of text: its fields, and the header of the CSV in it. */
final class TextSources {
    private static final int START_BYTES = 1 << 20;

    private TextSources() {}

    /** The declared schema, which for text can only pick from its own fields. */
    static Optional<Schema> schema(
            Text name, Source.@Nullable Origin origin, Optional<Schema> declared, Problems problems) {
        if (!(origin instanceof DataFile file && file.format() instanceof DataFile.Lines)) {
            return declared;
        }
        declared.stream()
                .flatMap(schema -> schema.fields().stream())
                .filter(field -> !DataFile.Lines.FIELDS.contains(field.withNullable(false)))
                .forEach(field -> problems.error(
                        name.span(),
                        "source '%s' reads lines of text, which have no %s field '%s'"
                                .formatted(name, field.type(), field.name()),
                        "They have offset: long and body: string. For delimited columns, name the file .csv or .tsv."));
        return declared.or(() -> Optional.of(new Schema(name.value(), DataFile.Lines.FIELDS)));
    }

    /** Gives a Wrangler the first line of the text file that it reads, if it needs that. */
    static Stage withHeader(Stage stage, List<Source> sources) {
        if (!(stage.operator() instanceof Wrangler wrangler
                && wrangler.lacksHeader()
                && stage.inputs().size() == 1)) {
            return stage;
        }
        return sources.stream()
                .filter(source ->
                        source.name().value().equals(stage.inputs().get(0).value()))
                .findFirst()
                .flatMap(TextSources::firstLine)
                .map(line -> new Stage(
                        stage.name(),
                        wrangler.withHeader(new Text(line, stage.name().span())),
                        stage.inputs(),
                        stage.declared(),
                        stage.notes()))
                .orElse(stage);
    }

    /** Empty if it cannot be read, and the stage then asks for it. A pipe could be read only once. */
    private static Optional<String> firstLine(Source source) {
        if (!(source.origin() instanceof DataFile file
                && file.format() instanceof DataFile.Lines lines
                && Files.isRegularFile(file.path()))) {
            return Optional.empty();
        }
        try (InputStream bytes = Files.newInputStream(file.path())) {
            return new String(bytes.readNBytes(START_BYTES), file.encoding())
                    .replaceFirst("^\uFEFF", "")
                    .lines()
                    .skip(lines.skipLines())
                    .findFirst();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
