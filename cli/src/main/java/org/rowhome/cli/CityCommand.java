package org.rowhome.cli;

import java.nio.file.Path;
import java.util.List;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.plan.City;
import picocli.CommandLine;

/** A command that works on one city. */
abstract class CityCommand extends Subcommand {
    @CommandLine.Parameters(paramLabel = "CITY", description = "A .city file, or an extract to generate one from.")
    Path source;

    @Override
    List<Option<?>> namedOptions() {
        return GenerateOptions.OPTIONS;
    }

    City city() {
        return Cities.load(source, Flags.generateOptions(spec));
    }
}
