package dev.pipefold.internal.flow;

import dev.pipefold.internal.dialects.dbt.DbtModels;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Puts dbt models in a folder. It replaces and removes only the files that an earlier compile of the pipeline wrote. */
public final class DbtFolder {
    private DbtFolder() {}

    /** Returns the files' names. */
    public static Set<String> write(DbtModels models, Path folder) throws IOException {
        Set<Path> ours = new HashSet<>();
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.{sql,yml}")) {
                for (Path file : files) {
                    if (isMarked(file, models.mark())) {
                        ours.add(file);
                    }
                }
            }
        }
        List<String> foreign = models.files().keySet().stream()
                .filter(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)
                        && !ours.contains(folder.resolve(name)))
                .toList();
        if (!foreign.isEmpty()) {
            throw new RefusedException(
                    "cannot replace " + String.join(", ", foreign) + " in " + folder
                            + ", which this pipeline did not write",
                    "Move it, rename the sink, or choose another folder. Nothing was written.");
        }
        Files.createDirectories(folder);
        for (Map.Entry<String, String> file : models.files().entrySet()) {
            ours.remove(Files.writeString(folder.resolve(file.getKey()), file.getValue()));
        }
        for (Path stale : ours) {
            Files.delete(stale);
        }
        return models.files().keySet();
    }

    // The mark is ASCII, and Latin-1 reads any bytes.
    private static boolean isMarked(Path file, String mark) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            return lines.findFirst().filter(line -> line.endsWith(" " + mark)).isPresent();
        }
    }
}
