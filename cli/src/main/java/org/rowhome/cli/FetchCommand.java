package org.rowhome.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.ingest.fetch.FetchSettings;
import org.rowhome.ingest.fetch.Fetcher;
import org.rowhome.ingest.fetch.Neighbourhoods;
import org.rowhome.ingest.projection.GeoBox;
import picocli.CommandLine;

@CommandLine.Command(description = "Download an extract from OpenStreetMap.")
final class FetchCommand extends Subcommand {
    @CommandLine.Option(names = "--bbox", paramLabel = "W,S,E,N", description = "The area, in degrees.")
    @Nullable
    String bbox;

    @CommandLine.Option(
            names = "--place",
            paramLabel = "NAME",
            completionCandidates = BuiltInPlaces.class,
            description = "Any place's name, or one of Philadelphia's neighbourhoods: ${COMPLETION-CANDIDATES}.")
    @Nullable
    String place;

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "X.osm",
            description = "The file to write.")
    Path output;

    @CommandLine.Option(names = "--refresh", description = "Download it again, even if it is cached.")
    boolean refresh;

    @CommandLine.Option(
            names = "--overpass",
            paramLabel = "URL",
            description = "Another Overpass interpreter (or ROWHOME_OVERPASS).")
    @Nullable
    String overpass;

    @CommandLine.Option(
            names = "--nominatim",
            paramLabel = "URL",
            description = "Another Nominatim search (or ROWHOME_NOMINATIM).")
    @Nullable
    String nominatim;

    @CommandLine.Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Where replies are kept (or ROWHOME_CACHE); by default ~/.cache/rowhome.")
    @Nullable
    String cache;

    static final class BuiltInPlaces implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Neighbourhoods.names().iterator();
        }
    }

    @Override
    public void run() {
        requireEnding(output, ".osm");
        Consumer<String> progress = spec.commandLine().getErr()::println;
        Fetcher fetcher = new Fetcher(settings(), progress);
        GeoBox box;
        if (bbox != null && place == null) {
            box = Objects.requireNonNull(
                    GenerateOptions.parse(Map.of("bbox", bbox)).bbox());
        } else if (place != null && bbox == null) {
            Fetcher.FoundPlace found = fetcher.find(place);
            progress.accept("Found " + found.name());
            box = found.box();
        } else {
            throw new CommandLine.ParameterException(spec.commandLine(), "give either --bbox or --place");
        }
        Path download = fetcher.download(box);
        AtomicFile.write(output, out -> Files.copy(download, out));
        report(
                "Wrote " + output + ". Map data © OpenStreetMap contributors, ODbL.",
                Map.of(
                        "output",
                        output.toString(),
                        "bbox",
                        List.of(box.west(), box.south(), box.east(), box.north()),
                        "bytes",
                        output.toFile().length()));
    }

    private FetchSettings settings() {
        Map<String, String> values = new HashMap<>(System.getenv());
        values.compute("ROWHOME_OVERPASS", (name, inherited) -> overpass != null ? overpass : inherited);
        values.compute("ROWHOME_NOMINATIM", (name, inherited) -> nominatim != null ? nominatim : inherited);
        values.compute("ROWHOME_CACHE", (name, inherited) -> cache != null ? cache : inherited);
        FetchSettings settings = FetchSettings.of(values);
        return refresh ? settings.refreshed() : settings;
    }
}
