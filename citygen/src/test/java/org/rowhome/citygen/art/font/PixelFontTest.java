package org.rowhome.citygen.art.font;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rowhome.citygen.art.Ink;
import org.rowhome.citygen.art.Tile;

class PixelFontTest {
    @ParameterizedTest
    @CsvSource({"Café Zoë, CAFE ZOE", "Straße, STRASSE", "Łódź, LODZ", "Joe’s, JOE'S"})
    void accentsAndSmallLettersAreDrawnAsPlainCapitals(String text, String plain) {
        assertThat(PixelFont.canDraw(text)).isTrue();
        assertThat(drawn(text).texels()).isEqualTo(drawn(plain).texels());
    }

    @ParameterizedTest
    @ValueSource(strings = {"早稲田", "Москва", "", " ", "a\nb"})
    void otherScriptsAndBlanksCannotBeDrawn(String text) {
        assertThat(PixelFont.canDraw(text)).isFalse();
    }

    @Test
    void everyLetterAndDigitHasItsOwnGlyphThatFillsItsWidth() {
        Set<String> glyphs = new HashSet<>();
        for (String letter : "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".split("")) {
            Tile tile = drawn(letter);
            assertThat(IntStream.range(0, PixelFont.HEIGHT)
                            .anyMatch(y -> !tile.at(tile.width() - 1, y).equals(Ink.CLEAR)))
                    .isTrue();
            assertThat(glyphs.add(Arrays.toString(tile.texels()))).as(letter).isTrue();
        }
    }

    private static Tile drawn(String text) {
        Tile tile = new Tile(PixelFont.width(text), PixelFont.HEIGHT);
        PixelFont.draw(tile, 0, 0, text, Ink.BASE);
        return tile;
    }
}
