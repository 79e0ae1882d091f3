package org.rowhome.renderer.image;

import java.util.Map;
import java.util.stream.Collectors;
import org.rowhome.citygen.Credit;
import org.rowhome.citygen.file.AtomicFile;

/** Indexed PNG files of pictures that are in memory. */
public final class Png {
    private Png() {}

    /** What every picture's file says of itself, given the options that drew it. */
    public static Map<String, String> notes(Map<String, String> shot) {
        return Map.of(
                "Copyright",
                Credit.OPENSTREETMAP,
                "Software",
                "Rowhome",
                "Shot",
                shot.entrySet().stream()
                        .map(option -> option.getKey() + "=" + option.getValue())
                        .collect(Collectors.joining("\n")));
    }

    public static byte[] encode(Picture picture, int scale, Map<String, String> shot) {
        return AtomicFile.Content.inMemory(bytes -> {
            try (PngWriter png = new PngWriter(
                    bytes, picture.width() * scale, picture.height() * scale, picture.palette(), true, notes(shot))) {
                png.write(picture, scale);
                png.finish();
            }
        });
    }
}
