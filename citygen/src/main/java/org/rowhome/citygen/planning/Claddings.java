package org.rowhome.citygen.planning;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.plan.Cladding;
import org.rowhome.citygen.style.BuildingType.Material;
import org.rowhome.citygen.style.Ramp;
import org.rowhome.citygen.style.Style;
import org.rowhome.ingest.feature.MapBuilding;

/** Turns the map's material and colour tags into a pattern and the style's nearest ramp. */
final class Claddings {
    /** Ramps that the seasons or the night recolour, and red, by which a mapper means the red of brick. */
    private static final Set<String> UNFIT = Stream.of(
                    Ramp.GRASS, Ramp.LEAF, Ramp.LEAF_LIGHT, Ramp.BLOSSOM, Ramp.WATER, Ramp.GLOW, Ramp.ASPHALT, Ramp.RED)
            .map(Ramp::key)
            .collect(Collectors.toSet());

    private Claddings() {}

    /** Null if the map says nothing. {@code usual} is the type's own ramps by material. */
    static @Nullable Cladding of(
            MapBuilding.Finish finish, Map<Material, List<String>> usual, boolean roof, Style style, Dice dice) {
        MapBuilding.Material mapped = finish.material();
        Integer colour = finish.colour();
        if (mapped == null) {
            return colour == null
                    ? null
                    : new Cladding(usual.keySet().iterator().next(), nearest(colour, style));
        }
        Cladding plain = switch (mapped) {
            case BRICK -> cladding(roof ? Material.PANTILES : Material.BRICK, Ramp.BRICK);
            case STONE -> cladding(roof ? Material.SLATES : Material.ASHLAR, Ramp.STONE);
            case CONCRETE -> cladding(Material.PANELS, Ramp.CONCRETE);
            case PLASTER -> cladding(Material.PLASTER, Ramp.STUCCO);
            case GLASS -> cladding(Material.GLASS, Ramp.GLASS);
            case METAL -> cladding(Material.SEAMS, Ramp.SILVER);
            case WOOD -> cladding(Material.SIDING, Ramp.WOOD);
            case TILE -> roof ? cladding(Material.PANTILES, Ramp.BRICK) : cladding(Material.GLAZED_TILES, Ramp.WHITE);
            case SLATE -> cladding(Material.SLATES, Ramp.SLATE);
            case COPPER -> cladding(Material.SEAMS, Ramp.TEAL);
            case TAR -> cladding(Material.COATING, Ramp.IRON);
            case PLANTS -> cladding(Material.PLASTER, Ramp.GRASS);
        };
        List<String> ramps = usual.getOrDefault(plain.material(), List.of());
        if (colour != null) {
            return new Cladding(plain.material(), nearest(colour, style));
        }
        return ramps.isEmpty()
                        || (plain.material().compareTo(Material.ASHLAR) > 0 && plain.material() != Material.PANTILES)
                ? plain
                : new Cladding(plain.material(), dice.pick(ramps));
    }

    private static Cladding cladding(Material material, Ramp ramp) {
        return new Cladding(material, ramp.key());
    }

    private static String nearest(int colour, Style style) {
        String nearest = Ramp.BRICK.key();
        double least = Double.POSITIVE_INFINITY;
        for (Map.Entry<String, List<String>> ramp : style.ramps().entrySet()) {
            double difference =
                    difference(colour, HexFormat.fromHexDigits(ramp.getValue().get(Ramp.BASE_STEP)));
            if (difference < least && !UNFIT.contains(ramp.getKey())) {
                nearest = ramp.getKey();
                least = difference;
            }
        }
        return nearest;
    }

    /** Hue counts for more than lightness. */
    private static double difference(int a, int b) {
        double red = (a >> 16 & 255) - (b >> 16 & 255);
        double green = (a >> 8 & 255) - (b >> 8 & 255);
        double blue = (a & 255) - (b & 255);
        double light = 0.3 * red + 0.6 * green + 0.1 * blue;
        return light * light + 1.5 * (red - light) * (red - light) + 0.7 * (blue - light) * (blue - light);
    }
}
