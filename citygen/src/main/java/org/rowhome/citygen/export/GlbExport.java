package org.rowhome.citygen.export;

import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.export.gltf.GltfFile;
import org.rowhome.citygen.export.gltf.Group;
import org.rowhome.citygen.export.gltf.GroupWriter;
import org.rowhome.citygen.export.gltf.Sheets;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.projection.GeoBox;

/** A city as one binary glTF file, described in {@code docs/exports.md}. */
public final class GlbExport {
    private GlbExport() {}

    /** Geometry waits in temporary files, not in memory. Nothing reaches {@code out} before all of it is built. */
    public static void write(City city, Detail detail, @Nullable GeoBox bbox, OutputStream out) throws IOException {
        Selection selection = new Selection(city, bbox);
        try (GltfFile file = new GltfFile(city.summary(), null)) {
            GroupWriter writer = new GroupWriter(file, new Sheets(city.style()), city, detail);
            Group.forEach(selection, detail, writer::write);
            file.writeTo(out);
        }
    }
}
