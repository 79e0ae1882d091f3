package org.rowhome.renderer.camera;

import org.joml.Vector3d;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.sim.ViewAngle;

/** The sun, as how far a shadow goes for each pixel of height. Multiples of an eighth give regular stairs. */
public record Sun(double shadowXPerPx, double shadowZPerPx) {

    public static final Sun OVERHEAD = new Sun(0, 0);

    /** The unit direction to the sun, in true proportions. */
    public Vector3d direction() {
        return new Vector3d(-shadowXPerPx, Grid.TEXELS_PER_HEIGHT_PX, -shadowZPerPx).normalize();
    }

    /** Up, and to the side of the picture that the sun is on: what gives a box its three values. */
    public Vector3d key(ViewAngle angle) {
        double side = shadowXPerPx * angle.towardsZ() - shadowZPerPx * angle.towardsX() < -0.01 ? 1 : -1;
        return new Vector3d(side * angle.towardsZ() * 0.55, 0.85, -side * angle.towardsX() * 0.55);
    }
}
