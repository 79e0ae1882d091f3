package org.rowhome.renderer.tiles;

import java.util.Comparator;
import java.util.Optional;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.sim.ViewAngle;

/** The line of sight through one world pixel. It meets buildings as plain prisms, not as meshes. */
record PixelRay(Projection projection, ViewAngle angle, double x, double y) {
    Optional<Building> firstBuilding(City city) {
        PixelRect pixel = new PixelRect((int) Math.floor(x), (int) Math.floor(y), 1, 1);
        Envelope passedOver = projection.groundUnder(pixel, 0, city.bounds().maxH());
        return city.blocks(passedOver).stream()
                .flatMap(block -> block.buildings().stream())
                .filter(building -> entryHeightPx(building) >= 0)
                .max(Comparator.comparingDouble(this::entryHeightPx));
    }

    /** The ray falls, so what it enters highest is nearest to the eye. Negative if it misses. */
    private double entryHeightPx(Building building) {
        Vector3d atRoof = projection.atHeight(x, y, building.topPx());
        if (building.footprint().contains(atRoof.x, atRoof.z)) {
            return building.topPx();
        }
        double toWall = building.footprint().distanceAlong(atRoof.x, atRoof.z, -angle.towardsX(), -angle.towardsZ());
        double heightPx = building.topPx() - toWall * angle.climbPxPerTexel();
        return heightPx < building.elevation().basePx() ? -1 : heightPx;
    }
}
