package org.rowhome.viewer;

import org.joml.Vector3d;
import org.rowhome.citygen.room.Interior;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.Easing;
import org.rowhome.sim.ViewAngle;
import org.rowhome.sim.play.Game;
import org.rowhome.sim.play.Player;
import org.rowhome.sim.walk.Footing;

/** The camera that follows the player, and its zoom, which eases from one whole scale to another. */
final class Follower {
    private static final double CATCH_UP_PER_SECOND = 9;
    private static final double ZOOM_SECONDS = 0.5;
    private static final int LEAP_TEXELS = 300;
    private static final int OUTDOOR_AIM_PX = 44;
    private static final int INDOOR_AIM_PX = 34;

    private final Vector3d focus = new Vector3d(Double.MAX_VALUE);
    private double fromZoom;
    private int toZoom;
    private double share = 1;

    /**
     * The whole scale at which a window shows about as much as the canvas that was asked for. A narrow one shows two
     * thirds of its width.
     */
    static int scale(Shot.Size window, Shot.Size canvas) {
        return (int) Math.max(
                1,
                Math.round(
                        Math.min(window.height() / (double) canvas.height(), 1.5 * window.width() / canvas.width())));
    }

    /** {@code scale} is the window's own; a step out from it halves the density instead, so that it costs no more. */
    void update(Game game, int scale, int zoomSteps, double seconds) {
        Player player = game.player();
        Footing at = game.attention();
        boolean indoors = at.indoors() instanceof Interior;
        Vector3d wanted = new Vector3d(at.x(), player.shownPx() + (indoors ? INDOOR_AIM_PX : OUTDOOR_AIM_PX), at.z());
        double behind = focus.distance(wanted);
        if (behind > LEAP_TEXELS || behind < 0.05) {
            focus.set(wanted);
        } else {
            focus.lerp(wanted, 1 - Math.exp(-CATCH_UP_PER_SECOND * seconds));
        }
        int zoom = scale + Math.max(0, zoomSteps) + (indoors && zoomSteps >= 0 ? 1 : 0);
        if (zoom != toZoom) {
            fromZoom = toZoom == 0 ? zoom : zoom();
            toZoom = zoom;
            share = 0;
        }
        share = Math.min(1, share + seconds / ZOOM_SECONDS);
    }

    double zoom() {
        return share == 1 ? toZoom : fromZoom + (toZoom - fromZoom) * Easing.inAndOut(share);
    }

    /** The canvas keeps one size through a glide, so that the buffers are not made anew each frame. */
    Camera camera(ViewAngle angle, int level, Shot.Size window, boolean smooth) {
        int least = share == 1 ? toZoom : Math.min(toZoom, (int) fromZoom);
        Shot.Size canvas = new Shot.Size((window.width() + least - 1) / least, (window.height() + least - 1) / least);
        Vector3d aim = Projection.camera(angle, level).project(focus.x, focus.y, focus.z);
        return Camera.centredOn(
                angle, level, canvas, smooth ? aim.x : Math.rint(aim.x), smooth ? aim.y : Math.rint(aim.y));
    }
}
