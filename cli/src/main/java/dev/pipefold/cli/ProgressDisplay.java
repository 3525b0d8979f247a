package dev.pipefold.cli;

import dev.pipefold.internal.dialects.script.Step;
import dev.pipefold.internal.planner.problem.TerminalText;
import dev.pipefold.internal.runner.Progress;
import java.time.Duration;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Shows on stderr how far a run has come: as a bar on a terminal, and as a few lines elsewhere. */
final class ProgressDisplay implements Progress, AutoCloseable {
    private static final int WIDTH = 78;
    private static final int REDRAW_MILLISECONDS = 200;
    private static final int PROMPT_LINES = 10;
    private static final Duration QUIET = Duration.ofSeconds(10);

    private final Terminal terminal;
    private final String style;
    private volatile String activity = "preparing";
    private volatile boolean closed;
    private @Nullable ProgressBar bar;
    private String position = "";
    private int lines;
    private long lastLine = System.nanoTime();

    ProgressDisplay(Terminal terminal) {
        this.terminal = terminal;
        this.style = terminal.variable("PIPEFOLD_PROGRESS").orElse("lines");
    }

    /** What the run is busy with, which names no value and no SQL. */
    String activity() {
        return activity;
    }

    void busyWith(String what) {
        activity = what;
    }

    @Override
    public synchronized void starting(Step step, int number, int total) {
        activity = TerminalText.visible(step.subject().toString());
        position = "[" + number + "/" + total + "] ";
        if (bar == null && style.equals("bar") && !closed) {
            bar = new ProgressBarBuilder()
                    .setInitialMax(total)
                    .setStyle(ProgressBarStyle.ASCII)
                    .hideEta()
                    .continuousUpdate()
                    .setUpdateIntervalMillis(REDRAW_MILLISECONDS)
                    .setConsumer(new DelegatingProgressBarConsumer(this::draw, WIDTH))
                    .build();
        }
        if (bar != null) {
            bar.stepTo(number - 1L);
        }
        show(activity, step.movesRows() && lines < PROMPT_LINES);
    }

    @Override
    public synchronized void moved(long rows) {
        show(activity + ": " + rows + " rows", false);
    }

    private void show(String text, boolean atOnce) {
        if (bar != null) {
            bar.setExtraMessage(text);
        } else if (!closed && !style.equals("none") && (atOnce || System.nanoTime() - lastLine > QUIET.toNanos())) {
            terminal.note(position + text);
            lines++;
            lastLine = System.nanoTime();
        }
    }

    private void draw(String line) {
        synchronized (terminal.err()) {
            if (!closed) {
                terminal.err().print("\r" + line + "\033[K");
                terminal.err().flush();
            }
        }
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            synchronized (terminal.err()) {
                draw("");
                closed = true;
            }
            bar.close();
        }
        closed = true;
    }
}
