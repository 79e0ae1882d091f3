package org.rowhome.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.Studio;
import org.rowhome.renderer.shot.Shot;
import picocli.CommandLine;

@CommandLine.Command(description = "Draw a picture of a city. Needs no display and no GPU.")
final class RenderCommand extends ShotCommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "X.png|X.gif",
            description = "The picture to write.")
    Path output;

    @Override
    public void run() {
        requireEnding(output, ".png", ".gif");
        Shot shot = shot();
        try (Studio studio = new Studio()) {
            City city = city();
            boolean animated = output.toString().toLowerCase(Locale.ROOT).endsWith(".gif");
            AtomicFile.write(
                    output,
                    animated ? out -> studio.writeGif(city, shot, out) : out -> studio.writePng(city, shot, out));
        }
        int width = shot.size().width() * shot.scale();
        int height = shot.size().height() * shot.scale();
        report(
                "Wrote " + output + ": " + width + " x " + height,
                Map.of("output", output.toString(), "width", width, "height", height));
    }
}
