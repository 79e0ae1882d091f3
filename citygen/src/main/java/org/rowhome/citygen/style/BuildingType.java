package org.rowhome.citygen.style;

import static org.rowhome.citygen.options.Parsers.require;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.ingest.feature.MapBuilding.Use;
import org.rowhome.ingest.feature.RoofShape;

/**
 * A kind of building, as {@code docs/building-types.md} describes it. One entry is picked from each list, so repeating an entry makes it likelier.
 *
 * @param fits the least and the most of each measure that it suits
 * @param storeys for a building whose height neither the map nor the neighbours tell
 * @param walls ramps by material, and likewise {@code roofs}
 */
public record BuildingType(
        double weight,
        List<Use> uses,
        Map<Measure, List<Double>> fits,
        List<Integer> storeys,
        Sizes sizes,
        List<Window> windows,
        List<Head> heads,
        List<Entrance> doors,
        List<Cornice> cornices,
        List<RoofShape> roofShapes,
        @RampKey Map<Material, List<String>> walls,
        @RampKey Map<Material, List<String>> roofs,
        @RampKey List<String> trim,
        @RampKey List<String> paint,
        Map<Feature, Double> features) {

    /** What is measured of a building to find its type. */
    public enum Measure {
        HEIGHT_METRES,
        AREA_SQUARE_METRES,
        FRONT_METRES
    }

    /** {@code floorPx} is the ground floor's height above the sidewalk. */
    public record Sizes(int storeyPx, int floorPx, int bayTexels, int windowTexels, int windowPx) {
        public Sizes {
            require(storeyPx >= 40 && storeyPx <= 400, "storey-px must be from 40 to 400");
            require(floorPx >= 0 && floorPx <= 18, "floor-px must be from 0 to 18");
            require(
                    windowTexels >= 7 && bayTexels >= windowTexels && bayTexels <= 160,
                    "window-texels must be at least 7, and bay-texels from that to 160");
            require(windowPx >= 10 && windowPx <= storeyPx, "window-px must be from 10 to storey-px");
        }
    }

    /** How a window is glazed. The last three fill their bay from side to side. */
    public enum Window {
        SMALL_PANES,
        SASH,
        CASEMENT,
        INDUSTRIAL,
        PICTURE,
        STAINED,
        RIBBON,
        CURTAIN_WALL,
        OPEN_DECK;

        public boolean fillsBay() {
            return compareTo(RIBBON) >= 0;
        }
    }

    /** What is over a window. */
    public enum Head {
        NONE,
        LINTEL,
        KEYSTONE,
        HOOD,
        ARCH,
        POINTED,
        SURROUND
    }

    /** A kind of street door. */
    public enum Entrance {
        FANLIGHT,
        TRANSOM,
        PEDIMENT,
        DOUBLE,
        LOBBY,
        PORTAL,
        GARAGE
    }

    /** What finishes the top of a street wall. */
    public enum Cornice {
        NONE,
        DENTIL,
        BRACKETED,
        PRESSED,
        CORBELLED,
        STONE
    }

    /** The pattern of a wall or roof. */
    public enum Material {
        BRICK,
        ASHLAR,
        RUBBLE,
        PLASTER,
        PANELS,
        SIDING,
        GLAZED_TILES,
        GLASS,
        SLATES,
        PANTILES,
        SEAMS,
        COATING
    }

    public BuildingType {
        require(weight > 0, "weight must be above 0");
        require(
                fits.values().stream()
                        .allMatch(
                                range -> range.size() == 2 && range.getFirst() >= 0 && range.getFirst() < range.get(1)),
                "each of fits must be [least, most]");
        require(
                Stream.of(storeys, windows, heads, doors, cornices, roofShapes, trim, paint)
                        .noneMatch(List::isEmpty),
                "storeys, windows, heads, doors, cornices, roof-shapes, trim and paint each need an entry");
        require(storeys.stream().allMatch(count -> count >= 1 && count <= 200), "storeys must be from 1 to 200");
        require(
                Stream.of(walls, roofs)
                        .allMatch(ramps -> ramps.values().stream().anyMatch(list -> !list.isEmpty())),
                "walls and roofs each need a ramp");
        require(
                features.values().stream().allMatch(chance -> chance >= 0 && chance <= 1),
                "the chance of a feature must be from 0 to 1");
    }

    /** Decided by the run's dice or the building's own, as the feature asks. */
    public boolean has(Feature feature, Dice run, Dice own) {
        Double chance = features.get(feature);
        return chance != null
                && (feature.perRun() ? run : own).on(feature.name()).chance(chance);
    }
}
