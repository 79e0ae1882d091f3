package org.rowhome.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.file.Folders;
import org.rowhome.citygen.options.Option;
import org.rowhome.cli.export.ExportOptions;
import org.rowhome.cli.export.TileSite;
import org.rowhome.cli.terminal.Progress;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.renderer.Studio;
import org.rowhome.renderer.shot.Palettes;
import picocli.CommandLine;

@CommandLine.Command(description = "Write a city as a GLB model, a Godot project, map tiles or GeoJSON.")
final class ExportCommand extends CityCommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "X.glb|X.geojson|DIR",
            description = "The file or folder to write.")
    Path output;

    @Override
    List<Option<?>> namedOptions() {
        return Stream.concat(ExportOptions.options().stream(), super.namedOptions().stream())
                .toList();
    }

    @Override
    public void run() {
        ExportOptions options = ExportOptions.parse(
                output.toString(), Palettes.readingFiles(Flags.typed(spec, ExportOptions.options()), Path.of("")));
        if (options.format() == ExportOptions.Format.TILES) {
            tiles(options);
        } else {
            // An extract is generated only inside the box; of a generated city, the box selects a part.
            Map<String, String> generation = Flags.typed(spec, GenerateOptions.OPTIONS);
            GeoBox part = null;
            if (CityFile.isCityFile(source)) {
                part = GenerateOptions.parse(generation).bbox();
                generation.remove("bbox");
            }
            options.write(Cities.load(source, GenerateOptions.parse(generation), options.layers()), part, output);
        }
        report("Wrote " + output, Map.of("output", output.toString()));
    }

    private void tiles(ExportOptions options) {
        try (Studio studio = new Studio()) {
            TileSite site = new TileSite(city(), options, output);
            site.writePage(Folders::save);
            List<TileSite.Column> columns = site.columns();
            try (Progress progress = new Progress(spec.commandLine().getErr(), columns.size())) {
                columns.parallelStream().forEach(column -> {
                    site.draw(column, studio, Folders::save);
                    progress.step("drew " + output.resolve(column.zoom() + "/" + column.x()));
                });
            }
        }
    }
}
