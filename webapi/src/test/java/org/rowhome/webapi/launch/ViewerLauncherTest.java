package org.rowhome.webapi.launch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.webapi.library.DataFolder;

/** Shell scripts stand in for the viewer; the command's tests open the real one. */
class ViewerLauncherTest {
    @TempDir
    Path folder;

    private ViewerLauncher launcher(DataFolder data, String script, String display, Duration patience) {
        return new ViewerLauncher(
                List.of("sh", "-c", script, folder.resolve("words").toString()),
                new ViewerSettings(display, patience),
                1,
                data);
    }

    @Test
    void passesMapTextAsOneWordAndCapsTheViewers() throws Exception {
        try (DataFolder data = new DataFolder(folder)) {
            ViewerLauncher launcher = launcher(
                    data, "printf '%s\\n' \"$@\" >\"$0\"; echo '{}'; exec sleep 120", ":0", Duration.ofMinutes(1));
            long pid = launcher.launch(Path.of("/x.city"), Map.of("at", "--help $(id) & 'x'"));
            try {
                assertThat(Files.readAllLines(folder.resolve("words")))
                        .containsExactly("walk", "--json", "--at=--help $(id) & 'x'", "/x.city");
                assertThatThrownBy(() -> launcher.launch(Path.of("/x.city"), Map.of()))
                        .hasMessageContaining("429");
            } finally {
                ProcessHandle.of(pid).orElseThrow().destroy();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"'echo no window today >&2; exit 1', 60000, no window today", "exec sleep 120, 50, did not come up"})
    void saysWhenNoWindowCameUp(String script, int patienceMillis, String reason) {
        try (DataFolder data = new DataFolder(folder)) {
            ViewerLauncher launcher = launcher(data, script, ":0", Duration.ofMillis(patienceMillis));
            assertThatThrownBy(() -> launcher.launch(Path.of("/x.city"), Map.of()))
                    .hasMessageContaining(reason);
        }
    }
}
