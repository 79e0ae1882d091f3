package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rowhome.cli.Ran.run;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.cli.batch.BatchFile;
import org.rowhome.cli.batch.BatchRun;
import org.rowhome.cli.batch.Shard;
import org.rowhome.ingest.testing.TestFiles;
import tools.jackson.databind.json.JsonMapper;

class BatchTest {
    private static final String JOBS = """
            defaults: {size: 160x90}
            cities: "*.city"
            shots:
              - output: "{city}/{at}-{yaw}.png"
                palette: two.hex
                matrix:
                  yaw: [45, 225]
                  at: [Spruce & 10th, Spruce & 11th]
            exports:
              - "{city}.geojson"
              - {output: map, format: tiles, max-zoom: 1}
            """;

    @TempDir
    static Path folder;

    private static Path jobs;
    private static Map<String, String> whole;

    @BeforeAll
    static void runOnce() throws IOException {
        run(
                        "generate",
                        TestFiles.sample(),
                        "--bbox",
                        "-75.1600,39.9456,-75.1570,39.9470",
                        "-o",
                        folder.resolve("a.city"))
                .succeeded();
        Files.writeString(folder.resolve("two.hex"), "101010\nf0f0f0\n");
        jobs = Files.writeString(folder.resolve("jobs.yaml"), JOBS);
        run("batch", jobs).succeeded();
        whole = outputs(folder.resolve("out"));
    }

    @Test
    void aPictureHasTheCommandsBytes() throws IOException {
        run(
                        "render",
                        folder.resolve("a.city"),
                        "--size=160x90",
                        "--at=Spruce & 10th",
                        "--yaw=225",
                        "--palette",
                        folder.resolve("two.hex"),
                        "-o",
                        folder.resolve("x.png"))
                .succeeded();

        assertThat(folder.resolve("out/a/spruce-10th-225.png")).hasSameBinaryContentAs(folder.resolve("x.png"));
        assertThat(whole.get("a/spruce-10th-225.png")).contains("OpenStreetMap", "at=Spruce & 10th", "yaw=225");
        assertThat(whole.get("contact-sheet.html"))
                .contains("src=\"a/spruce-10th-225.png\"", "Spruce &amp; 10th", "map/index.html");
    }

    @Test
    void aBoxSelectsThePartOfACityFileThatTheCommandDoes(@TempDir Path out) throws IOException {
        String box = "-75.1600,39.9456,-75.1590,39.9462";
        Path file = Files.writeString(
                folder.resolve("part.yaml"), "cities: a.city\nexports: {output: part.geojson, bbox: '" + box + "'}");
        run("batch", file, "-o", out).succeeded();
        run("export", folder.resolve("a.city"), "--bbox", box, "-o", out.resolve("command.geojson"))
                .succeeded();

        assertThat(out.resolve("part.geojson")).hasSameBinaryContentAs(out.resolve("command.geojson"));
        assertThat(Files.size(out.resolve("part.geojson")))
                .isLessThan(whole.get("a.geojson").length());
    }

    @Test
    void threeShardsMakeTheSameFilesOnceEach(@TempDir Path out) throws IOException {
        List<String> drawn = new ArrayList<>();
        Map<String, String> together = new TreeMap<>();
        for (int shard = 1; shard <= 3; shard++) {
            run("batch", jobs, "--shard", shard + "/3", "-o", out.resolve("" + shard))
                    .succeeded();
            Map<String, String> part = outputs(out.resolve("" + shard));
            together.putAll(part);
            part.keySet().stream().filter(name -> name.endsWith(".png")).forEach(drawn::add);
        }

        assertThat(together.equals(whole)).isTrue();
        assertThat(drawn).doesNotHaveDuplicates().contains("map/0/0/0.png", "map/1/0/0.png");
    }

    @Test
    void aSecondRunMakesOnlyWhatIsMissingDamagedOrChanged(@TempDir Path out) throws IOException {
        PathUtils.copyDirectory(folder.resolve("out"), out);
        Files.delete(out.resolve("map/1/0/0.png"));
        Files.writeString(out.resolve("a/spruce-11th-45.png"), "cut short");
        Path scrap =
                Files.createDirectories(out.resolve(".rowhome/staging-1-of-1")).resolve("half");
        Files.createFile(scrap);

        assertThat(written(run("batch", jobs, "-o", out, "--json")))
                .containsExactlyInAnyOrder("map", "a/spruce-11th-45.png");
        assertThat(outputs(out).equals(whole)).isTrue();
        assertThat(scrap).doesNotExist();
        assertThat(written(run("batch", jobs, "-o", out, "--json"))).isEmpty();

        Files.writeString(folder.resolve("other.hex"), "000000\nffffff\n");
        Path changed = Files.writeString(folder.resolve("changed.yaml"), JOBS.replace("two.hex", "other.hex"));
        assertThat(written(run("batch", changed, "-o", out, "--json")))
                .hasSize(4)
                .allMatch(name -> name.startsWith("a/"));
    }

