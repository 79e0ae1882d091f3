package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rowhome.citygen.testing.TestCities;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.light.Mood;

class StudioTest extends StudioFixture {

    @ParameterizedTest
    @ValueSource(strings = {"time=noon", "time=night weather=rain", "fit=true"})
    void withoutTheLensAPictureHasAtMost256Colours(String options) {
        assertThat(colours(options)).hasSizeBetween(40, 256);
    }

    @Test
    void theLensLeavesThePalette() {
        assertThat(colours("lens=true")).hasSizeGreaterThan(256);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "look=palette",
                "look=palette time=night weather=rain",
                "look=palette fit=true",
                "palette=harbour-16",
                "look=palette palette=000000,ffffff"
            })
    void aGivenPaletteIsAllThatIsUsed(String options) {
        List<Integer> given = Pictures.shot(options).finish().palette();
        assertThat(colours(options).stream().map(argb -> argb & 0xFFFFFF))
                .hasSizeGreaterThan(1)
                .isSubsetOf(given);
    }

    @Test
    void aSpriteStandsAloneOnATransparentBackground() {
        BufferedImage sprite = png("only=building background=transparent size=900x900");
        assertThat(sprite.getRGB(0, 0) >>> 24).isZero();
        assertThat(sprite.getRGB(450, 450) >>> 24).isEqualTo(255);
    }

    @Test
    void roundARoomTheSkyDarkensTooUnlessABackgroundIsChosen() {
        assertThat(png("density=0.5").getRGB(0, 0) >> 8 & 255).isGreaterThan(200);
        assertThat(png("density=0.5 inside=true").getRGB(0, 0) >> 8 & 255).isLessThan(60);
        assertThat(png("density=0.5 inside=true background=123456").getRGB(0, 0))
                .isEqualTo(0xFF123456);
    }

    @Test
    void theSkyDoesNotShowBetweenPiecesOfGround() {
        Picture ground = studio.take(
                TestCities.reference(),
                Pictures.shot("size=2200x800 pitch=90 yaw=20 pan=1200,2400 cutaway=off life=false"));
        assertThat(IntStream.range(0, 2200 * 800)
                        .filter(i -> ground.indices()[i] == 0)
                        .count())
                .isZero();
    }

    @Test
    void scaleRepeatsEachPixel() {
        BufferedImage small = png("size=40x30");
        BufferedImage large = png("size=40x30 scale=3");
        for (int i = 0; i < 120 * 90; i++) {
            assertThat(large.getRGB(i % 120, i / 120)).isEqualTo(small.getRGB(i % 120 / 3, i / 120 / 3));
        }
    }

    @Test
    void aSmoothCameraSlidesByScreenPixels() {
        BufferedImage rest = png("size=40x30 scale=4");
        BufferedImage slid = png("size=40x30 scale=4 pan=0.25,0.75 smooth-camera=true");
        assertThat(Pictures.pixels(slid.getSubimage(0, 0, 159, 117)))
                .isEqualTo(Pictures.pixels(rest.getSubimage(1, 3, 159, 117)));
        assertThat(png("size=40x30 scale=4 pan=0.25,0.75 smooth-camera=true lens=true")
                        .getHeight())
                .isEqualTo(120);
    }

    @Test
    void labelsAndTheCreditAreWrittenOnAnOverviewUnlessTurnedOff() {
        int[] bare = Pictures.pixels(png("fit=true labels=false credit=false"));
        assertThat(Pictures.pixels(png("fit=true labels=false"))).isNotEqualTo(bare);
        assertThat(Pictures.pixels(png("fit=true credit=false size=1280x720")))
                .isNotEqualTo(Pictures.pixels(png("fit=true credit=false labels=false size=1280x720")));
    }

    @Test
    void jitterNeverTouchesWhatStandsStill() {
        assertThat(Pictures.pixels(png("life=false jitter=2"))).isEqualTo(Pictures.pixels(png("life=false")));
        assertThat(Pictures.pixels(png("jitter=2"))).isNotEqualTo(Pictures.pixels(png("jitter=0")));
    }

    @Test
    void leavesHoldEachFrameOfTheirClockAndLoop() {
        int[] first = Pictures.pixels(png("life=false"));
        assertThat(Pictures.pixels(png("life=false clock=0.08"))).isEqualTo(first);
        assertThat(Pictures.pixels(png("life=false clock=0.08 fps=16"))).isNotEqualTo(first);
        assertThat(Pictures.pixels(png("life=false clock=" + Mood.LOOP_SECONDS)))
                .isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource({"fps=12, 6", "fps=16, 8", "weather=rain time=night, 12"})
    void aGifHasAFrameForEachTickOfItsFastestClock(String options, int frames) throws IOException {
        byte[] gif = studio.gif(TestCities.sample(), Pictures.shot("size=96x64 duration=0.5 " + options));
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(new MemoryCacheImageInputStream(new ByteArrayInputStream(gif)));
        assertThat(reader.getNumImages(true)).isEqualTo(frames);
        assertThat(Pictures.pixels(reader.read(0))).isEqualTo(Pictures.pixels(png("size=96x64 " + options)));
    }

    private static Set<Integer> colours(String options) {
        return IntStream.of(Pictures.pixels(png(options))).boxed().collect(Collectors.toSet());
    }

    private static BufferedImage png(String options) {
        return Pictures.decode(studio.png(TestCities.sample(), Pictures.shot(options)));
    }
}
