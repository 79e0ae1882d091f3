package org.rowhome.viewer.hud;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Envelope;
import org.rowhome.citygen.art.font.PixelFont;
import org.rowhome.citygen.geo.Edge;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Street;

/** A plan of the streets, drawn with the grid's north up. */
final class MapPicture {
    private static final int NIGHT = 0x22223D;
    private static final int STATION = 0x3F68A8;
    private static final int PLAYER = 0xE8504F;
    private static final int ROAD = 0x4E4D5E;
    private static final int WATER = 0x427D9E;
    private static final int SIDEWALK = 0xB9AD9F;
    private static final int GRASS = 0x6F9C48;
    private static final int SHOP = 0xDA8C52;
    private static final int HOUSE = 0x9D4F42;
    private static final int OTHER_HOUSE = 0x854543;
    private static final int BRIDGE = 0x6D6C7E;

    private static final int LAST_TEXELS_PER_PIXEL_WITH_ALLEYS = 16;
    private static final Set<Cover.Kind> GREEN = EnumSet.of(
            Cover.Kind.LAWN,
            Cover.Kind.WOOD,
            Cover.Kind.MEADOW,
            Cover.Kind.CEMETERY,
            Cover.Kind.PITCH,
            Cover.Kind.FIELD);

    private final Spot middle;
    private final int texelsPerPixel;
    private final BufferedImage image;
    private final Graphics2D pen;
    private final List<Rectangle> lettered = new ArrayList<>();

    private MapPicture(Spot middle, int texelsPerPixel, int width, int height) {
        this.middle = middle;
        this.texelsPerPixel = texelsPerPixel;
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pen.setColor(new Color(NIGHT));
        pen.fillRect(0, 0, width, height);
    }

    /** Row by row, as 0xAARRGGBB. */
    static int[] of(City city, Spot middle, Spot player, int texelsPerPixel, int width, int height) {
        MapPicture map = new MapPicture(middle, texelsPerPixel, width, height);
        Envelope area = new Envelope(middle.toCoordinate());
        area.expandBy(width * texelsPerPixel / 2.0, height * texelsPerPixel / 2.0);
        List<Cell> cells = city.cells(area, box -> true);
        cells.forEach(map::ground);
        cells.stream().flatMap(cell -> cell.bridges().stream()).forEach(map::bridge);
        // Once to keep names off the place, and again to lie on top of the stations.
        map.mark(player, PLAYER, 4);
        cells.stream()
                .flatMap(cell -> cell.blocks().stream())
                .flatMap(block -> block.props().stream())
                .filter(prop -> prop.kind() == Prop.Kind.SUBWAY_ENTRANCE)
                .forEach(entrance -> map.mark(entrance.at(), STATION, 2));
        map.names(cells.stream().flatMap(cell -> cell.streets().stream()).toList());
        map.mark(player, PLAYER, 4);
        map.pen.dispose();
        return map.image.getRGB(0, 0, width, height, null, 0, width);
    }

    private void ground(Cell cell) {
        cell.carriageways().forEach(road -> fill(road.shape(), ROAD));
        cell.waters().forEach(water -> fill(water.shape(), WATER));
        for (Block block : cell.blocks()) {
            fill(block.curb(), SIDEWALK);
            block.covers().stream()
                    .filter(cover -> GREEN.contains(cover.kind()))
                    .forEach(cover -> fill(cover.shape(), GRASS));
            block.buildings()
                    .forEach(building -> fill(
                            building.footprint(),
                            !building.shops().isEmpty() ? SHOP : building.id() % 2 == 0 ? HOUSE : OTHER_HOUSE));
        }
    }

    private void bridge(Bridge bridge) {
        pen.setColor(new Color(BRIDGE));
        pen.setStroke(new BasicStroke(Math.max(1, bridge.widthTexels() / texelsPerPixel)));
        pen.draw(path(List.of(bridge.centre())));
    }

    /** Each name once, on the widest streets first, and only where a street runs across the map or down it. */
    private void names(List<Street> streets) {
        Set<String> done = new HashSet<>();
        Comparator<Street> order = Comparator.comparingInt((Street street) -> -street.widthTexels() / 48)
                .thenComparingDouble(street -> street.centre().spot(0).distance(middle));
        for (Street street : streets.stream().sorted(order).toList()) {
            String name = street.name();
            Edge chord = new Edge(
                    street.centre().spot(0),
                    street.centre().spot(street.centre().size() - 1));
            boolean wide =
                    street.widthTexels() >= Grid.texels(5.5) || texelsPerPixel <= LAST_TEXELS_PER_PIXEL_WITH_ALLEYS;
            if (name != null
                    && wide
                    && !done.contains(name)
                    && PixelFont.canDraw(name)
                    && Math.max(Math.abs(chord.alongX()), Math.abs(chord.alongZ())) > 0.97
                    && letter(name, chord.at(chord.length() / 2, 0), Math.abs(chord.alongZ()) > 0.5)) {
                done.add(name);
            }
        }
    }

    /** False if there is no room. */
    private boolean letter(String name, Spot at, boolean upright) {
        Card card = Card.tight(name);
        int width = upright ? card.height() : card.width();
        int height = upright ? card.width() : card.height();
        Rectangle place = new Rectangle((int) x(at.x()) - width / 2, (int) y(at.z()) - height / 2, width, height);
        Rectangle apart = new Rectangle(place.x - 3, place.y - 3, width + 6, height + 6);
        if (!image.getRaster().getBounds().contains(place) || lettered.stream().anyMatch(apart::intersects)) {
            return false;
        }
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int argb = card.argb()[upright ? x * card.width() + height - 1 - y : y * card.width() + x];
                if (argb != 0) {
                    image.setRGB(place.x + x, place.y + y, argb | 0xFF000000);
                }
            }
        }
        return lettered.add(place);
    }

    private void mark(Spot at, int rgb, int half) {
        int x = (int) x(at.x());
        int y = (int) y(at.z());
        int[] rings = {NIGHT, 0xFFFFFF, rgb};
        for (int ring = 0; ring < rings.length; ring++) {
            int reach = half + 1 - ring;
            pen.setColor(new Color(rings[ring]));
            pen.fillRect(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1);
        }
        lettered.add(new Rectangle(x - half, y - half, 2 * half, 2 * half));
    }

    private void fill(Shape shape, int rgb) {
        pen.setColor(new Color(rgb));
        pen.fill(path(shape.rings()));
    }

    private Path2D path(List<Polyline> lines) {
        Path2D path = new Path2D.Float(Path2D.WIND_EVEN_ODD);
        for (Polyline line : lines) {
            path.moveTo(x(line.x(0)), y(line.z(0)));
            for (int i = 1; i < line.size(); i++) {
                path.lineTo(x(line.x(i)), y(line.z(i)));
            }
        }
        return path;
    }

    private double x(int planX) {
        return (image.getWidth() >> 1) + (planX - middle.x()) / (double) texelsPerPixel;
    }

    private double y(int planZ) {
        return (image.getHeight() >> 1) + (planZ - middle.z()) / (double) texelsPerPixel;
    }
}
