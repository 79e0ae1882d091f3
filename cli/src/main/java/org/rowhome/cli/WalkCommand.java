package org.rowhome.cli;

import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.viewer.Memory;
import org.rowhome.viewer.Viewer;
import picocli.CommandLine;
import tools.jackson.databind.json.JsonMapper;

@CommandLine.Command(
        description =
                "Walk a city in a window. H shows the keys. With --duration it ends by itself, and reports its frame rate.")
final class WalkCommand extends ShotCommand {
    @Override
    public void run() {
        Shot shot = shot();
        try (Viewer viewer = Viewer.open(this::city, shot, Memory.ofUser())) {
            viewer.frame(0);
            line(
                    "Walking " + source,
                    Map.of("status", "open", "pid", ProcessHandle.current().pid()));
            Map<String, Long> times = new HashMap<>(viewer.run().report());
            times.put("metres", Math.round(viewer.game().player().walkedMetres()));
            if (json || shot.duration() > 0) {
                line(times.get("fps") + " frames a second; the slowest took " + times.get("worst_ms") + " ms", times);
            }
        }
    }

    /** JSON on one line, so that a program can read it while the window stays open. */
    private void line(String message, Map<String, ?> result) {
        if (json) {
            spec.commandLine().getOut().println(new JsonMapper().writeValueAsString(new TreeMap<>(result)));
        } else {
            spec.commandLine().getErr().println(message);
        }
    }
}
