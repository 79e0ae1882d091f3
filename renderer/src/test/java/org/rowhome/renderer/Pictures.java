package org.rowhome.renderer;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;

/** Shots from short text, and comparisons of their pictures. */
final class Pictures {
    private Pictures() {}

    /** From {@code name=value} pairs between spaces; of two with one name the later holds. */
    static Shot shot(String options) {
        return ShotOptions.parse(Stream.of(options.split(" +"))
                .filter(option -> option.contains("="))
                .map(option -> option.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1], (first, later) -> later)));
    }

    /** How many pixels of {@code after} differ from those further right and down in {@code before}. */
    static int changedPixels(Picture before, Picture after, int right, int down) {
        int changed = 0;
        for (int y = Math.max(0, -down); y < Math.min(after.height(), before.height() - down); y++) {
            for (int x = Math.max(0, -right); x < Math.min(after.width(), before.width() - right); x++) {
                changed += after.index(x, y) == before.index(x + right, y + down) ? 0 : 1;
            }
        }
        return changed;
    }

    static BufferedImage decode(byte[] file) {
        try {
            return ImageIO.read(new ByteArrayInputStream(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As 0xAARRGGBB, row by row. */
    static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
