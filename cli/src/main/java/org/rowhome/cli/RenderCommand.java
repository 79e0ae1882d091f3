package org.rowhome.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.options.Option;
import org.rowhome.renderer.Studio;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import picocli.CommandLine;

@CommandLine.Command(description = "Draw a picture of a city. Needs no display and no GPU.")
final class RenderCommand extends CityCommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "X.png",
            description = "The picture to write.")
    Path output;

    @Override
    List<Option<?>> namedOptions() {
        return Stream.concat(ShotOptions.OPTIONS.stream(), super.namedOptions().stream())
                .toList();
    }

    @Override
    public void run() {
        requireEnding(output, ".png");
        Shot shot = ShotOptions.parse(Flags.typed(spec, ShotOptions.OPTIONS));
        try (Studio studio = new Studio()) {
            byte[] png = studio.png(city(), shot);
            AtomicFile.write(output, out -> out.write(png));
        }
        int width = shot.size().width() * shot.scale();
        int height = shot.size().height() * shot.scale();
        report(
                "Wrote " + output + ": " + width + " x " + height,
                Map.of("output", output.toString(), "width", width, "height", height));
    }
}
