package org.rowhome.cli.terminal;

import java.io.PrintWriter;

/** A bar on a terminal, and plain lines elsewhere. Thread-safe. */
public final class Progress implements AutoCloseable {
    private static final int BAR_WIDTH = 40;

    private final PrintWriter out;
    private final int total;

    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal on Java 17, 21 and 25.
    private final boolean terminal = System.console() != null;

    private int done;

    public Progress(PrintWriter out, int total) {
        this.out = out;
        this.total = total;
    }

    public synchronized void step(String message) {
        done++;
        if (terminal) {
            int filled = (int) ((long) BAR_WIDTH * done / total);
            out.print("\r[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + done + "/" + total);
            out.flush();
        } else {
            out.println("[" + done + "/" + total + "] " + Lines.plain(message));
        }
    }

    /** A step whose message stays on a terminal too. */
    public synchronized void failure(String message) {
        if (terminal) {
            out.println("\r" + String.format("%-" + (BAR_WIDTH + 20) + "s", Lines.plain(message)));
        }
        step(message);
    }

    @Override
    public synchronized void close() {
        if (terminal && done > 0) {
            out.println();
        }
    }
}
