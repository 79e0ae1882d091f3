package org.rowhome.webapi.library;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.style.Styles;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.shot.PaletteFile;
import org.rowhome.renderer.shot.Palettes;
import org.rowhome.webapi.rules.Limits;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.http.HttpStatus;

/**
 * Uploaded styles and palettes. Each is named by a hash of its content, so a name never changes its meaning, and a
 * request's text never becomes a path of its own choosing.
 */
public final class Shelf {
    private static final int NAME_CHARS = 12;
    private static final Pattern NAME = Pattern.compile("own-[0-9a-f]{" + NAME_CHARS + "}");

    private final Path styles;
    private final Path palettes;
    private final Limits limits;

    public Shelf(DataFolder data, Limits limits) {
        styles = data.subfolder("styles");
        palettes = data.subfolder("palettes");
        this.limits = limits;
    }

    /** Checks a style, keeps it and returns its name. */
    public String addStyle(byte[] yaml) throws IOException {
        Styles.parse("the style", yaml);
        return keep(styles, yaml);
    }

    /** Checks a palette, keeps it and returns its name. */
    public String addPalette(byte[] file) throws IOException {
        List<Integer> colours = PaletteFile.read("that was sent", new ByteArrayInputStream(file));
        return keep(palettes, Palettes.asOption(colours).getBytes(StandardCharsets.US_ASCII));
    }

    public List<String> styleNames() throws IOException {
        return Stream.concat(Styles.BUILT_IN.stream(), names(styles).stream()).toList();
    }

    public List<String> paletteNames() throws IOException {
        return Stream.concat(Palettes.BUILT_IN.stream(), names(palettes).stream())
                .toList();
    }

    /** A request's options as the generator and the renderer take them. Every request's options pass through here. */
    public Map<String, String> resolve(Map<String, String> options) {
        Map<String, String> resolved = new LinkedHashMap<>(options);
        resolved.computeIfPresent("style", (key, name) -> style(name.strip()));
        resolved.computeIfPresent("palette", (key, name) -> palette(name.strip()));
        return resolved;
    }

    private String style(String name) {
        return Styles.BUILT_IN.contains(name)
                ? name
                : file(styles, name)
                        .map(Path::toString)
                        .orElseThrow(() -> new OptionException(
                                "style",
                                "expected " + String.join(", ", Styles.BUILT_IN)
                                        + " or a name from POST /api/v1/styles, not '" + name + "'"));
    }

    private String palette(String name) {
        if (Palettes.BUILT_IN.contains(name.toLowerCase(Locale.ROOT)) || name.matches("[\\p{XDigit}#, ]+")) {
            return name;
        }
        Path file = file(palettes, name)
                .orElseThrow(() -> new OptionException(
                        "palette",
                        "expected " + String.join(", ", Palettes.BUILT_IN)
                                + ", RRGGBB,RRGGBB,... or a name from POST /api/v1/palettes, not '" + name + "'"));
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw InputException.cannot("read", file, e);
        }
    }

    private static Optional<Path> file(Path folder, String name) {
        return Optional.of(name)
                .filter(NAME.asMatchPredicate())
                .map(folder::resolve)
                .filter(Files::exists);
    }

    private synchronized String keep(Path folder, byte[] content) throws IOException {
        String name = "own-" + DigestUtils.sha256Hex(content).substring(0, NAME_CHARS);
        if (file(folder, name).isEmpty()) {
            if (names(styles).size() + names(palettes).size() >= limits.stylesAndPalettes()) {
                throw new Refusal(
                        HttpStatus.INSUFFICIENT_STORAGE,
                        "the limit of " + limits.stylesAndPalettes() + " styles and palettes is reached");
            }
            AtomicFile.write(folder.resolve(name), out -> out.write(content));
        }
        return name;
    }

    private static List<String> names(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(NAME.asMatchPredicate())
                    .sorted()
                    .toList();
        }
    }
}
