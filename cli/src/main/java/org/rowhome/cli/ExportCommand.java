package org.rowhome.cli;

import java.nio.file.Path;
import java.util.Map;
import org.rowhome.citygen.export.Detail;
import org.rowhome.citygen.export.GeoJsonExport;
import org.rowhome.citygen.export.GlbExport;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.plan.City;
import picocli.CommandLine;

@CommandLine.Command(description = "Write a city as a 3D model, or its plan as GeoJSON.")
final class ExportCommand extends CityCommand {
    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "X.glb|X.geojson",
            description = "The file to write.")
    Path output;

    @CommandLine.Option(names = "--detail", paramLabel = "low|medium|high", description = "Default: high.")
    Detail detail = Detail.HIGH;

    @Override
    public void run() {
        requireEnding(output, ".glb", ".geojson");
        City city = city();
        if (output.toString().endsWith(".glb")) {
            AtomicFile.write(output, out -> GlbExport.write(city, detail, null, out));
        } else {
            AtomicFile.write(output, out -> GeoJsonExport.write(city, out));
        }
        report("Wrote " + output, Map.of("output", output.toString()));
    }
}
