package org.rowhome.ingest.projection;

import java.util.List;
import java.util.Locale;

/** A WGS 84 box in degrees. */
public record GeoBox(double west, double south, double east, double north) {
    private static final double METRES_PER_DEGREE = 111_320;

    /** The longer side, roughly. */
    public double kilometresAcross() {
        return Math.max(north - south, (east - west) * Math.cos(Math.toRadians(centre().lat())))
                * METRES_PER_DEGREE
                / 1000;
    }

    /** With a margin of roughly so many metres, as far as the earth allows. */
    public GeoBox grown(double metres) {
        double lat = metres / METRES_PER_DEGREE;
        double lon = lat / Math.cos(Math.toRadians(centre().lat()));
        return new GeoBox(
                Math.max(-180, west - lon),
                Math.max(-90, south - lat),
                Math.min(180, east + lon),
                Math.min(90, north + lat));
    }

    public boolean intersects(GeoBox other) {
        return west <= other.east && other.west <= east && south <= other.north && other.south <= north;
    }

    /** As {@code --bbox} takes it. */
    public String text() {
        return String.format(Locale.ROOT, "%.5f,%.5f,%.5f,%.5f", west, south, east, north);
    }

    /** Anticlockwise from the south-west. */
    public List<LatLon> corners() {
        return List.of(
                new LatLon(south, west), new LatLon(south, east), new LatLon(north, east), new LatLon(north, west));
    }

    public LatLon centre() {
        return new LatLon((south + north) / 2, (west + east) / 2);
    }

    public boolean isValid() {
        return west < east
                && south < north
                && new LatLon(south, west).isOnEarth()
                && new LatLon(north, east).isOnEarth();
    }

    public GeoBox union(GeoBox other) {
        return new GeoBox(
                Math.min(west, other.west),
                Math.min(south, other.south),
                Math.max(east, other.east),
                Math.max(north, other.north));
    }
}
