package org.rowhome.renderer.shot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rowhome.ingest.error.InputException;

class PalettesTest {
    private static final List<Integer> COLOURS = List.of(0x1A1C2C, 0xFFCD75, 0x0000FF);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1a1c2c\nffcd75\n0000ff",
                "\uFEFF#1A1C2C\r\n#FFCD75 \r\n\r\n#0000FF\r\n1a1c2c\r\n",
                "GIMP Palette\nName: Three\nColumns: 3\n#Colors: 3\n 26  28\t44\t1a1c2c\n255 205 117 Warm light\n0 0 255\n"
            })
    void readsTextAsItIsReallySaved(String text) throws IOException {
        assertThat(read(text.getBytes(StandardCharsets.UTF_8))).isEqualTo(COLOURS);
    }

    @Test
    void readsAnEnlargedStripAndLeavesOutWhatIsTransparent() throws IOException {
        BufferedImage strip = new BufferedImage(32, 8, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 24 * 8; i++) {
            strip.setRGB(i / 8, i % 8, 0xFF000000 | COLOURS.get(i / 64));
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(strip, "png", file);
        assertThat(read(file.toByteArray())).isEqualTo(COLOURS);
        assertThatThrownBy(() -> read(Arrays.copyOf(file.toByteArray(), 50))).hasMessageContaining("not a whole PNG");
    }

    @ParameterizedTest
    @CsvSource({"'1a1c2c/ffcd7/0000ff', line 2", "'0 0 0/0 0 256', line 2", "1a1c2c, from 2 to 256"})
    void saysWhatIsWrong(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n').getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void builtInPalettesHaveAsManyColoursAsTheirNamesSay() {
        assertThat(Palettes.BUILT_IN)
                .allSatisfy(name ->
                        assertThat(name).endsWith("-" + Palettes.parse(name).size()));
    }

    private static List<Integer> read(byte[] file) throws IOException {
        return PaletteFile.read("mine", new ByteArrayInputStream(file));
    }
}