    @Test
    void aFailedJobFailsTheRunButNotTheOthers(@TempDir Path out) throws IOException {
        Files.writeString(folder.resolve("letter.osm"), "Dear reader");
        Path file = Files.writeString(folder.resolve("failing.yaml"), """
                cities: [letter.osm, a.city]
                shots:
                  - {output: "{city}-lost.png", at: <b>Nowhere</b>}
                  - {output: "{city}.png", size: 64x64}
                """);

        Ran batch = run("batch", file, "-o", out);

        assertThat(batch.exitCode()).isOne();
        assertThat(batch.err())
                .contains("failed a-lost.png: at: no place", "failed letter.png", "3 of the jobs failed");
        assertThat(outputs(out)).containsOnlyKeys("a.png", "contact-sheet.html");
        assertThat(out.resolve("contact-sheet.html")).content().doesNotContain("<b>");
        assertThat(new JsonMapper()
                        .readTree(out.resolve("report.json"))
                        .get("failed")
                        .asInt())
                .isEqualTo(3);
    }

    @Test
    void anAreaIsFetchedOnceForAllRuns(@TempDir Path out) throws IOException {
        Path file = Files.writeString(
                folder.resolve("fetch.yaml"),
                "cities: {fetch: {place: Old City}, bbox: '-75.1600,39.9456,-75.1570,39.9470'}\nexports: '{city}.geojson'");
        List<Map<String, String>> asked = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            new BatchRun(out, new Shard(1, 1), area -> {
                        asked.add(area);
                        return download -> AtomicFile.write(download, bytes -> Files.copy(TestFiles.sample(), bytes));
                    })
                    .run(new BatchFile(file).jobs(), new PrintWriter(Writer.nullWriter()));
        }

        assertThat(asked).containsExactly(Map.of("place", "Old City"));
        assertThat(outputs(out).get("old-city.geojson").equals(whole.get("a.geojson")))
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "yaw: [45, 225]    | yaw: [45, sideways]         | :7: yaw: expected",
                "yaw: [45, 225]    | yaws: [45, 225]             | :7: yaws: no such option",
                "yaw: [45, 225]    | yaw: []                     | :7: yaw has no values",
                "yaw: [45, 225]    | yaw: [45, 225               | :8: not YAML",
                "-{yaw}.png        | .png                        | :4: two outputs are named a/spruce-10th.png",
                "-{yaw}.png        | -{yaw}.jpg                  | :4: output: expected a name that ends in .png",
                "-{yaw}.png        | -{colour}.png               | :4: {colour} has no value",
                "{city}/           | ../                         | :4: output: expected a name inside",
                "palette: two.hex  | palette: lost.hex           | :5: cannot read the palette",
                "palette: two.hex  | style: lost.yaml            | :5: style: expected",
                "palette: two.hex  | seed: 2                     | :5: seed: it applies only to an extract",
                "palette: two.hex  | duration: 2                 | :5: duration: an animation",
                "*.city            | *.pbf                       | :2: no such file",
                "max-zoom: 1       | detail: low                 | :11: detail: no such option",
                "exports:          | shots:                      | :9: shots is given twice"
            })
    void aMistakeIsNamedWithItsLineBeforeAnythingIsMade(String right, String wrong, String message, @TempDir Path out)
            throws IOException {
        Ran batch =
                run("batch", Files.writeString(folder.resolve("wrong.yaml"), JOBS.replace(right, wrong)), "-o", out);

        assertThat(batch.err()).hasLineCount(1).contains("wrong.yaml" + message);
        assertThat(batch.exitCode()).isOne();
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void anAccentGivesOneNameHoweverItIsEncoded() throws IOException {
        Path file = Files.writeString(
                folder.resolve("accents.yaml"),
                "cities: [{file: a.city, name: Caf\u00e9}, {file: a.city, name: Cafe\u0301}]\nshots: '{city}.png'");

        assertThat(run("batch", file, "--dry-run").err()).contains("two outputs are named caf\u00e9.png");
    }

    @Test
    void aFileFromNotepadListsTheSameWork() throws IOException {
        Path notepad = Files.writeString(folder.resolve("notepad.yaml"), "\uFEFF" + JOBS.replace("\n", "\r\n"));

        assertThat(run("batch", notepad, "--dry-run").succeeded())
                .hasLineCount(6)
                .isEqualTo(run("batch", jobs, "--dry-run").out());
    }

    private static List<String> written(Ran batch) {
        batch.succeeded();
        return batch.json()
                .get("jobs")
                .valueStream()
                .filter(job -> job.get("status").asString().equals("written"))
                .map(job -> job.get("output").asString())
                .toList();
    }

    /** Each file's bytes, but for the reports and the batch's own notes. */
    private static Map<String, String> outputs(Path out) throws IOException {
        Map<String, String> outputs = new TreeMap<>();
        try (Stream<Path> files = Files.walk(out)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = out.relativize(file).toString();
                if (!name.startsWith(".rowhome") && !name.startsWith("report")) {
                    outputs.put(name, Files.readString(file, StandardCharsets.ISO_8859_1));
                }
            }
        }
        return outputs;
    }
}
