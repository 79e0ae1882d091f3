package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.rowhome.cli.Ran.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.rowhome.citygen.testing.Programs;
import org.rowhome.ingest.testing.TestFiles;

/** Does what the manual tells a new user to do. */
class ManualTest {
    private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
    private static final String QUICK = "-XX:TieredStopAtLevel=1";

    @TempDir
    Path folder;

    @BeforeEach
    void copySamples() throws IOException {
        PathUtils.copyDirectory(TestFiles.inProject("samples"), folder.resolve("samples"));
    }

    /** Commands that need the network, a display or a build are fenced as shell, not sh. */
    @Test
    void theReadmesCommandsWork() throws Exception {
        Files.writeString(
                folder.resolve("rowhome"),
                "#!/bin/sh\nexec '%s' %s -XX:+UseSerialGC -cp '%s' %s \"$@\"\n"
                        .formatted(JAVA, QUICK, System.getProperty("java.class.path"), Main.class.getName()));
        assertThat(folder.resolve("rowhome").toFile().setExecutable(true)).isTrue();
        String commands = blocks("README.md", "sh");

        Programs.run(folder, "bash", "-euo", "pipefail", "-c", commands);

        assertThat(Pattern.compile(" -o (\\S+)")
                        .matcher(commands)
                        .results()
                        .map(output -> folder.resolve(output.group(1))))
                .isNotEmpty()
                .allSatisfy(output -> assertThat(output).exists());
    }

    @Test
    void theLibraryExampleDrawsWhatTheCommandDraws() throws Exception {
        Files.writeString(folder.resolve("Example.java"), blocks("docs/library.md", "java"));

        Programs.run(folder, JAVA, QUICK, "-cp", System.getProperty("java.class.path"), "Example.java");

        run("render", TestFiles.sample(), "--at", "Spruce & 11th", "--scale", 2, "-o", folder.resolve("command.png"))
                .succeeded();
        assertThat(folder.resolve("spruce.png")).hasSameBinaryContentAs(folder.resolve("command.png"));
    }

    @Test
    void theSampleBatchFilesAreValid() {
        assertThat(run("batch", folder.resolve("samples/spruce-street.yaml"), "--dry-run")
                        .succeeded())
                .contains("spruce-11th/225-2130.png");
        assertThat(run("batch", folder.resolve("samples/philadelphia-neighbourhoods.yaml"), "--dry-run")
                        .succeeded())
                .contains("society-hill/model.glb");
    }

    @Test
    void everyCommandIsInTheManual() throws IOException {
        String manual = Files.readString(TestFiles.inProject("docs/commands.md"));
        assertThat(Main.describe(name -> true).getSubcommands().keySet())
                .allSatisfy(name -> assertThat(manual).contains("`" + name));
    }

    @Test
    void bashCompletesCommandsOptionsAndValues() throws Exception {
        Files.writeString(folder.resolve("complete.sh"), run("completion").succeeded() + """
                compopt() { :; }
                try() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"; _complete_rowhome; echo "${COMPREPLY[*]}"; }
                try rowhome exp
                try rowhome render --ya
                try rowhome export --detail m
                """);

        assertThat(Programs.run(folder, "bash", "complete.sh").lines()).containsExactly("export", "--yaw", "medium");
    }

    @Test
    void theDoctorReportsJavaAndOpenGl() {
        Ran doctor = run("doctor", "--json");

        doctor.succeeded();
        assertThat(doctor.json().get("java").asString())
                .startsWith(Runtime.version().toString());
        assertThat(doctor.json().get("opengl").asString()).isNotBlank().doesNotStartWith("none");
    }

    private static String blocks(String page, String language) throws IOException {
        return Pattern.compile("(?ms)^```" + language + "$(.*?)^```")
                .matcher(Files.readString(TestFiles.inProject(page)))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
    }
}
