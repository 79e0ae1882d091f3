package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rowhome.cli.Ran.run;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.ingest.testing.TestFiles;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class CommandLineTest {
    @TempDir
    Path folder;

    @Test
    void aCityFileDrawsTheSamePixelsAsItsExtract() throws IOException {
        assertThat(run("generate", TestFiles.sample(), "-o", folder.resolve("a.city"))
                        .exitCode())
                .isZero();
        run("render", folder.resolve("a.city"), "--at", "Spruce & 11th", "--scale", 2, "-o", folder.resolve("a.png"));
        run("render", TestFiles.sample(), "--at", "Spruce & 11th", "--scale", 2, "-o", folder.resolve("b.png"));
        assertThat(folder.resolve("a.png")).hasSameBinaryContentAs(folder.resolve("b.png"));
        BufferedImage picture = ImageIO.read(folder.resolve("a.png").toFile());
        assertThat(picture.getColorModel()).isInstanceOf(IndexColorModel.class);
        assertThat(List.of(picture.getWidth(), picture.getHeight())).containsExactly(1280, 720);
    }

    @Test
    void infoPrintsJson() {
        JsonNode info = new JsonMapper()
                .readTree(run("info", TestFiles.sample(), "--json").out());
        assertThat(info.at("/gridAngle").asDouble()).isEqualTo(9.3);
        assertThat(info.at("/counts/buildings").asInt()).isGreaterThan(500);
    }

    @ParameterizedTest
    @CsvSource({
        "--yaw, sideways, --yaw",
        "--size, 0x5, --size",
        "--scale, 1.5, --scale",
        "--pan, 3, --pan",
        "--at, Nowhere & Never, no place",
        "--cutaway, maybe, 'auto, on, off'",
        "--bbox, '1,2,3', --bbox",
        "--colour, red, --colour"
    })
    void aBadOptionIsWrongUsage(String option, String value, String cause) {
        assertRefused(run("render", TestFiles.sample(), option, value, "-o", folder.resolve("x.png")), 2, cause);
    }

    @Test
    void aBadFileIsNamedWithItsCause() throws IOException {
        run("generate", TestFiles.sample(), "-o", folder.resolve("whole.city"));
        Map<Path, String> causes = Map.of(
                folder.resolve("missing.osm"), "no such file",
                Files.createFile(folder.resolve("blank.osm")), "empty",
                Files.writeString(folder.resolve("letter.osm"), "Dear reader"), "OpenStreetMap",
                firstHalf(TestFiles.sample()), "truncated",
                firstHalf(folder.resolve("whole.city")), "truncated");
        causes.forEach((file, cause) ->
                assertRefused(run("render", file, "-o", folder.resolve("x.png")), 1, file.toString(), cause));
    }

    @Test
    void aWalkReadsAPaletteFileAsARenderDoes() throws IOException {
        Path palette = Files.writeString(folder.resolve("one.hex"), "101010\n");
        assertRefused(run("walk", TestFiles.sample(), "--palette", palette), 1, "one.hex must have from 2");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aWalkWithNoDisplaySaysSoInOneLine() throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(
                ServeCommand.viewerCommand(Path.of(System.getProperty("rowhome.root"), "packaging/jvm")));
        words.addAll(List.of("walk", TestFiles.sample().toString()));
        ProcessBuilder command = new ProcessBuilder(words).redirectErrorStream(true);
        command.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS"));
        Process walk = command.start();

        assertThat(walk.inputReader().lines()).singleElement().asString().startsWith("rowhome: there is no display");
        assertThat(walk.waitFor()).isOne();
    }

    @Test
    void aTruncatedPbfIsRefused() throws IOException {
        assertRefused(run("render", firstHalf(TestFiles.reference()), "-o", folder.resolve("x.png")), 1, "truncated");
    }

    private Path firstHalf(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        return Files.write(folder.resolve("half-" + file.getFileName()), Arrays.copyOf(bytes, bytes.length / 2));
    }

    private void assertRefused(Ran result, int exitCode, String... causes) {
        assertThat(result.err()).hasLineCount(1).contains(causes);
        assertThat(result.exitCode()).isEqualTo(exitCode);
        assertThat(folder).isDirectoryNotContaining("glob:**.{png,part}");
    }
}
