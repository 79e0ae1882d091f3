package org.rowhome.citygen.geo;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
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

    /** Split across its longer side on the ground. */
    public List<Box> halves() {
        int x = Math.floorDiv(minX + maxX, 2);
        int z = Math.floorDiv(minZ + maxZ, 2);
        return maxX - minX > maxZ - minZ
                ? List.of(new Box(minX, minH, minZ, x, maxH, maxZ), new Box(x, minH, minZ, maxX, maxH, maxZ))
                : List.of(new Box(minX, minH, minZ, maxX, maxH, z), new Box(minX, minH, z, maxX, maxH, maxZ));
    }

    public Envelope ground() {
        return new Envelope(minX, maxX, minZ, maxZ);
    }
}
