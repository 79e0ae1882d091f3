package org.rowhome.renderer.camera;

import java.util.List;
import org.joml.Vector3d;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.sim.ViewAngle;

/**
 * A camera that rests on whole world pixels.
 *
 * @param canvas the picture, without its margin
 * @param slide the fraction of a pixel that was rounded away, which a window shows by sliding the canvas
 */
public record Camera(ViewAngle angle, Projection projection, PixelRect canvas, Shot.Pan slide) {
    /** Drawn round the canvas, so that lines at its edge have neighbours and a slide has something to show. */
    public static final int MARGIN_PX = 4;

    /** The camera looks this far above the subject's feet, to show more of the facades than of the road. */
    public static final int AIM_PX = 72;

    public static Camera of(Shot shot, Spot subject) {
        return aimedAt(shot, subject, AIM_PX);
    }

    public static Camera aimedAt(Shot shot, Spot subject, int heightPx) {
        Vector3d aim = Projection.camera(shot.angle(), shot.level()).project(subject.x(), heightPx, subject.z());
        return panned(shot, shot.level(), aim.x, aim.y);
    }

    /** Round the shot's box, or else the whole city; at the highest density that fits, unless one was asked for. */
    public static Camera framing(City city, Shot shot) {
        Projection full = Projection.camera(shot.angle(), 0);
        GeoBox box = shot.framing().frame();
        Envelope extent = box == null ? extentOf(city, full) : extentOf(box, city, full);
        int level = shot.level();
        while (!shot.options().containsKey("density")
                && level < ShotOptions.MAX_LEVEL
                && (extent.getWidth() > shot.size().width() << level
                        || extent.getHeight() > shot.size().height() << level)) {
            level++;
        }
        return panned(shot, level, extent.centre().x / (1 << level), extent.centre().y / (1 << level));
    }

    /** With a position in that level's world pixels, fraction and all, at the middle of the canvas. */
    public static Camera centredOn(ViewAngle angle, int level, Shot.Size size, double x, double y) {
        int wholeX = (int) Math.round(x);
        int wholeY = (int) Math.round(y);
        return new Camera(
                angle,
                Projection.camera(angle, level),
                new PixelRect(wholeX - size.width() / 2, wholeY - size.height() / 2, size.width(), size.height()),
                new Shot.Pan(x - wholeX, y - wholeY));
    }

    /** Whether rows and columns of texels line up with the canvas, so that patterns can keep to whole pixels. */
    public boolean isSquareOn() {
        return angle.yawDegrees() % 45 == 0;
    }

    /** The aim is rounded first, so that a fractional pan gives the same canvas as the nearest whole one. */
    private static Camera panned(Shot shot, int level, double x, double y) {
        return centredOn(
                shot.angle(),
                level,
                shot.size(),
                Math.floor(x + 0.5) + shot.pan().right(),
                Math.floor(y + 0.5) + shot.pan().down());
    }

    private static Envelope extentOf(City city, Projection projection) {
        // A cell's own box is as high as its tallest tower all over, which would leave a lone block far from the edges.
        List<Box> boxes = city.cellBounds().size() > 1
                ? city.cellBounds()
                : city.cells()
                        .flatMap(cell -> cell.things().stream())
                        .map(Thing::bounds)
                        .toList();
        Envelope extent = new Envelope();
        for (Box box : boxes) {
            PixelRect covered = projection.cover(box);
            extent.expandToInclude(new Envelope(covered.left(), covered.right(), covered.top(), covered.bottom()));
        }
        return extent;
    }

    private static Envelope extentOf(GeoBox box, City city, Projection projection) {
        Envelope ground = new Envelope();
        Envelope extent = new Envelope();
        for (int corner = 0; corner < 4; corner++) {
            city.summary()
                    .transform()
                    .toPlan(new LatLon(
                            corner < 2 ? box.south() : box.north(), corner % 2 == 0 ? box.west() : box.east()))
                    .ifPresent(at -> {
                        Vector3d pixel = projection.project(at.x(), 0, at.z());
                        ground.expandToInclude(at.x(), at.z());
                        extent.expandToInclude(pixel.x, pixel.y);
                    });
        }
        if (!ground.intersects(city.bounds().ground())) {
            throw new OptionException("frame", "the box is outside this city (it is W,S,E,N, with longitude first)");
        }
        return extent;
    }
}
