package org.rowhome.viewer.hud;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.renderer.present.Panel;
import org.rowhome.renderer.shot.Shot;

/** A plan of the streets round the player, with the grid's north up. */
public final class TravelMap {
    private static final int MIN_TEXELS_PER_PIXEL = 8;
    private static final int MAX_TEXELS_PER_PIXEL = 128;
    private static final Set<Cover.Kind> GREEN = EnumSet.of(
            Cover.Kind.LAWN,
            Cover.Kind.WOOD,
            Cover.Kind.MEADOW,
            Cover.Kind.CEMETERY,
            Cover.Kind.PITCH,
            Cover.Kind.FIELD);

    private final City city;
    private final Spot middle;
    private final int texelsPerPixel;
    private @Nullable Panel drawn;

    public TravelMap(City city, Spot middle, int texelsPerPixel) {
        this.city = city;
        this.middle = middle;
        this.texelsPerPixel = Math.max(MIN_TEXELS_PER_PIXEL, Math.min(MAX_TEXELS_PER_PIXEL, texelsPerPixel));
    }

    public TravelMap zoomed(boolean in) {
        return new TravelMap(city, middle, in ? texelsPerPixel / 2 : texelsPerPixel * 2);
    }

    /** What shows at a position in the window. */
    public Spot spotAt(Shot.Pan pointer) {
        return drawn == null
                ? middle
                : Spot.nearest(
                        middle.x() + (pointer.right() / drawn.scale() - drawn.width() / 2.0) * texelsPerPixel,
                        middle.z() + (pointer.down() / drawn.scale() - drawn.height() / 2.0) * texelsPerPixel);
    }

    Panel panel(Shot.Size window, int scale) {
        int width = window.width() / scale + 1;
        int height = window.height() / scale + 1;
        if (drawn == null || drawn.width() != width || drawn.height() != height) {
            drawn = new Panel(0, 0, scale, width, height, draw(width, height));
        }
        return drawn;
    }

    private int[] draw(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setColor(new Color(0x22223D));
        pen.fillRect(0, 0, width, height);
        pen.translate(width / 2, height / 2);
        Envelope area = new Envelope(middle.toCoordinate());
        area.expandBy(width * texelsPerPixel / 2.0, height * texelsPerPixel / 2.0);
        for (Cell cell : city.cells(area, box -> true)) {
            cell.carriageways().forEach(road -> fill(pen, road.shape(), 0x4E4D5E));
            cell.waters().forEach(water -> fill(pen, water.shape(), 0x427D9E));
            for (Block block : cell.blocks()) {
                fill(pen, block.curb(), 0xB9AD9F);
                block.covers().stream()
                        .filter(cover -> GREEN.contains(cover.kind()))
                        .forEach(cover -> fill(pen, cover.shape(), 0x6F9C48));
                block.buildings()
                        .forEach(building -> fill(
                                pen,
                                building.footprint(),
                                !building.shops().isEmpty() ? 0xDA8C52 : building.id() % 2 == 0 ? 0x9D4F42 : 0x854543));
            }
        }
        city.blocks(area).stream()
                .flatMap(block -> block.props().stream())
                .filter(prop -> prop.kind() == Prop.Kind.SUBWAY_ENTRANCE)
                .forEach(entrance -> mark(pen, entrance.at(), 0x3F68A8));
        mark(pen, middle, 0xC23F3C);
        pen.dispose();
        return image.getRGB(0, 0, width, height, null, 0, width);
    }

    private void mark(Graphics2D pen, Spot at, int rgb) {
        int x = Math.floorDiv(at.x() - middle.x(), texelsPerPixel);
        int y = Math.floorDiv(at.z() - middle.z(), texelsPerPixel);
        pen.setColor(Color.WHITE);
        pen.fillRect(x - 2, y - 2, 5, 5);
        pen.setColor(new Color(rgb));
        pen.fillRect(x - 1, y - 1, 3, 3);
    }

    private void fill(Graphics2D pen, Shape shape, int rgb) {
        Path2D path = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        for (Polyline ring : shape.rings()) {
            path.moveTo(
                    (ring.x(0) - middle.x()) / (double) texelsPerPixel,
                    (ring.z(0) - middle.z()) / (double) texelsPerPixel);
            for (int i = 1; i < ring.size(); i++) {
                path.lineTo(
                        (ring.x(i) - middle.x()) / (double) texelsPerPixel,
                        (ring.z(i) - middle.z()) / (double) texelsPerPixel);
            }
        }
        pen.setColor(new Color(rgb));
        pen.fill(path);
    }
}
