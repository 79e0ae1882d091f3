package org.rowhome.ingest.projection;

/** A WGS 84 box in degrees. */
public record GeoBox(double west, double south, double east, double north) {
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
