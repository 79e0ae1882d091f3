package org.rowhome.cli;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.rowhome.citygen.audit.Audit;
import org.rowhome.citygen.audit.Fault;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.InputException;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.sim.audit.WalkAudits;
import picocli.CommandLine;

@CommandLine.Command(description = "Audit a city's invariants. Exits with 1 if one fails.")
final class CheckCommand extends CityCommand {
    private static final int EXAMPLES = 5;

    @Override
    public void run() {
        City city = city();
        Function<Spot, LatLon> toLatLon = city.summary().transform().toLatLon();
        Map<String, List<String>> faultsByClaim = new LinkedHashMap<>();
        for (Audit audit : Stream.concat(Audit.OF_THE_PLAN.stream(), WalkAudits.ALL.stream())
                .toList()) {
            List<String> faults = audit.search().apply(city).stream()
                    .map(fault -> describe(fault, toLatLon.apply(fault.at())))
                    .toList();
            faultsByClaim.put(audit.claim(), faults);
            if (!json) {
                PrintWriter out = spec.commandLine().getOut();
                out.println(
                        faults.isEmpty()
                                ? "ok      " + audit.claim()
                                : "FAILED  " + audit.claim() + " (" + faults.size() + ")");
                faults.stream().limit(EXAMPLES).forEach(fault -> out.println("        " + fault));
            }
        }
        long failed = faultsByClaim.values().stream()
                .filter(faults -> !faults.isEmpty())
                .count();
        if (json) {
            printJson(Map.of("passed", failed == 0, "faults", faultsByClaim));
        }
        if (failed > 0) {
            throw new InputException(source + " fails " + failed + " of " + faultsByClaim.size() + " audits");
        }
    }

    private static String describe(Fault fault, LatLon at) {
        return String.format(Locale.ROOT, "%s, at %.6f,%.6f", fault.problem(), at.lat(), at.lon());
    }
}
