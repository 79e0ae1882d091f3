package org.rowhome.cli.terminal;

/** Text for a terminal. */
public final class Lines {
    private Lines() {}

    /** On one line and without escape codes, since a map's names and a file's are other people's text. */
    public static String plain(String text) {
        return text.replaceAll("\\p{Cc}+", " ");
    }
}
