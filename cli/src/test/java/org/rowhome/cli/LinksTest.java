package org.rowhome.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LinksTest {
    private static final Path ROOT = Path.of(System.getProperty("rowhome.root"));
    private static final Pattern LOCAL_LINK = Pattern.compile("(?m)(?:]\\(|^\\[[^]]+]: )(?!https?:|#)([^)#\\s]+)");

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(ROOT);
                Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(top, docs).filter(file -> file.toString().endsWith(".md")).toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyLinkLeadsToAFile(Path page) throws IOException {
        assertThat(LOCAL_LINK.matcher(Files.readString(page)).results().map(link -> link.group(1)))
                .filteredOn(link -> Files.notExists(page.resolveSibling(link)))
                .isEmpty();
    }
}
