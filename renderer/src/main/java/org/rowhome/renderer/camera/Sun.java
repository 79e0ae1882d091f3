package org.rowhome.renderer.camera;

import org.joml.Vector3d;
import org.rowhome.citygen.geo.Grid;

/** The sun, as how far a shadow goes for each pixel of height. Multiples of an eighth give regular stairs. */
public record Sun(double shadowXPerPx, double shadowZPerPx) {
    public static final Sun AFTERNOON = new Sun(0.375, -0.5);

    /** The unit direction to the sun, in true proportions. */
    public Vector3d direction() {
        return new Vector3d(-shadowXPerPx, Grid.TEXELS_PER_HEIGHT_PX, -shadowZPerPx).normalize();
    }
}
