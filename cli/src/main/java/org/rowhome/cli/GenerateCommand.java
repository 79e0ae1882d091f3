package org.rowhome.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.plan.City;
import picocli.CommandLine;

@CommandLine.Command(description = "Generate a .city file from OpenStreetMap extracts.")
final class GenerateCommand extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "EXTRACT",
            arity = "1..*",
            description = "OpenStreetMap files; several make one city.")
    List<Path> extracts;

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "X.city",
            description = "The file to write.")
    Path output;

    @Override
    List<Option<?>> namedOptions() {
        return GenerateOptions.OPTIONS;
    }

    @Override
    public void run() {
        requireEnding(output, ".city");
        City city = Cities.generate(extracts, Flags.generateOptions(spec));
        CityFile.write(city, output);
        Map<String, Integer> counts = city.summary().counts();
        report(
                "Wrote " + output + ": " + counts.get("buildings") + " mapped and " + counts.get("infill")
                        + " infill buildings in " + counts.get("blocks") + " blocks",
                Map.of(
                        "output",
                        output.toString(),
                        "counts",
                        counts,
                        "notices",
                        city.store().notices()));
    }
}
