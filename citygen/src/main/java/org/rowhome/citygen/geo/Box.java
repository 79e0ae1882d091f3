package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonFormat;
import org.locationtech.jts.geom.Envelope;

/** An axis-aligned volume: texels across, pixels up. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Box(int minX, int minH, int minZ, int maxX, int maxH, int maxZ) {
    public static Box of(Envelope ground, int minH, int maxH) {
        return new Box(
                (int) Math.floor(ground.getMinX()),
                minH,
                (int) Math.floor(ground.getMinY()),
                (int) Math.ceil(ground.getMaxX()),
                maxH,
                (int) Math.ceil(ground.getMaxY()));
    }

    public Box union(Box other) {
        return new Box(
                Math.min(minX, other.minX),
                Math.min(minH, other.minH),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxH, other.maxH),
                Math.max(maxZ, other.maxZ));
    }

    public Box widened(int texels) {
        return new Box(minX - texels, minH, minZ - texels, maxX + texels, maxH, maxZ + texels);
    }

    public Box moved(int x, int heightPx, int z) {
        return new Box(minX + x, minH + heightPx, minZ + z, maxX + x, maxH + heightPx, maxZ + z);
    }

    public Box cutAt(int heightPx) {
        return new Box(minX, Math.min(minH, heightPx), minZ, maxX, Math.min(maxH, heightPx), maxZ);
    }

    public Envelope ground() {
        return new Envelope(minX, maxX, minZ, maxZ);
    }
}
