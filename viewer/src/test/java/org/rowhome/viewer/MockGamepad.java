package org.rowhome.viewer;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A wired Xbox 360 pad, as Linux presents one: umockdev answers GLFW's questions about it, and a pipe has its events. */
final class MockGamepad implements AutoCloseable {
    /** With the codes of Linux's {@code input-event-codes.h}. */
    enum Button {
        A(304),
        B(305),
        X(307),
        Y(308),
        LEFT_BUMPER(310),
        RIGHT_BUMPER(311),
        BACK(314),
        START(315),
        LOGO(316),
        LEFT_THUMB(317),
        RIGHT_THUMB(318);

        private final int code;

        Button(int code) {
            this.code = code;
        }
    }

    enum Axis {
        LEFT_X(0, 32767),
        LEFT_Y(1, 32767),
        LEFT_TRIGGER(2, 255),
        RIGHT_X(3, 32767),
        RIGHT_Y(4, 32767),
        RIGHT_TRIGGER(5, 255),
        DPAD_X(16, 1),
        DPAD_Y(17, 1);

        private final int code;
        private final int most;

        Axis(int code, int most) {
            this.code = code;
            this.most = most;
        }
    }

    private static final String NODE = "/dev/input/event0";
    private static final int KEY_EVENT = 1;
    private static final int AXIS_EVENT = 3;

    private final Path node = Path.of(System.getenv("UMOCKDEV_DIR"), NODE);
    private final RandomAccessFile events;

    /** Plugs it in, in a process that was started after {@link #wrapper}. */
    MockGamepad() throws IOException, InterruptedException {
        new ProcessBuilder("mkfifo", node.toString()).inheritIO().start().waitFor();
        events = new RandomAccessFile(node.toFile(), "rw");
    }

    /** The words to put before a command, whose {@code /dev/input} is then the mock's. */
    static List<String> wrapper(Path folder) throws IOException {
        List<String> answers = new ArrayList<>(List.of(
                "@DEV " + NODE,
                "EVIOCGBIT(0) 0 " + bits(4, IntStream.of(KEY_EVENT, AXIS_EVENT)),
                "EVIOCGBIT(1) 0 " + bits(96, Stream.of(Button.values()).mapToInt(button -> button.code)),
                "EVIOCGBIT(3) 0 " + bits(8, Stream.of(Axis.values()).mapToInt(axis -> axis.code)),
                // Bus, maker, product and version, each low byte first.
                "EVIOCGID 0 03005E048E021401",
                "EVIOCGNAME 0 " + hex(256, "Pad".getBytes(StandardCharsets.US_ASCII))));
        for (Axis axis : Axis.values()) {
            answers.add("EVIOCGABS(" + axis.code + ") 0 "
                    + hex(
                            24,
                            struct(24)
                                    .putInt(0)
                                    .putInt(-axis.most)
                                    .putInt(axis.most)
                                    .array()));
        }
        Path file = Files.write(folder.resolve("pad.ioctl"), answers);
        return List.of(
                "umockdev-run",
                "--ioctl",
                NODE + "=" + file,
                "--",
                "sh",
                "-c",
                "mkdir -p $UMOCKDEV_DIR/dev/input && exec \"$@\"",
                "sh");
    }

    void set(Button button, boolean down) {
        send(KEY_EVENT, button.code, down ? 1 : 0);
    }

    /** From -1 to 1. */
    void set(Axis axis, double push) {
        send(AXIS_EVENT, axis.code, (int) Math.round(push * axis.most));
    }

    /** No report follows it: on one, GLFW would ask for the axes again, and the mock's answer is always nought. */
    private void send(int type, int code, int value) {
        try {
            events.write(struct(24)
                    .position(16)
                    .putShort((short) type)
                    .putShort((short) code)
                    .putInt(value)
                    .array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ByteBuffer struct(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.nativeOrder());
    }

    private static String bits(int bytes, IntStream set) {
        return hex(bytes, set.collect(BitSet::new, BitSet::set, BitSet::or).toByteArray());
    }

    private static String hex(int bytes, byte[] start) {
        return HexFormat.of().withUpperCase().formatHex(Arrays.copyOf(start, bytes));
    }

    /** Pulls the plug. */
    @Override
    public void close() throws IOException {
        Files.delete(node);
        events.close();
    }
}
