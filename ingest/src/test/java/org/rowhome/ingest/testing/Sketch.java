package org.rowhome.ingest.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.rowhome.ingest.Ingest;
import org.rowhome.ingest.feature.CityMap;
import org.rowhome.ingest.projection.LatLon;

/** A small map drawn in metres east and north of 0°, 0°. Points in the same place are one node. */
public final class Sketch {
    /** In a list of points, this pair stands for a node that the file lacks. */
    public static final double GAP = Double.NaN;

    private static final double METRES_PER_DEGREE_EAST = 111_319.49;
    private static final double METRES_PER_DEGREE_NORTH = 110_574.28;

    private final Map<String, Integer> nodeIds = new LinkedHashMap<>();
    private final StringBuilder elements = new StringBuilder();
    private String bounds = "<bounds minlon='0' minlat='0' maxlon='" + 1000 / METRES_PER_DEGREE_EAST + "' maxlat='"
            + 1000 / METRES_PER_DEGREE_NORTH + "'/>";

    /** Without this, the file states the square from 0, 0 to 1000, 1000. */
    public Sketch withoutBounds() {
        bounds = "";
        return this;
    }

    /** Tags are written {@code key=value|key=value}. */
    public Sketch way(long id, String tags, double... points) {
        elements.append("<way id='" + id + "'>");
        for (int i = 0; i < points.length; i += 2) {
            int node = Double.isNaN(points[i])
                    ? 999_999
                    : nodeIds.computeIfAbsent(place(points[i], points[i + 1]), _ -> nodeIds.size() + 1);
            elements.append("<nd ref='" + node + "'/>");
        }
        elements.append(tagsOf(tags) + "</way>\n");
        return this;
    }

    public Sketch square(long id, String tags, double west, double south, double side) {
        return way(
                id, tags, west, south, west + side, south, west + side, south + side, west, south + side, west, south);
    }

    /** Members are written {@code 1:outer 2:inner}. */
    public Sketch relation(long id, String tags, String members) {
        elements.append("<relation id='" + id + "'>"
                + members.replaceAll("(\\d+):(\\w*)", "<member type='way' ref='$1' role='$2'/>") + tagsOf(tags)
                + "</relation>\n");
        return this;
    }

    /** Thirty-six houses, with ids from {@code firstId}, in the 120 m square from this corner. */
    public Sketch town(long firstId, double west, double south) {
        for (int i = 0; i < 36; i++) {
            square(firstId + i, "building=house", west + i % 6 * 20, south + i / 6 * 20, 10);
        }
        return this;
    }

    public String xml() {
        StringBuilder xml = new StringBuilder("<osm version='0.6'>" + bounds + "\n");
        nodeIds.forEach((place, id) -> xml.append("<node id='" + id + "' " + place + "/>\n"));
        return xml.append(elements).append("</osm>\n").toString();
    }

    public CityMap read() {
        return read(xml());
    }

    /** Reads the texts as the files of one map. */
    public static CityMap read(String... texts) {
        List<Path> files = new ArrayList<>();
        try {
            for (String text : texts) {
                files.add(Files.writeString(Files.createTempFile("sketch", ".osm"), text));
            }
            return Ingest.read(files, null, new LatLon(0, 0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            files.forEach(file -> file.toFile().delete());
        }
    }

    private static String place(double x, double y) {
        return String.format(
                Locale.ROOT, "lon='%.7f' lat='%.7f'", x / METRES_PER_DEGREE_EAST, y / METRES_PER_DEGREE_NORTH);
    }

    private static String tagsOf(String tags) {
        return tags.replace("'", "&apos;").replaceAll("([^|=]+)=([^|]*)\\|?", "<tag k='$1' v='$2'/>");
    }
}
