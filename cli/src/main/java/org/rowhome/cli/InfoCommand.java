package org.rowhome.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.citygen.plan.Summary;
import org.rowhome.cli.terminal.Lines;
import org.rowhome.ingest.projection.GeoBox;
import picocli.CommandLine;

@CommandLine.Command(
        description = "Show a city's counts and bounds, and what was skipped and why. The JSON also lists its corners.")
final class InfoCommand extends CityCommand {
    private static final int EXAMPLES = 10;

    @Override
    public void run() {
        City city = city();
        Summary summary = city.summary();
        Map<String, List<String>> notices = city.store().notices();
        if (json) {
            List<String> corners = city.store().places(Place.Kind.CORNER).stream()
                    .map(Place::name)
                    .distinct()
                    .sorted()
                    .toList();

            printJson(Map.of(
                    "bounds",
                    summary.bounds(),
                    "origin",
                    summary.transform().origin(),
                    "gridAngle",
                    summary.transform().angleDegrees(),
                    "seed",
                    summary.seed(),
                    "style",
                    city.style().name(),
                    "home",
                    summary.home().name(),
                    "counts",
                    summary.counts(),
                    "corners",
                    corners,
                    "notices",
                    notices));
            return;
        }
        GeoBox box = summary.bounds();
        line(
                "bounds",
                String.format(Locale.ROOT, "%.7f,%.7f,%.7f,%.7f", box.west(), box.south(), box.east(), box.north()));
        line("grid angle", summary.transform().angleDegrees());
        line("style", city.style().name());
        line("seed", summary.seed());
        summary.counts().forEach(this::line);
        line("home", summary.home().name());
        notices.forEach((reason, ids) -> line(
                reason + " (" + ids.size() + ")",
                ids.stream().limit(EXAMPLES).collect(Collectors.joining(", "))
                        + (ids.size() > EXAMPLES ? ", ... (--json lists all)" : "")));
    }

    private void line(String label, Object value) {
        spec.commandLine().getOut().printf("%-12s %s%n", label, Lines.plain(value.toString()));
    }
}
