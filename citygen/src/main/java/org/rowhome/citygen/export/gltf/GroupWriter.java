package org.rowhome.citygen.export.gltf;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.mesh.Mesh;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Prop;
import tools.jackson.core.JsonGenerator;

/** Writes groups as nodes: one mesh for the ground and the buildings, and a child with a shared mesh for each prop. */
public final class GroupWriter {
    private record Placed(Building building, List<int[]> ranges) {}

    private final GltfFile file;
    private final Sheets sheets;
    private final Map<Long, Integer> propMeshes = new HashMap<>();

    public GroupWriter(GltfFile file, Sheets sheets) {
        this.file = file;
        this.sheets = sheets;
    }

    public void write(Group group) {
        Triangles triangles = new Triangles();
        FaceBaker baker = new FaceBaker(sheets, triangles, group.origin());
        IntArrayList children = new IntArrayList();
        List<Placed> buildings = new ArrayList<>();
        for (Group.Part part : group.parts()) {
            if (part.thing() instanceof Prop prop) {
                children.add(prop(prop, part.mesh(), group.origin()));
                continue;
            }
            baker.bake(part.mesh());
            List<int[]> ranges = triangles.takeRanges();
            if (part.thing() instanceof Building building) {
                buildings.add(new Placed(building, ranges));
            }
        }
        Block block = group.block();
        file.addToScene(file.node(group.name(), file.mesh(group.name(), triangles), group.origin(), json -> {
            if (!children.isEmpty()) {
                json.writeName("children").writeArray(children.elements(), 0, children.size());
            }
            if (block != null) {
                extras(json, block, buildings, group.origin());
            }
        }));
    }

    private int prop(Prop prop, Mesh mesh, Spot parent) {
        String name = prop.kind().name().toLowerCase(Locale.ROOT);
        int shared = propMeshes.computeIfAbsent(PropLikeness.of(prop, mesh), unused -> {
            Triangles triangles = new Triangles();
            new FaceBaker(sheets, triangles, prop.at()).bake(mesh);
            return file.mesh(name, triangles);
        });
        return file.node(
                name, shared, new Spot(prop.at().x() - parent.x(), prop.at().z() - parent.z()), json -> {});
    }

    private static void extras(JsonGenerator json, Block block, List<Placed> buildings, Spot origin) {
        json.writeObjectPropertyStart("extras")
                .writeStringProperty("block", Long.toString(block.id()))
                .writeArrayPropertyStart("curb");
        for (Polyline ring : block.curb().rings()) {
            json.writeStartArray();
            for (int i = 0; i < ring.size(); i++) {
                json.writeNumber(Metres.across(ring.x(i) - origin.x()))
                        .writeNumber(Metres.across(ring.z(i) - origin.z()));
            }
            json.writeEndArray();
        }
        json.writeEndArray().writeArrayPropertyStart("buildings");
        for (Placed placed : buildings) {
            json.writeStartObject()
                    .writeStringProperty("osm_id", placed.building().osmId())
                    .writeNumberProperty("top_m", Metres.up(placed.building().topPx()))
                    .writeNumberProperty(
                            "stub_m",
                            Metres.up(Math.min(Grid.STUB_PX, placed.building().topPx())))
                    .writeArrayPropertyStart("ranges");
            placed.ranges().forEach(range -> json.writeArray(range, 0, range.length));
            json.writeEndArray().writeEndObject();
        }
        json.writeEndArray().writeEndObject();
    }
}
