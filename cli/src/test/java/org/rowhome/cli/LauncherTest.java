package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the shell launcher with a Java that only prints its arguments. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String FIRST_THREAD = "-XstartOnFirstThread";

    private Path home;

    @BeforeEach
    void install(@TempDir Path folder) throws IOException {
        home = Files.createDirectory(folder.resolve("my programs")).toRealPath();
        for (String file : List.of("bin/rowhome", "jvm/walk.args")) {
            Files.createDirectories(home.resolve(file).getParent());
            Files.copy(Path.of(System.getProperty("rowhome.root"), "packaging", file), home.resolve(file));
        }
        Files.createFile(Files.createDirectory(home.resolve("lib")).resolve("rowhome-cli-1.jar"));
        Path java = Files.writeString(home.resolve("bin/java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void onlyAWalkOnMacOsTakesTheFirstThread() throws IOException {
        assertThat(javaWords("darwin24", "walk", "x.city"))
                .containsSubsequence(FIRST_THREAD, Main.class.getName(), "walk");
        assertThat(javaWords("darwin24", "serve")).contains("serve").doesNotContain(FIRST_THREAD);
        assertThat(javaWords("linux-gnu", "walk", "x.city")).contains("walk").doesNotContain(FIRST_THREAD);
    }

    @Test
    void spacesAndStarsReachJavaAsTyped() throws IOException {
        assertThat(javaWords("linux-gnu", "walk", "*", "--at", "Spruce & 11th"))
                .contains("@" + home.resolve("jvm/walk.args"))
                .endsWith("walk", "*", "--at", "Spruce & 11th");
    }

    @Test
    void anOldJavaIsRefusedInOneLine() throws IOException {
        for (String version : List.of("1.8.0_452", "17.0.15", "24")) {
            Files.writeString(home.resolve("bin/java"), "#!/bin/sh\necho 'openjdk version \"" + version + "\"' >&2\n");
            assertThat(javaWords("linux-gnu", "doctor"))
                    .singleElement()
                    .asString()
                    .contains("too old", "Java 25");
        }
        Files.writeString(home.resolve("bin/java"), "#!/bin/sh\necho 'openjdk version \"25.0.3\"' >&2\n");
        assertThat(javaWords("linux-gnu", "doctor")).containsExactly("openjdk version \"25.0.3\"");
    }

    private List<String> javaWords(String system, String... typed) throws IOException {
        List<String> words =
                new ArrayList<>(List.of("bash", home.resolve("bin/rowhome").toString()));
        words.addAll(List.of(typed));
        ProcessBuilder command = new ProcessBuilder(words).redirectErrorStream(true);
        command.environment().putAll(Map.of("OSTYPE", system, "JAVA_HOME", home.toString()));
        return command.start().inputReader().lines().toList();
    }
}
