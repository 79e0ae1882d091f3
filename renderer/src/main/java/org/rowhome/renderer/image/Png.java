package org.rowhome.renderer.image;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Indexed PNG files. */
public final class Png {
    private Png() {}

    public static byte[] encode(Picture picture, int scale) {
        int[] colours =
                picture.palette().colours().stream().mapToInt(Integer::intValue).toArray();
        IndexColorModel model = new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBuffer.TYPE_BYTE);
        byte[] pixels = picture.enlarged(scale);
        int width = picture.width() * scale;
        var raster = Raster.createInterleavedRaster(
                new DataBufferByte(pixels, pixels.length),
                width,
                picture.height() * scale,
                width,
                1,
                new int[] {0},
                null);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(new BufferedImage(model, raster, false, null), "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
