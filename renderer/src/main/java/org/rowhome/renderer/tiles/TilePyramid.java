package org.rowhome.renderer.tiles;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Place;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.camera.Camera;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.camera.Projection;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.sim.ViewAngle;

/**
 * A city cut into square tiles for one look. Zoom 0 holds the whole city in one tile, each further zoom doubles it, and
 * {@link #maxZoom} has 16 texels per metre. A <em>map pixel</em> is counted right and down from the corner of tile 0/0
 * at that last zoom. Thread-safe.
 */
public final class TilePyramid {
    public static final int TILE_PX = 256;

    /** Shot options that the tile's address decides, or that would leave seams. */
    private static final Set<String> FIXED = Set.of(
            "at",
            "pan",
            "size",
            "density",
            "fit",
            "frame",
            "only",
            "labels",
            "credit",
            "cutaway",
            "inside",
            "duration",
            "lens",
            "smooth-camera",
            "title",
            "fireworks",
            "fire",
            "flash");

    private static final Option<Boolean> LIFE = new Option<>(
            "life", Option.SWITCH, "false", "People and vehicles, as they are at 'clock'.", Parsers::onOrOff);

    /** The shot options that tiles take. */
    public static final List<Option<?>> OPTIONS = ShotOptions.OPTIONS.stream()
            .filter(option -> !FIXED.contains(option.name()))
            .<Option<?>>map(option -> option.name().equals(LIFE.name()) ? LIFE : option)
            .toList();

    /** A position in map pixels. */
    public record Pixel(double x, double y) {}

    private final City city;
    private final Map<String, String> look;
    private final ViewAngle angle;
    private final Projection projection;
    private final int maxZoom;
    private final PixelRect extent;
    private final Map<Integer, PixelRect> unpannedByZoom = new ConcurrentHashMap<>();

    /** Takes {@link #OPTIONS} as they are typed, and throws an {@link OptionException} for any other. */
    public TilePyramid(City city, Map<String, String> look) {
        Option.refuseUnknown(look, OPTIONS);
        this.city = city;
        this.look = Map.copyOf(look);
        Camera camera = Staging.of(city, ShotOptions.parse(options(0))).camera();
        angle = camera.angle();
        projection = camera.projection();
        maxZoom = maxZoom(city.bounds());
        PixelRect covered = projection.cover(city.bounds());
        // On a whole pixel of every zoom, so that tiles are cut from the same pixel grid as previews.
        int left = covered.left() >> maxZoom << maxZoom;
        int top = covered.top() >> maxZoom << maxZoom;
        extent = new PixelRect(left, top, covered.right() - left, covered.bottom() - top);
    }

    /** The same from every side, so that a map can turn without changing its zoom. */
    private static int maxZoom(Box bounds) {
        double across = Math.sqrt(2) * Math.hypot(bounds.maxX() - bounds.minX(), bounds.maxZ() - bounds.minZ());
        double side = Math.hypot(across, 2.0 * (bounds.maxH() - bounds.minH()));
        int zoom = 0;
        while (zoom < ShotOptions.MAX_LEVEL && side > (TILE_PX - 2) << zoom) {
            zoom++;
        }
        return zoom;
    }

    public int maxZoom() {
        return maxZoom;
    }

    /** The city in world pixels at {@link #maxZoom}. Its corner is the map's origin. */
    public PixelRect extent() {
        return extent;
    }

    public int columns(int zoom) {
        return (extent.width() - 1) / (TILE_PX << level(zoom)) + 1;
    }

    public int rows(int zoom) {
        return (extent.height() - 1) / (TILE_PX << level(zoom)) + 1;
    }

    public boolean has(int zoom, int x, int y) {
        return zoom >= 0 && zoom <= maxZoom && x >= 0 && x < columns(zoom) && y >= 0 && y < rows(zoom);
    }

    /** Whether a tile shows nothing but background. */
    public boolean isEmpty(int zoom, int x, int y) {
        int side = TILE_PX << level(zoom);
        PixelRect tile = new PixelRect(extent.left() + x * side, extent.top() + y * side, side, side)
                .grown(Camera.MARGIN_PX << level(zoom));
        return city.cellBounds().stream().noneMatch(cell -> projection.sees(tile, cell));
    }

