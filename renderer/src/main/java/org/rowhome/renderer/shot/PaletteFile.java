package org.rowhome.renderer.shot;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.rowhome.ingest.error.InputException;

/** Reads {@code .hex}, {@code .gpl} and PNG files as Lospec writes them. */
public final class PaletteFile {
    static final int MAX_COLOURS = 256;
    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_PIXELS = 1 << 22;
    static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6})");
    private static final Pattern GIMP_ROW = Pattern.compile("(\\d{1,3})\\s+(\\d{1,3})\\s+(\\d{1,3})(\\s.*)?");
    private static final Pattern NOT_A_COLOUR = Pattern.compile("|GIMP Palette|(Name:|Columns:|;|//).*");

    private PaletteFile() {}

    /** The distinct colours of a file, as 0xRRGGBB. Throws an {@link InputException} that says what is wrong with it. */
    public static List<Integer> read(String name, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MAX_BYTES + 1);
        if (bytes.length > MAX_BYTES) {
            throw new InputException("the palette " + name + " is over 1 MB");
        }
        IntStream found = bytes.length > 0 && bytes[0] == (byte) 0x89
                ? ofImage(name, bytes)
                : ofText(name, new String(bytes, StandardCharsets.UTF_8));
        List<Integer> colours = found.distinct().limit(MAX_COLOURS + 1).boxed().toList();
        if (colours.size() < 2 || colours.size() > MAX_COLOURS) {
            throw new InputException("the palette " + name + " must have from 2 to " + MAX_COLOURS + " colours");
        }
        return colours;
    }

    private static IntStream ofImage(String name, byte[] bytes) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            reader.setInput(in);
            if ((long) reader.getWidth(0) * reader.getHeight(0) > MAX_PIXELS) {
                throw new InputException("the palette " + name + " is over " + MAX_PIXELS + " pixels");
            }
            BufferedImage image = reader.read(0);
            return IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                    .filter(argb -> argb >>> 24 != 0)
                    .map(argb -> argb & 0xFFFFFF);
        } catch (IIOException e) {
            throw new InputException("the palette " + name + " is not a whole PNG file");
        } finally {
            reader.dispose();
        }
    }

    static IntStream ofText(String name, String text) {
        IntStream.Builder colours = IntStream.builder();
        List<String> lines =
                text.replace("\uFEFF", "").lines().map(String::strip).toList();
        for (int i = 0; i < lines.size(); i++) {
            Matcher hex = HEX.matcher(lines.get(i));
            Matcher row = GIMP_ROW.matcher(lines.get(i));
            if (hex.matches()) {
                colours.add(Integer.parseInt(hex.group(1), 16));
            } else if (row.matches()
                    && IntStream.of(1, 2, 3).allMatch(group -> Integer.parseInt(row.group(group)) < 256)) {
                colours.add(
                        IntStream.of(1, 2, 3).reduce(0, (rgb, group) -> rgb << 8 | Integer.parseInt(row.group(group))));
            } else if (!lines.get(i).startsWith("#")
                    && !NOT_A_COLOUR.matcher(lines.get(i)).matches()) {
                throw new InputException("line " + (i + 1) + " of the palette " + name
                        + " is not a colour; expected RRGGBB or R G B in UTF-8 text");
            }
        }
        return colours.build();
    }
}
