package org.rowhome.cli;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.rowhome.renderer.Studio;
import org.rowhome.renderer.gl.GlUnavailableException;
import picocli.CommandLine;

@CommandLine.Command(description = "Report Java, OpenGL and the display, and what to install. Fails if it cannot draw.")
final class DoctorCommand extends Subcommand {
    @Override
    public void run() {
        Map<String, String> found = new LinkedHashMap<>();
        found.put("version", new Main.Version().getVersion()[0]);
        found.put("java", Runtime.version() + " in " + System.getProperty("java.home"));
        found.put(
                "system",
                System.getProperty("os.name") + " " + System.getProperty("os.arch") + ", "
                        + Runtime.getRuntime().availableProcessors() + " cores, "
                        + (Runtime.getRuntime().maxMemory() >> 20) + " MB of heap at most");
        found.put("display", display());
        try (Studio studio = new Studio()) {
            found.put("opengl", studio.device());
        } catch (GlUnavailableException e) {
            found.put("opengl", "none; generate, info, check and exports other than tiles work without it");
            throw e;
        } finally {
            if (json) {
                printJson(found);
            } else {
                found.forEach((name, value) -> spec.commandLine().getOut().printf("%-8s %s%n", name, value));
            }
        }
    }

    private static String display() {
        if (!System.getProperty("os.name").equals("Linux")) {
            return "the desktop";
        }
        return Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                .filter(name -> !System.getenv().getOrDefault(name, "").isEmpty())
                .map(name -> name + "=" + System.getenv(name))
                .findFirst()
                .orElse(
                        "none; only walk needs one (for a virtual one: sudo apt-get install xvfb, then xvfb-run rowhome walk)");
    }
}
