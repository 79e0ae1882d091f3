package org.rowhome.citygen.art.font;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

/** Capitals five pixels high. Small letters are drawn as capitals, and accents are left off. */
public final class PixelFont {
    public static final int HEIGHT = 5;

    /** Bands of six lines: the characters (a tilde stands for the space), and then their glyphs. */
    private static final String SHEET = """
            A   B   C   D   E   F   G    H   I J   K   L   M     N    O    P   Q    R
            .#. ##. .## ##. ### ### .### #.# # ..# #.# #.. #...# #..# .##. ##. .##. ##.
            #.# #.# #.. #.# #.. #.. #... #.# # ..# #.# #.. ##.## ##.# #..# #.# #..# #.#
            ### ##. #.. #.# ##. ##. #.## ### # ..# ##. #.. #.#.# #.## #..# ##. #..# ##.
            #.# #.# #.. #.# #.. #.. #..# #.# # #.# #.# #.. #...# #..# #..# #.. #.#. #.#
            #.# ##. .## ##. ### #.. .##. #.# # .#. #.# ### #...# #..# .##. #.. .#.# #.#
            S   T   U   V   W     X   Y   Z   0   1  2   3   4   5   6   7   8   9
            .## ### #.# #.# #...# #.# #.# ### ### .# ### ### #.# ### ### ### ### ###
            #.. .#. #.# #.# #...# #.# #.# ..# #.# ## ..# ..# #.# #.. #.. ..# #.# #.#
            .#. .#. #.# #.# #.#.# .#. .#. .#. #.# .# ### .## ### ### ### ..# ### ###
            ..# .#. #.# #.# #.#.# #.# .#. #.. #.# .# #.. ..# ..# ..# #.# .#. #.# ..#
            ##. .#. ### .#. .#.#. #.# .#. ### ### .# ### ### ..# ### ### .#. ### ###
            ~  . , ' "   ! ?   : ;  -  +   =   &    /   (  )  [  ]
            .. . . # #.# # ##. . .. .. ... ... .#.. ..# .# #. ## ##
            .. . . # #.# # ..# # .# .. .#. ### #.#. ..# #. .# #. .#
            .. . . . ... # .#. . .. ## ### ... .#.. .#. #. .# #. .#
            .. . # . ... . ... # .# .. .#. ### #.#. #.. #. .# #. .#
            .. # # . ... # .#. . #. .. ... ... .#.# #.. .# #. ## ##
            <   >   #     $   %   *   _   | @    ©     °
            ..# #.. .#.#. .## #.# #.# ... # .##. .###. ##
            .#. .#. ##### ##. ..# .#. ... # #.## #...# ##
            #.. ..# .#.#. .#. .#. #.# ... # #.## #.### ..
            .#. .#. ##### .## #.. ... ... # #... #...# ..
            ..# #.. .#.#. ##. #.# ... ### # .### .###. ..
            """;

    private static final Map<Character, List<String>> GLYPHS = glyphs();

    private PixelFont() {}

    /** Whether there is something to read, and a glyph for all of it. */
    public static boolean canDraw(String text) {
        return !text.isBlank() && folded(text).chars().allMatch(letter -> GLYPHS.containsKey((char) letter));
    }

    /** In pixels, from the first glyph's left edge to the last one's right. */
    public static int width(String text) {
        int width = 0;
        for (List<String> glyph : glyphsOf(text)) {
            width += glyph.getFirst().length() + 1;
        }
        return Math.max(0, width - 1);
    }

    /** Draws with the text's bottom left corner at (x, y). A character with no glyph becomes a question mark. */
    public static void draw(Tile tile, int x, int y, String text, Ink ink) {
        int left = x;
        for (List<String> glyph : glyphsOf(text)) {
            for (int row = 0; row < HEIGHT; row++) {
                for (int column = 0; column < glyph.get(row).length(); column++) {
                    if (glyph.get(row).charAt(column) == '#') {
                        tile.dot(left + column, y + HEIGHT - 1 - row, ink);
                    }
                }
            }
            left += glyph.getFirst().length() + 1;
        }
    }

    private static List<List<String>> glyphsOf(String text) {
        List<String> unknown = Objects.requireNonNull(GLYPHS.get('?'));
        String plain = folded(text);
        List<List<String>> glyphs = new ArrayList<>(plain.length());
        for (int i = 0; i < plain.length(); i++) {
            glyphs.add(GLYPHS.getOrDefault(plain.charAt(i), unknown));
        }
        return glyphs;
    }

    private static String folded(String text) {
        StringBuilder plain = new StringBuilder();
        for (char letter : Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toUpperCase(Locale.ROOT)
                .toCharArray()) {
            if (Character.getType(letter) != Character.NON_SPACING_MARK) {
                plain.append(
                        switch (letter) {
                            case '‘', '’', '`' -> "'";
                            case '“', '”' -> "\"";
                            case '–', '—', '·' -> "-";
                            case 'Æ' -> "AE";
                            case 'Œ' -> "OE";
                            case 'Ø' -> "O";
                            case 'Ł' -> "L";
                            case 'Đ', 'Ð' -> "D";
                            default -> String.valueOf(letter);
                        });
            }
        }
        return plain.toString();
    }

    private static Map<Character, List<String>> glyphs() {
        Map<Character, List<String>> glyphs = new HashMap<>();
        List<String> lines = SHEET.lines().toList();
        for (int band = 0; band < lines.size(); band += HEIGHT + 1) {
            String[] names = lines.get(band).split(" +", -1);
            List<String[]> rows = lines.subList(band + 1, band + 1 + HEIGHT).stream()
                    .map(row -> row.split(" ", -1))
                    .toList();
            for (int i = 0; i < names.length; i++) {
                int index = i;
                glyphs.put(
                        names[i].replace('~', ' ').charAt(0),
                        rows.stream().map(row -> row[index]).toList());
            }
        }
        return glyphs;
    }
}
