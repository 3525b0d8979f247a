package dev.pipefold.internal.planner.config.document;

import dev.pipefold.internal.planner.config.TextLimit;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.problem.Span;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Reads the text of a pipeline file or a schema file. */
public final class TextFiles {
    private TextFiles() {}

    /** The file's name without its extension. */
    public static String baseName(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** Empty if the file cannot be read, which is reported at the place that names it. */
    public static Optional<String> read(Path file, @Nullable Span namedAt, Problems problems) {
        String reason;
        try (InputStream bytes = Files.newInputStream(file)) {
            byte[] content = bytes.readNBytes(TextLimit.FILE_BYTES.most() + 1);
            if (!TextLimit.FILE_BYTES.allows(content.length)) {
                problems.error(namedAt, "cannot read " + file + ": " + TextLimit.FILE_BYTES.breach());
                return Optional.empty();
            }
            StringWriter text = new StringWriter();
            new YamlUnicodeReader(new ByteArrayInputStream(content)).transferTo(text);
            return Optional.of(text.toString());
        } catch (NoSuchFileException missing) {
            reason = "there is no such file";
        } catch (AccessDeniedException denied) {
            reason = "permission denied";
        } catch (CharacterCodingException notUnicode) {
            reason = "it is not UTF-8 text";
        } catch (IOException failure) {
            reason = Files.isDirectory(file) ? "it is a folder" : String.valueOf(failure.getMessage());
        }
        problems.error(namedAt, "cannot read " + file + ": " + reason);
        return Optional.empty();
    }
}