    /** The shot that draws a tile; give it to a {@code Studio}. */
    public Shot shot(int zoom, int x, int y) {
        int level = level(zoom);
        PixelRect unpanned = unpannedByZoom.computeIfAbsent(zoom, _ -> canvas(options(level)));
        Map<String, String> options = options(level);
        options.put(
                "pan",
                ((extent.left() >> level) + x * TILE_PX - unpanned.left()) + ","
                        + ((extent.top() >> level) + y * TILE_PX - unpanned.top()));
        return ShotOptions.parse(options);
    }

    /** The {@code at}, {@code pan} and {@code density} that centre a preview on a map pixel, at a zoom's density. */
    public Map<String, String> aimAt(Pixel centre, int zoom) {
        int level = level(zoom);
        Map<String, String> aim = new LinkedHashMap<>();
        Spot ground = groundAt(centre);
        if (city.summary().frame().contains(ground.x(), ground.z())) {
            LatLon at = positionAt(centre);
            aim.put("at", String.format(Locale.ROOT, "%.7f,%.7f", at.lat(), at.lon()));
        }
        Map<String, String> options = options(level);
        options.putAll(aim);
        PixelRect unpanned = canvas(options);
        long right = Math.round((extent.left() + centre.x()) / (1 << level)) - unpanned.left() - TILE_PX / 2;
        long down = Math.round((extent.top() + centre.y()) / (1 << level)) - unpanned.top() - TILE_PX / 2;
        aim.put("pan", right + "," + down);
        aim.put("density", density(level));
        return aim;
    }

    /** Where a place of the city shows. */
    public Pixel pixelOf(Place place) {
        return pixelOf(place.at().x(), Grid.CURB_PX, place.at().z());
    }

    /** Where a position on the sidewalk shows; empty for the far side of the globe. */
    public Optional<Pixel> pixelOf(LatLon position) {
        return city.summary().transform().toPlan(position).map(at -> pixelOf(at.x(), Grid.CURB_PX, at.z()));
    }

    /** The position at sidewalk height in a pixel, whatever stands in front of it. */
    public LatLon positionAt(Pixel pixel) {
        return city.summary().transform().toLatLon().apply(groundAt(pixel));
    }

    /** The building that shows in a pixel. */
    public Optional<Building> buildingAt(Pixel pixel) {
        return new PixelRay(projection, angle, extent.left() + pixel.x(), extent.top() + pixel.y()).firstBuilding(city);
    }

    /** The outline of a building at the height of its eaves, as if nothing stood in front of it. */
    public List<Pixel> roofOf(Building building) {
        Polyline ring = building.footprint().rings().getFirst();
        int heightPx = Grid.CURB_PX + building.elevation().eavePx();
        return IntStream.range(0, ring.size())
                .mapToObj(i -> pixelOf(ring.x(i), heightPx, ring.z(i)))
                .toList();
    }

    private Pixel pixelOf(int x, int heightPx, int z) {
        Vector3d world = projection.project(x, heightPx, z);
        return new Pixel(world.x - extent.left(), world.y - extent.top());
    }

    private Spot groundAt(Pixel pixel) {
        Vector3d ground = projection.atHeight(extent.left() + pixel.x(), extent.top() + pixel.y(), Grid.CURB_PX);
        return Spot.nearest(ground.x, ground.z);
    }

    private int level(int zoom) {
        return maxZoom - zoom;
    }

    private PixelRect canvas(Map<String, String> options) {
        return Staging.of(city, ShotOptions.parse(options)).camera().canvas();
    }

    private Map<String, String> options(int level) {
        Map<String, String> options = new HashMap<>(
                Map.of("size", TILE_PX + "x" + TILE_PX, "density", density(level), "cutaway", "off", "life", "false"));
        options.putAll(look);
        return options;
    }

    private static String density(int level) {
        return level <= 4
                ? Integer.toString(Grid.TEXELS_PER_METRE >> level)
                : Double.toString((double) Grid.TEXELS_PER_METRE / (1 << level));
    }
}
