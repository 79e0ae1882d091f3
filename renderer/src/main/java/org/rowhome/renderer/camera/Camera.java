package org.rowhome.renderer.camera;

import org.joml.Vector3d;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.ViewAngle;

/**
 * A camera that rests on whole world pixels.
 *
 * @param canvas the picture, without its margin
 */
public record Camera(ViewAngle angle, Projection projection, PixelRect canvas) {
    /** Drawn round the canvas, so that lines at its edge have neighbours and a slide has something to show. */
    public static final int MARGIN_PX = 4;

    /** The camera looks this far above the subject's feet, to show more of the facades than of the road. */
    private static final int AIM_PX = 72;

    public static Camera of(Shot shot, Spot subject) {
        Projection projection = Projection.camera(shot.angle(), shot.level());
        Vector3d aim = projection.project(subject.x(), AIM_PX, subject.z());
        // Rounded apart, so that a fractional pan gives the same canvas as the nearest whole one.
        int left = (int) (Math.round(aim.x) + Math.round(shot.pan().right()))
                - shot.size().width() / 2;
        int top = (int) (Math.round(aim.y) + Math.round(shot.pan().down()))
                - shot.size().height() / 2;
        return new Camera(
                shot.angle(),
                projection,
                new PixelRect(left, top, shot.size().width(), shot.size().height()));
    }

    /** Whether rows and columns of texels line up with the canvas, so that patterns can keep to whole pixels. */
    public boolean isSquareOn() {
        return angle.yawDegrees() % 45 == 0;
    }
}
