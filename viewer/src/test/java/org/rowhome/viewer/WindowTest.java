package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.ingest.testing.TestFiles;

/** Runs each tour in a process of its own, on a display of its own. */
@EnabledOnOs(OS.LINUX)
class WindowTest {
    private final List<Process> started = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void stop() throws InterruptedException {
        for (Process process : started) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            process.waitFor();
        }
    }

    @Test
    void realKeysWalkDriveShopAndGoUnderground() throws Exception {
        assertThat(run(List.of(), Tour.class, Map.of("DISPLAY", xvfb()))).contains("toured");
        File[] screenshots = folder.toFile().listFiles((_, name) -> name.matches("rowhome-.*\\.png"));
        assertThat(screenshots).hasSize(1);
        assertThat(ImageIO.read(screenshots[0]).getWidth()).isEqualTo(240);
        assertThat(Files.readString(screenshots[0].toPath(), StandardCharsets.ISO_8859_1))
                .contains("OpenStreetMap", "at=39.9", "yaw=");
    }

    @Test
    void whatTheWindowKeepsFromFrameToFrameNeverGoesStale() throws Exception {
        assertThat(run(List.of(), SteadyTour.class, Map.of("DISPLAY", xvfb()))).contains("toured");
    }

    @Test
    void aGamepadThatIsPluggedInLaterWalksTurnsAndTravels() throws Exception {
        assertThat(run(MockGamepad.wrapper(folder), GamepadTour.class, Map.of("DISPLAY", xvfb())))
                .contains("toured");
    }

    @Test
    void onAHiDpiScreenPixelsAreSquareAndClicksLandWhereTheyPoint() throws Exception {
        Map<String, String> desktop = Map.of(
                "DISPLAY",
                xvfb(),
                "XDG_RUNTIME_DIR",
                folder.toString(),
                "WAYLAND_DISPLAY",
                "hidpi",
                "XDG_SESSION_TYPE",
                "wayland");
        Path config = Files.writeString(
                folder.resolve("weston.ini"),
                "[input-method]\npath=\n[shell]\npanel-position=none\nstartup-animation=none\n");
        ProcessBuilder weston = new ProcessBuilder(
                "weston",
                "--config=" + config,
                "--backend=x11-backend.so",
                "--use-pixman",
                "--width=320",
                "--height=200",
                "--scale=2",
                "--socket=hidpi");
        weston.environment().putAll(desktop);
        assertThat(start(weston.redirectErrorStream(true))
                        .inputReader()
                        .lines()
                        .anyMatch(line -> line.contains("weston-desktop-shell")))
                .as("Weston is ready")
                .isTrue();
        assertThat(run(List.of(), HiDpiTour.class, desktop)).contains("toured");
    }

    @Test
    void withNoDisplayItSaysSo() throws Exception {
        assertThat(run(List.of(), Tour.class, Map.of()))
                .startsWith(
                        "Exception in thread \"main\" org.rowhome.ingest.error.InputException: there is no display");
    }

    private String xvfb() throws IOException {
        return ":"
                + start(new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "640x400x24", "-nolisten", "tcp")
                                .redirectError(ProcessBuilder.Redirect.DISCARD))
                        .inputReader()
                        .readLine();
    }

    private String run(List<String> wrapper, Class<?> tour, Map<String, String> display) throws Exception {
        List<String> words = new ArrayList<>(wrapper);
        words.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + TestFiles.inProject("packaging/jvm/every-command.args"),
                "@" + TestFiles.inProject("packaging/jvm/walk.args")));
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("rowhome."))
                .forEach(name -> words.add("-D" + name + "=" + System.getProperty(name)));
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), tour.getName(), folder.toString()));
        Path log = folder.resolve("log");
        ProcessBuilder command = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"));
        command.environment().putAll(display);
        start(command).waitFor(5, TimeUnit.MINUTES);
        return Files.readString(log);
    }

    private Process start(ProcessBuilder command) throws IOException {
        started.add(0, command.start());
        return started.get(0);
    }
}
