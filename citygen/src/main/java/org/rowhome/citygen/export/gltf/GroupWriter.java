package org.rowhome.citygen.export.gltf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.rowhome.citygen.export.Detail;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.model.Models;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Prop;
import tools.jackson.core.JsonGenerator;

/** Writes groups as nodes: one mesh for the ground and the buildings, and a child with a shared mesh for each prop. */
public final class GroupWriter {
    private record Placed(Building building, List<int[]> ranges) {}

    private final GltfFile file;
    private final Sheets sheets;
    private final Models models;
    private final Detail detail;
    private final Map<Prop, Integer> propMeshes = new HashMap<>();

    public GroupWriter(GltfFile file, Sheets sheets, City city, Detail detail) {
        this.detail = detail;
        this.file = file;
        this.sheets = sheets;
        models = new Models(city);
    }

    public void write(Group group) {
        Triangles triangles = new Triangles();
        FaceBaker baker = new FaceBaker(sheets, triangles, group.origin());
        int[] children = group.props().stream()
                .flatMapToInt(prop -> prop(prop, group.origin()))
                .toArray();
        List<Placed> buildings = new ArrayList<>();
        for (Group.Part part : group.parts()) {

            part.meshes().forEach(baker::bake);
            List<int[]> ranges = triangles.takeRanges();
            if (part.thing() instanceof Building building) {
                buildings.add(new Placed(building, ranges));
            }
        }
        Block block = group.block();
        file.addToScene(file.node(group.name(), file.mesh(group.name(), triangles), group.origin(), json -> {
            if (children.length > 0) {
                json.writeName("children").writeArray(children, 0, children.length);
            }
            if (block != null) {
                extras(json, block, buildings, group.origin());
            }
        }));
    }

    /** Its node; none if it is too small for this detail. */
    private IntStream prop(Prop prop, Spot parent) {
        String name = prop.kind().name().toLowerCase(Locale.ROOT);
        int shared = propMeshes.computeIfAbsent(StockProps.like(prop), stock -> {
            Triangles triangles = new Triangles();
            new FaceBaker(sheets, triangles, stock.at()).bake(models.mesh(stock, detail.level()));
            return file.mesh(name, triangles);
        });
        if (shared == GltfFile.NO_MESH) {
            return IntStream.empty();
        }
        // The plan turns clockwise seen from above, and glTF the other way.
        double halfTurn = prop.kind() == Prop.Kind.TREE ? 0 : -Math.toRadians(prop.facingDegrees()) / 2;
        return IntStream.of(file.node(
                name, shared, new Spot(prop.at().x() - parent.x(), prop.at().z() - parent.z()), json -> {
                    if (halfTurn != 0) {
                        json.writeName("rotation")
                                .writeArray(
                                        new double[] {0, StrictMath.sin(halfTurn), 0, StrictMath.cos(halfTurn)}, 0, 4);
                    }
                }));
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
