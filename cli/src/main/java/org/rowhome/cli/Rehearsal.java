package org.rowhome.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.file.CityFile;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.viewer.Memory;
import org.rowhome.viewer.WalkRehearsal;

/** Runs the common commands in one process, so that the build can record the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    /** Takes an extract, and a folder for scratch files. */
    public static void main(String[] args) {
        String city = args[1] + "/rehearsal.city";
        PrintWriter quiet = new PrintWriter(Writer.nullWriter());
        Main.run(quiet, quiet, "generate", args[0], "-o", city);
        Main.run(quiet, quiet, "render", city, "--at", "Spruce & 11th", "-o", args[1] + "/rehearsal.png");
        Main.run(quiet, quiet, "export", city, "-o", args[1] + "/rehearsal.geojson");
        Main.run(quiet, quiet, "export", city, "--detail", "medium", "-o", args[1] + "/rehearsal.glb");
        Main.run(quiet, quiet, "info", city, "--json");

        // Most real maps are PBF, and are cut at their bounds. This is a few invented blocks in that format.
        Path pbf = Path.of(args[1], "rehearsal.osm.pbf");
        AtomicFile.write(pbf, out -> {
            try (InputStream in = Rehearsal.class.getResourceAsStream("/rehearsal.osm.pbf")) {
                Objects.requireNonNull(in).transferTo(out);
            }
        });
        Main.run(quiet, quiet, "info", pbf.toString(), "--bbox", "-75.1612,39.9448,-75.1583,39.9471");

        // Last, since it throws where there is no OpenGL.
        for (Map<String, String> options : List.of(Map.<String, String>of(), Map.of("at", "Spruce & 11th"))) {
            WalkRehearsal.run(CityFile.open(Path.of(city)), ShotOptions.parse(options), new Memory(Path.of(args[1])));
        }
    }
}
