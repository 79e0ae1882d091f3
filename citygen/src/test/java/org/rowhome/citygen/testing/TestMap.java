package org.rowhome.citygen.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.rowhome.citygen.Cities;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;

/** A made-up map, in metres east and north of its corner, with a street all round it. */
public final class TestMap {
    private static final double DEGREES_PER_METRE = 1 / 111_000.0;
    private final StringBuilder ways = new StringBuilder();
    private final Map<List<Double>, Integer> nodes = new LinkedHashMap<>();
    private final int size;
    private int wayCount;

    /** The streets' middles are 8 m outside the square from 0 to {@code size}. */
    public TestMap(int size) {
        this.size = size;
        int far = size + 8;
        line("highway=residential;name=South Street", -8, -8, far, -8);
        line("highway=residential;name=East Street", far, -8, far, far);
        line("highway=residential;name=North Street", far, far, -8, far);
        line("highway=residential;name=West Street", -8, far, -8, -8);
    }

    /** Tags are {@code key=value;key=value}. Returns the way's id, as a building reports it. */
    public String line(String tags, double... xy) {
        ways.append("<way id='").append(++wayCount).append("'>");
        for (int i = 0; i < xy.length; i += 2) {
            ways.append("<nd ref='")
                    .append(nodes.computeIfAbsent(List.of(xy[i], xy[i + 1]), _ -> nodes.size() + 1))
                    .append("'/>");
        }
        for (String tag : tags.split(";", -1)) {
            ways.append("<tag k='").append(tag.replace("=", "' v='")).append("'/>");
        }
        ways.append("</way>\n");
        return "way/" + wayCount;
    }

    public String area(String tags, double... xy) {
        return line(
                tags,
                DoubleStream.concat(DoubleStream.of(xy), DoubleStream.of(xy[0], xy[1]))
                        .toArray());
    }

    public String box(String tags, double x, double y, double width, double depth) {
        return area(tags, x, y, x + width, y, x + width, y + depth, x, y + depth);
    }

    public City generate(Path folder) throws IOException {
        StringBuilder xml = new StringBuilder("<osm version='0.6'>");
        xml.append(String.format(
                Locale.ROOT,
                "<bounds minlat='%1$.7f' minlon='%1$.7f' maxlat='%2$.7f' maxlon='%2$.7f'/>",
                -20 * DEGREES_PER_METRE,
                (size + 20) * DEGREES_PER_METRE));
        nodes.forEach((at, id) -> xml.append(String.format(
                Locale.ROOT,
                "<node id='%d' lon='%.7f' lat='%.7f'/>%n",
                id,
                at.get(0) * DEGREES_PER_METRE,
                at.get(1) * DEGREES_PER_METRE)));
        Path file =
                Files.writeString(folder.resolve("map.osm"), xml.append(ways).append("</osm>"));
        return Cities.generate(List.of(file), GenerateOptions.parse(Map.of("infill", "off", "grid-angle", "0")));
    }

    /** The pieces that a mapped building has become. */
    public static List<Building> pieces(City city, String osmId) {
        return TestCities.all(city, Building.class).stream()
                .filter(building -> osmId.equals(building.osmId()))
                .toList();
    }
}
