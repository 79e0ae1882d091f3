package org.rowhome.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the {@link Tour} in a process of its own, on a display of its own. */
@EnabledOnOs(OS.LINUX)
class WindowTest {
    @TempDir
    Path folder;

    @Test
    void realKeysWalkDriveShopAndGoUnderground() throws Exception {
        Process xvfb = new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "640x400x24", "-nolisten", "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            assertThat(tour(":" + xvfb.inputReader().readLine())).contains("toured");
        } finally {
            xvfb.destroy();
        }
        File[] screenshots = folder.toFile().listFiles((unused, name) -> name.matches("rowhome-.*\\.png"));
        assertThat(screenshots).hasSize(1);
        assertThat(ImageIO.read(screenshots[0]).getWidth()).isEqualTo(240);
        assertThat(Files.readString(screenshots[0].toPath(), StandardCharsets.ISO_8859_1))
                .contains("OpenStreetMap", "at=39.9", "yaw=");
    }

    @Test
    void withNoDisplayItSaysSo() throws Exception {
        assertThat(tour(null))
                .startsWith(
                        "Exception in thread \"main\" org.rowhome.ingest.error.InputException: there is no display");
    }

    private String tour(String display) throws Exception {
        List<String> words = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Djava.awt.headless=true"));
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("rowhome."))
                .forEach(name -> words.add("-D" + name + "=" + System.getProperty(name)));
        words.addAll(List.of("-cp", System.getProperty("java.class.path"), Tour.class.getName(), folder.toString()));
        Path log = folder.resolve("log");
        ProcessBuilder command = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"));
        if (display != null) {
            command.environment().put("DISPLAY", display);
        }
        Process tour = command.start();
        try {
            tour.waitFor(5, TimeUnit.MINUTES);
            return Files.readString(log);
        } finally {
            tour.destroy();
        }
    }
}
