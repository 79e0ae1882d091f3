package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.webapi.testing.TestService;

class ServeTest {
    @TempDir
    static Path folder;

    private static TestService service;

    @BeforeAll
    static void start() throws IOException {
        service = new TestService(folder, "");
    }

    @AfterAll
    static void stop() {
        service.close();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "png | at=Spruce and 11th&scale=2",
                "png | yaw=200&pan=-40.5,12&time=night&density=8&weather=rain",
                "gif | size=200x120&duration=0.25"
            })
    void aPreviewHasTheSameBytesAsTheCommandsPicture(String type, String options) throws IOException {
        Path file = folder.resolve("command." + type);
        List<String> words =
                new ArrayList<>(List.of("render", TestFiles.sample().toString(), "--seed=3", "-o", file.toString()));
        Stream.of(options.split("&")).forEach(option -> words.add("--" + option));
        PrintWriter quiet = new PrintWriter(new StringWriter());
        assertThat(Main.run(quiet, quiet, words.toArray(String[]::new))).isZero();

        String city = service.post("cities?seed=3&wait=true", Files.readAllBytes(TestFiles.sample()))
                .header("Location");
        assertThat(file)
                .hasBinaryContent(service.get(city + "/preview." + type + "?" + options.replace(' ', '+'))
                        .bytes());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "given.txt          | Dear reader                    | given.txt",
                "--config=given.txt | rowhome.limits: {upload: lots} | rowhome.limits.upload",
                "--config=given.txt | rowhome: [                     | is not YAML"
            })
    void aStartThatFailsSaysWhyInOneLine(String word, String content, String cause, @TempDir Path here)
            throws Exception {
        List<String> words = new ArrayList<>(
                ServeCommand.viewerCommand(Path.of(System.getProperty("rowhome.root"), "packaging/jvm")));
        words.addAll(List.of("serve", "--port=0", word));
        Files.writeString(here.resolve("given.txt"), content);
        ProcessBuilder command = new ProcessBuilder(words)
                .directory(here.toFile())
                .redirectErrorStream(true)
                .redirectOutput(here.resolve("log").toFile());
        command.environment().remove("JAVA_TOOL_OPTIONS");
        Process serve = command.start();
        try {
            assertThat(serve.waitFor(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            serve.destroy();
        }

        assertThat(here.resolve("log")).content().hasLineCount(1).contains(cause);
        assertThat(serve.exitValue()).isOne();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theViewerIsOpenOnceTheServiceSaysSo(@TempDir Path home) throws Exception {
        Process xvfb = new ProcessBuilder("Xvfb", "-displayfd", "1", "-screen", "0", "640x400x24", "-nolisten", "tcp")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String display = ":" + xvfb.inputReader().readLine();
        List<String> rowhome = new ArrayList<>(List.of("env", "ROWHOME_HOME=" + home));
        rowhome.addAll(ServeCommand.viewerCommand(Path.of(System.getProperty("rowhome.root"), "packaging/jvm")));
        try (TestService local =
                new TestService(home, "rowhome.viewer: {display: '" + display + "', patience: 3m}", null, rowhome)) {
            TestService.Answer opened = local.post("cities/sample/viewer?at=Spruce+and+11th&time=dusk", new byte[0]);
            assertThat(opened.status()).as(opened.text()).isEqualTo(200);
            ProcessHandle viewer =
                    ProcessHandle.of(Long.parseLong(opened.field("pid"))).orElseThrow();
            try {
                ProcessBuilder search = new ProcessBuilder(
                        "xdotool", "search", "--onlyvisible", "--name", "Rowhome", "getwindowpid", "%@");
                search.environment().put("DISPLAY", display);
                assertThat(search.start().inputReader().lines()).contains("" + viewer.pid());
            } finally {
                viewer.destroyForcibly();
                viewer.onExit().join();
            }
        } finally {
            xvfb.destroy();
        }
    }
}
