package dev.pipefold.internal.flow;

import dev.pipefold.internal.planner.config.document.YamlDocument;
import dev.pipefold.internal.planner.problem.Problems;
import dev.pipefold.internal.planner.rel.Workspace;

/** Loads Calcite on another thread, while the main one reads the flags. */
public final class Preparation {
    private final Thread calcite = new Thread(Workspace::new, "preparation");

    public Preparation() {
        calcite.start();
    }

    /** No command may start sooner: Calcite's static initialisers form cycles, on which two threads could deadlock. */
    public void finish() {
        // The YAML parser shares no class with Calcite, so loading it fills the wait.
        YamlDocument.parse("block:\n  flow: {list: [plain, \"quoted\"]}\n", "", new Problems());
        try {
            calcite.join();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
