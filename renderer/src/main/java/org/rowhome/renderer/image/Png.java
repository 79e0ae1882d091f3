package org.rowhome.renderer.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.rowhome.citygen.Credit;

/** Indexed PNG files of pictures that are in memory. */
public final class Png {
    private Png() {}

    public static byte[] encode(Picture picture, int scale) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (PngWriter png = new PngWriter(
                bytes,
                picture.width() * scale,
                picture.height() * scale,
                picture.palette(),
                true,
                Map.of("Copyright", Credit.OPENSTREETMAP))) {
            png.write(picture, scale);
            png.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
