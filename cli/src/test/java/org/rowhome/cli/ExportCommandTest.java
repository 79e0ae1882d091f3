package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rowhome.cli.Ran.run;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.export.GodotExport;
import org.rowhome.citygen.testing.Programs;
import org.rowhome.ingest.testing.TestFiles;

class ExportCommandTest {
    private static final String CORNER = "-75.1600,39.9456,-75.1580,39.9470";

    @TempDir
    static Path folder;

    private static Path city;

    @BeforeAll
    static void generate() {
        city = folder.resolve("a.city");
        run("generate", TestFiles.sample(), "-o", city).succeeded();
    }

    @Test
    void aBrowserShowsEveryTileOfTheSite() throws Exception {
        Path site = folder.resolve("site");
        run("export", city, "--format=tiles", "--max-zoom=1", "-o", site).succeeded();

        String page = Programs.run(
                folder,
                "chromium",
                "--headless",
                "--no-sandbox",
                "--disable-gpu",
                "--host-resolver-rules=MAP * ~NOTFOUND",
                "--no-proxy-server",
                "--user-data-dir=" + folder.resolve("browser"),
                "--virtual-time-budget=5000",
                "--dump-dom",
                site.resolve("index.html").toUri());

        // A tile that fails to load loses its address.
        List<Path> shown = Pattern.compile("src=\"([\\d/]+\\.png)\" class=\"leaflet-tile leaflet-tile-loaded")
                .matcher(page)
                .results()
                .map(tile -> site.resolve(tile.group(1)))
                .toList();
        try (Stream<Path> files = Files.walk(site.resolve("1"))) {
            assertThat(shown)
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(
                            files.filter(Files::isRegularFile).toList());
        }
        int corner = ImageIO.read(site.resolve("0/0/0.png").toFile()).getRGB(255, 255);
        assertThat(page).contains("background: #%06x".formatted(corner & 0xFFFFFF));
        assertThat(page).contains("leaflet-control-attribution", "OpenStreetMap");
    }

    @Test
    void anotherSiteIsNotOverwritten(@TempDir Path site) throws IOException {
        Files.writeString(site.resolve("index.html"), "mine");

        assertThat(run("export", city, "--format=tiles", "-o", site).err()).contains("not written by Rowhome");
        assertThat(site.resolve("index.html")).hasContent("mine");
    }

    @Test
    void aGodotProjectIsWholeAndKeepsTheUsersChanges(@TempDir Path project) throws Exception {
        Files.writeString(project.resolve("walker.gd"), "mine");

        run("export", city, "--format=godot", "--detail=medium", "--bbox", CORNER, "-o", project)
                .succeeded();

        assertThat(project.resolve("walker.gd")).hasContent("mine");
        String scenes = Files.readString(project.resolve("project.godot"))
                + Files.readString(project.resolve("main.tscn"))
                + Files.readString(project.resolve(GodotExport.CITY_SCENE));
        List<Path> named = Pattern.compile("\"res://(.*?)\"")
                .matcher(scenes)
                .results()
                .map(name -> project.resolve(name.group(1)))
                .toList();
        assertThat(named).allSatisfy(file -> assertThat(file).isNotEmptyFile());
        List<Path> models =
                named.stream().filter(file -> file.toString().endsWith(".glb")).toList();
        assertThat(models)
                .hasSizeGreaterThan(3)
                .allSatisfy(model ->
                        assertThat(model).content(StandardCharsets.ISO_8859_1).contains("-colonly"));
        Programs.run(
                project,
                Stream.concat(Stream.of(TestFiles.inProject("scripts/validate-glb")), models.stream())
                        .toArray());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x.obj     | --detail=low     | ends in .glb or .geojson",
                "x.glb     | --format=tiles   | no name for the format tiles",
                "x.glb     | --detail=ultra   | low, medium, high",
                "x.geojson | --detail=low     | --detail: no such option",
                "x.glb     | --bbox=1,1,2,2   | no part of the city"
            })
    void aWrongRequestWritesNothing(String name, String option, String cause, @TempDir Path out) {
        Ran export = run("export", city, option, "-o", out.resolve(name));

        assertThat(export.err()).hasLineCount(1).contains(cause);
        assertThat(export.exitCode()).isEqualTo(2);
        assertThat(out).isEmptyDirectory();
    }
}
