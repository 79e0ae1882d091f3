package org.rowhome.renderer;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.rowhome.ingest.testing.TestFiles;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.image.Picture;
import org.rowhome.renderer.image.Png;
import org.rowhome.renderer.present.Focus;
import org.rowhome.renderer.present.Presenter;
import org.rowhome.renderer.shot.Shot;

/** Compares each pass's picture of the diorama with the accepted one. {@code scripts/accept-goldens} accepts a change. */
class GoldenTest {
    private static final Path ACCEPTED = TestFiles.inProject("renderer/src/test/resources/goldens");
    private static final Path FAILED = TestFiles.inProject("renderer/target/goldens");
    /** Drivers round square roots and filtering differently. The smallest effect here changes far more than this. */
    private static final int STRAY_PIXELS = 12;

    private static final int STRAY_LEVELS = 2;

    private static Studio studio;

    @BeforeAll
    static void start() {
        studio = Diorama.studio();
    }

    @AfterAll
    static void stop() {
        studio.close();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        day | time=15:00
        no-lines | outline=0 highlight=0
        straight-on | yaw=0 pitch=45
        free-angle | yaw=202.5 pitch=17
        half-density | density=8
        later-frame | clock=0.6 fps=16 jitter=2
        cut | cut
        flash | flashing
        room | room cut
        room-at-night | room cut time=night
        dawn | time=dawn
        golden | time=golden season=autumn
        night | time=night burst
        cloudy | weather=cloudy season=spring clock=21
        rain | weather=rain time=dusk
        snow | weather=snow
        palette | look=palette
        sphere | look=sphere
        lens | lens=true time=night
        depth | debug=depth
        normals | debug=normals
        groups | debug=groups
        texel-phase | debug=texel-phase yaw=30
        texel-grid | debug=texel-grid
        texel-density | debug=texel-density yaw=20
        """)
    void matchesTheAcceptedPicture(String name, String options) throws IOException {
        BufferedImage actual = draw(options);
        Path file = ACCEPTED.resolve(name + ".png");
        if (Boolean.getBoolean("accept")) {
            write(actual, file);
        }
        int[] accepted = Pictures.pixels(Pictures.decode(Files.readAllBytes(file)));
        int[] drawn = Pictures.pixels(actual);
        BufferedImage sheet = new BufferedImage(3 * actual.getWidth(), actual.getHeight(), BufferedImage.TYPE_INT_RGB);
        int changed = 0;
        for (int i = 0; i < drawn.length; i++) {
            boolean differs = differ(accepted[i], drawn[i]);
            changed += differs ? 1 : 0;
            int[] panels = {accepted[i], drawn[i], differs ? 0xFF00FF : drawn[i] >> 2 & 0x3F3F3F};
            for (int panel = 0; panel < panels.length; panel++) {
                sheet.setRGB(panel * actual.getWidth() + i % actual.getWidth(), i / actual.getWidth(), panels[panel]);
            }
        }
        Path diff = FAILED.resolve(name + ".png");
        if (changed > STRAY_PIXELS) {
            write(sheet, diff);
        }
        assertThat(changed)
                .as("changed pixels: see %s, and run scripts/accept-goldens if they are right", diff)
                .isLessThanOrEqualTo(STRAY_PIXELS);
    }

    private static BufferedImage draw(String options) {
        Shot shot = Pictures.shot("size=192x144 " + options);
        Staging staging = Diorama.staging(shot, Set.of(options.split(" ")));
        PixelRect canvas = staging.camera().canvas();
        if (!shot.finish().lens().isOn()) {
            return Pictures.decode(Png.encode(studio.take(staging, canvas), 1, shot.options()));
        }
        Picture bare = studio.take(staging, canvas.grown(Presenter.APRON_PX));
        int[] argb = studio.withRenderer(renderer ->
                renderer.presenter().develop(bare, shot.finish().lens(), Focus.USUAL, 1, canvas.from(canvas)));
        BufferedImage image = new BufferedImage(canvas.width(), canvas.height(), BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, canvas.width(), canvas.height(), argb, 0, canvas.width());
        return image;
    }

    private static boolean differ(int one, int other) {
        return IntStream.of(0, 8, 16)
                .anyMatch(shift -> Math.abs((one >> shift & 255) - (other >> shift & 255)) > STRAY_LEVELS);
    }

    private static void write(BufferedImage image, Path file) throws IOException {
        Files.createDirectories(file.getParent());
        ImageIO.write(image, "png", file.toFile());
    }
}
