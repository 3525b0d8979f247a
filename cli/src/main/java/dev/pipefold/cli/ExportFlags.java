package dev.pipefold.cli;

import dev.pipefold.internal.flow.RefusedException;
import dev.pipefold.internal.planner.config.Text;
import dev.pipefold.internal.planner.problem.Span;
import dev.pipefold.internal.planner.read.cdap.ExportOptions;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The flags that change a CDAP export. */
final class ExportFlags {
    private static final Pattern BINDING = Pattern.compile("(.+?)=(table|file):(.+)", Pattern.DOTALL);

    @Option(
            names = "--bind",
            paramLabel = "STAGE=table:NAME|file:PATH",
            description = "Point an export's source or sink elsewhere. May be repeated.")
    private List<String> bindings = new ArrayList<>();

    @Option(
            names = "--skip",
            paramLabel = "STAGE",
            description = "Drop an export's action, or a stage with its branch. May be repeated.")
    private List<String> skips = new ArrayList<>();

    /** The folder is the one that the pipeline's paths are relative to. A typed path is relative to the working folder. */
    ExportOptions options(Path folder) {
        return new ExportOptions(
                bindings.stream().map(binding -> binding(binding, folder)).toList(),
                skips.stream()
                        .map(stage -> new Text(stage, span("--skip", stage, 0, stage.length())))
                        .toList());
    }

    private static ExportOptions.Binding binding(String typed, Path folder) {
        Matcher parts = BINDING.matcher(typed);
        if (!parts.matches()) {
            throw new RefusedException(
                    "--bind takes STAGE=table:NAME or STAGE=file:PATH",
                    "For example: --bind \"GCS File=file:orders.csv\".");
        }
        boolean isFile = parts.group(2).equals("file");
        String target = parts.group(3);
        if (isFile && !folder.normalize().equals(Path.of("").toAbsolutePath())) {
            target = new File(target).getAbsolutePath();
        }
        return new ExportOptions.Binding(
                new Text(parts.group(1), span("--bind", typed, 0, parts.end(1))),
                isFile,
                new Text(target, span("--bind", typed, parts.start(3), typed.length())));
    }

    private static Span span(String flag, String typed, int start, int end) {
        return new Span(flag, 1, typed.codePointCount(0, start) + 1, typed.codePointCount(start, end), typed);
    }
}
