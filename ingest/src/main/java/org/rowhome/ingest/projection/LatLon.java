package org.rowhome.ingest.projection;

/** A WGS 84 position in degrees. */
public record LatLon(double lat, double lon) {
    public boolean isOnEarth() {
        return Math.abs(lat) <= 90 && Math.abs(lon) <= 180;
    }
}
