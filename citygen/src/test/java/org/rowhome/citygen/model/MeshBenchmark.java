package org.rowhome.citygen.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.City;

/** Times the meshing of each built-up block of a city, with its buildings and props. Run by {@code scripts/bench meshing}. */
public final class MeshBenchmark {
    private static final int ROUNDS = 6;

    private MeshBenchmark() {}

    public static void main(String[] arguments) {
        City city = CityFile.open(Path.of(arguments[0]));
        Models models = new Models(city);
        List<Block> blocks = city.cells()
                .flatMap(cell -> cell.blocks().stream())
                .filter(block -> !block.buildings().isEmpty())
                .toList();
        for (int round = 1; round <= ROUNDS; round++) {
            double[] millis = blocks.stream()
                    .mapToDouble(block -> millis(models, block))
                    .sorted()
                    .toArray();
            if (round == 1 || round == ROUNDS) {
                System.out.printf(
                        Locale.ROOT,
                        "Mesh a block, %s | %.1f ms | 90%% under %.1f ms | %d blocks at full density, on one thread%n",
                        round == 1 ? "for the first time" : "with its tiles drawn",
                        millis[millis.length / 2],
                        millis[millis.length * 9 / 10],
                        millis.length);
            }
        }
    }

    private static double millis(Models models, Block block) {
        long start = System.nanoTime();
        models.mesh(block, 0);
        block.buildings().forEach(building -> models.mesh(building, 0));
        block.props().forEach(prop -> models.mesh(prop, 0));
        return (System.nanoTime() - start) / 1e6;
    }
}
