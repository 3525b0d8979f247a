package dev.pipefold.internal.runner;

import static dev.pipefold.internal.runner.Scripts.BEGIN;
import static dev.pipefold.internal.runner.Scripts.COMMIT;
import static dev.pipefold.internal.runner.Scripts.CREATE;
import static dev.pipefold.internal.runner.Scripts.TABLE;
import static dev.pipefold.internal.runner.Scripts.check;
import static dev.pipefold.internal.runner.Scripts.column;
import static dev.pipefold.internal.runner.Scripts.connect;
import static dev.pipefold.internal.runner.Scripts.script;
import static dev.pipefold.internal.runner.Scripts.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pipefold.internal.dialects.script.Script;
import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.pipeline.Pipeline;
import dev.pipefold.internal.planner.problem.Subject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectingTest {
    private static final Pipeline WRITES = new Pipeline("test", List.of(), List.of(), List.of(TABLE), Set.of());

    @ParameterizedTest
    @ValueSource(strings = {"plain", "a b;c=d"})
    void theEmbeddedFileExistsOnlyOnceATableIsWritten(String name, @TempDir Path parent) throws IOException {
        Path folder = Files.createDirectory(parent.resolve(name));
        try (Database database = Database.embedded(folder, WRITES)) {
            Script failing = script(
                    "h2",
                    new Step.Swap(CREATE.sql(), Subject.sink("kept"), "DROP TABLE kept"),
                    BEGIN,
                    write("SELECT 1"),
                    check("SELECT 1 / 0"),
                    COMMIT);
            assertThatThrownBy(() -> database.run(failing, RunOptions.defaults()))
                    .isInstanceOf(RunFailedException.class);
        }
        assertThat(folder).isEmptyDirectory();
        try (Database database = Database.embedded(folder, WRITES)) {
            database.run(script("h2", CREATE, BEGIN, write("SELECT 7"), COMMIT), RunOptions.defaults());
        }
        try (Database database = Database.embedded(folder, WRITES)) {
            assertThat(column(database, "h2", "SELECT id FROM kept")).containsExactly(7L);
        }
        assertThat(folder.toFile().list()).containsExactly("pipefold.mv.db");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "jdbc:none://host/db?user=me&password=hunter2&ssl=true",
                "jdbc:none:db;PWD={hunter2;x};y=1",
                "jdbc:none://me:hunter2@host:1/db",
                "jdbc:oracle:thin:me/hunter2@host",
                "jdbc:none://host:1/db?user=a@b&accessToken=hunter2"
            })
    void noPasswordIsShown(String url) {
        ConnectionSettings settings = new ConnectionSettings(url, "me", "swordfish", List.of());
        assertThat(settings.toString()).contains("***").doesNotContain("hunter2", "swordfish");
        assertThatThrownBy(() -> Database.connect(settings))
                .isInstanceOf(NoDriverException.class)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aDriversExceptionLosesThePasswordToo() {
        ConnectionSettings settings =
                new ConnectionSettings("jdbc:h2:mem:;PASSWORD=hunter2;broken", null, null, List.of());
        assertThatThrownBy(() -> Database.connect(settings))
                .isInstanceOf(RunFailedException.class)
                .hasMessageNotContaining("hunter2")
                .cause()
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aMissingJarIsNamed(@TempDir Path folder) {
        ConnectionSettings settings =
                new ConnectionSettings("jdbc:h2:mem:", null, null, List.of(folder.resolve("driver.jar")));
        assertThatThrownBy(() -> Database.connect(settings))
                .isInstanceOf(NoDriverException.class)
                .hasMessageEndingWith("driver.jar: no such file");
    }

    @Test
    void describesTheDatabase() {
        try (Database database = connect("h2")) {
            assertThat(database.description()).matches("H2 [\\d.]+ \\(jdbc:h2:mem:\\)");
        }
    }
}
