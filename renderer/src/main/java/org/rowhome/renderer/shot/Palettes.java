package org.rowhome.renderer.shot;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.rowhome.citygen.file.Resources;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.ingest.error.InputException;

/** Palettes to draw with: the built-in ones, lists of colours, and {@link PaletteFile}s. */
public final class Palettes {
    public static final List<String> BUILT_IN = List.of("brick-28", "harbour-16", "newsprint-6");

    private Palettes() {}

    /** A built-in name, or colours between commas. Never reads a user's file, so that it is safe for a request. */
    static List<Integer> parse(String text) {
        String name = text.toLowerCase(Locale.ROOT);
        if (BUILT_IN.contains(name)) {
            return PaletteFile.ofText(name, Resources.text("/config/palettes/" + name + ".hex"))
                    .boxed()
                    .toList();
        }
        String expected = String.join(", ", BUILT_IN) + ", a palette file, or 2 to " + PaletteFile.MAX_COLOURS
                + " colours as RRGGBB,RRGGBB";
        List<Integer> colours = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher hex = PaletteFile.HEX.matcher(part.strip());
            Parsers.require(hex.matches(), expected);
            colours.add(Integer.parseInt(hex.group(1), 16));
        }
        Parsers.require(colours.size() >= 2 && colours.size() <= PaletteFile.MAX_COLOURS, expected);
        return List.copyOf(colours);
    }

    /** The options, with a palette that names a file replaced by its colours. For callers that may read files. */
    public static Map<String, String> readingFiles(Map<String, String> options, Path folder) {
        String name = options.getOrDefault(FinishOptions.PALETTE.name(), "").strip();
        if (!name.matches("(?i).*\\.(hex|gpl|png)")) {
            return options;
        }
        try (InputStream in = Files.newInputStream(folder.resolve(name))) {
            Map<String, String> changed = new HashMap<>(options);
            changed.put(FinishOptions.PALETTE.name(), asOption(PaletteFile.read(name, in)));
            return changed;
        } catch (IOException e) {
            throw new InputException("cannot read the palette " + name
                    + (e instanceof NoSuchFileException ? ": no such file" : ": " + e.getMessage()));
        }
    }

    /** The value of the {@code palette} option that gives these colours. */
    public static String asOption(List<Integer> colours) {
        return colours.stream()
                .map(colour -> HexFormat.of().toHexDigits(colour).substring(2))
                .collect(Collectors.joining(","));
    }
}
