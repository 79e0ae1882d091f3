package org.rowhome.viewer.hud;

import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.present.Panel;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.sim.play.Controls;

/** The map that the player opens, moves about and travels by. */
public final class TravelMap {
    private static final int MIN_TEXELS_PER_PIXEL = 8;
    private static final int MAX_TEXELS_PER_PIXEL = 128;
    private static final double PAN_PX_PER_SECOND = 220;
    /** The picture is this much larger than the window on each side, so that it is seldom drawn again. */
    private static final int APRON_PX = 96;

    private final City city;
    private final Spot player;
    private int texelsPerPixel = 32;
    private double middleX;
    private double middleZ;
    private Spot drawnAt;
    private int[] drawn = {};

    public TravelMap(City city, Spot player) {
        this.city = city;
        this.player = player;
        middleX = player.x();
        middleZ = player.z();
        drawnAt = player;
    }

    public void zoom(boolean in) {
        texelsPerPixel =
                Math.clamp(in ? texelsPerPixel / 2 : texelsPerPixel * 2, MIN_TEXELS_PER_PIXEL, MAX_TEXELS_PER_PIXEL);
        drawn = new int[0];
    }

    public void pan(Controls controls, double seconds) {
        double texels = PAN_PX_PER_SECOND * Math.min(seconds, 0.1) * texelsPerPixel;
        Box bounds = city.bounds();
        middleX = Math.max(bounds.minX(), Math.min(bounds.maxX(), middleX + controls.right() * texels));
        middleZ = Math.max(bounds.minZ(), Math.min(bounds.maxZ(), middleZ + controls.down() * texels));
    }

    public Spot middle() {
        return Spot.nearest(middleX, middleZ);
    }

    boolean hasMoved() {
        return !middle().equals(player);
    }

    /** What shows at a position in the window. */
    public Spot spotAt(Shot.Pan pointer, Shot.Size window) {
        double texels = texelsPerPixel / (double) Hud.scale(window);
        return Spot.nearest(
                middleX + (pointer.right() - window.width() / 2.0) * texels,
                middleZ + (pointer.down() - window.height() / 2.0) * texels);
    }

    Panel panel(Shot.Size window) {
        int scale = Hud.scale(window);
        int width = window.width() / scale + 2 * APRON_PX + 4;
        int height = window.height() / scale + 2 * APRON_PX + 4;
        if (drawn.length != width * height || middle().distance(drawnAt) > APRON_PX * texelsPerPixel) {
            drawnAt = middle();
            drawn = MapPicture.of(city, drawnAt, player, texelsPerPixel, width, height);
        }
        int right = (int) Math.round((middleX - drawnAt.x()) / texelsPerPixel);
        int down = (int) Math.round((middleZ - drawnAt.z()) / texelsPerPixel);
        return new Panel(
                window.width() / 2 - (width / 2 + right) * scale,
                window.height() / 2 - (height / 2 + down) * scale,
                scale,
                width,
                height,
                drawn);
    }
}
