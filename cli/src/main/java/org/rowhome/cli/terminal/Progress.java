package org.rowhome.cli.terminal;

import java.io.Console;
import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;

/** A bar on a terminal, and plain lines elsewhere. Thread-safe. */
@SuppressWarnings("SystemConsoleNull") // It is null without a terminal on Java 25.
public final class Progress implements AutoCloseable {
    private static final int BAR_WIDTH = 40;

    private final PrintWriter out;
    private final int total;

    /** Null without a terminal. The bar goes here, so that it stays out of messages that are sent to a file. */
    private final @Nullable Console terminal = System.console();

    private int done;

    public Progress(PrintWriter out, int total) {
        this.out = out;
        this.total = total;
    }

    public synchronized void step(String message) {
        done++;
        if (terminal != null) {
            int filled = (int) ((long) BAR_WIDTH * done / total);
            terminal.printf("\r[%s%s] %d/%d", "#".repeat(filled), " ".repeat(BAR_WIDTH - filled), done, total);
        } else {
            out.println("[" + done + "/" + total + "] " + Lines.plain(message));
        }
    }

    /** A step whose message stays on a terminal too. */
    public synchronized void failure(String message) {
        if (terminal != null) {
            terminal.printf("\r%s\r", " ".repeat(BAR_WIDTH + 20));
            out.println(Lines.plain(message));
        }
        step(message);
    }

    @Override
    public synchronized void close() {
        if (terminal != null && done > 0) {
            terminal.printf("%n");
        }
    }
}
