package org.rowhome.renderer.shot;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.ingest.error.InputException;

/** Palettes to draw with: the built-in ones, and {@code .hex}, {@code .gpl} and PNG files as Lospec writes them. */
public final class Palettes {
    public static final List<String> BUILT_IN = List.of("brick-28", "harbour-16", "newsprint-6");

    public static final int MAX_COLOURS = 256;

    private static final int MAX_BYTES = 1 << 20;
    private static final int MAX_PIXELS = 1 << 22;
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6})");
    private static final Pattern GIMP_ROW = Pattern.compile("(\\d{1,3})\\s+(\\d{1,3})\\s+(\\d{1,3})(\\s.*)?");
    private static final Pattern NOT_A_COLOUR = Pattern.compile("|GIMP Palette|(Name:|Columns:|;|//).*");

    private Palettes() {}

    /** A built-in name, or colours between commas. Never reads a user's file, so that it is safe for a request. */
    static List<Integer> parse(String text) {
        String name = text.toLowerCase(Locale.ROOT);
        if (BUILT_IN.contains(name)) {
            try (InputStream in =
                    Objects.requireNonNull(Palettes.class.getResourceAsStream("/config/palettes/" + name + ".hex"))) {
                return read(name, in);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        String expected =
                String.join(", ", BUILT_IN) + ", a palette file, or 2 to " + MAX_COLOURS + " colours as RRGGBB,RRGGBB";
        List<Integer> colours = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher hex = HEX.matcher(part.strip());
            Parsers.require(hex.matches(), expected);
            colours.add(Integer.parseInt(hex.group(1), 16));
        }
        Parsers.require(colours.size() >= 2 && colours.size() <= MAX_COLOURS, expected);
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
            changed.put(FinishOptions.PALETTE.name(), asOption(read(name, in)));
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

    private static IntStream ofText(String name, String text) {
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
