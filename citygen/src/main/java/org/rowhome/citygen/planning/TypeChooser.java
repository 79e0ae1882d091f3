package org.rowhome.citygen.planning;

import java.util.List;
import java.util.Map;
import org.rowhome.citygen.geo.Dice;
import org.rowhome.citygen.style.BuildingType;
import org.rowhome.citygen.style.BuildingType.Measure;
import org.rowhome.ingest.feature.MapBuilding;

/** Picks among the types that fit a building best, by weight. Buildings that share the dice pick alike where they can. */
final class TypeChooser {
    private static final double WRONG_USE = 0.6;

    private TypeChooser() {}

    static String choose(
            Map<String, BuildingType> types, MapBuilding.Use use, Map<Measure, Double> measures, Dice run) {
        String best = "";
        double bestMisfit = Double.POSITIVE_INFINITY;
        double bestDraw = 0;
        for (Map.Entry<String, BuildingType> entry : types.entrySet()) {
            BuildingType type = entry.getValue();
            double misfit = type.uses().contains(use)
                    ? 0
                    : type.uses().contains(MapBuilding.Use.UNKNOWN) ? WRONG_USE : 4 * WRONG_USE;
            for (Map.Entry<Measure, List<Double>> range : type.fits().entrySet()) {
                Double value = measures.get(range.getKey());
                if (value != null) {
                    misfit += Math.max(
                            0,
                            Math.max(
                                            range.getValue().getFirst() / Math.max(value, 1),
                                            value / range.getValue().get(1))
                                    - 1);
                } else if (range.getKey() == Measure.HEIGHT_METRES
                        && range.getValue().getFirst() > 20) {
                    // Nothing becomes a tower unless the map says that it is tall.
                    misfit += WRONG_USE;
                }
            }
            if (misfit > bestMisfit) {
                continue;
            }
            double draw = -StrictMath.log(1 - run.on(entry.getKey()).unit()) / type.weight();
            if (misfit < bestMisfit || draw < bestDraw) {
                best = entry.getKey();
                bestMisfit = misfit;
                bestDraw = draw;
            }
        }
        return best;
    }
}
