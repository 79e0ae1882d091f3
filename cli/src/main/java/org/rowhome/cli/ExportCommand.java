package org.rowhome.cli;

import java.nio.file.Path;
import java.util.Map;
import org.rowhome.citygen.export.GeoJsonExport;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.plan.City;
import picocli.CommandLine;

@CommandLine.Command(description = "Write a city's plan as GeoJSON.")
final class ExportCommand extends CityCommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "X.geojson",
            description = "The file to write.")
    Path output;

    @Override
    public void run() {
        requireEnding(output, ".geojson");
        City city = city();
        AtomicFile.write(output, out -> GeoJsonExport.write(city, out));
        report("Wrote " + output, Map.of("output", output.toString()));
    }
}
