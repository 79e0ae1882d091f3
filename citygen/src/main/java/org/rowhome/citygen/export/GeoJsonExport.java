package org.rowhome.citygen.export;

import java.io.OutputStream;
import java.util.Collections;
import org.rowhome.citygen.Credit;
import org.rowhome.citygen.geo.Box;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Bridge;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Grove;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Shop;
import org.rowhome.citygen.plan.Street;
import org.rowhome.citygen.plan.Thing;
import org.rowhome.citygen.plan.Water;
import org.rowhome.ingest.feature.Address;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** Streams the plan as a GeoJSON feature collection, whose layers are listed in {@code docs/exports.md}. */
public final class GeoJsonExport {
    private final FeatureWriter features;
    private final Selection selection;

    private GeoJsonExport(JsonGenerator json, Selection selection) {
        this.selection = selection;
        features = new FeatureWriter(json, selection.city());
    }

    public static void write(City city, OutputStream out) {
        write(new Selection(city, null), out);
    }

    public static void write(Selection selection, OutputStream out) {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .build();
        try (JsonGenerator json = factory.createGenerator(ObjectWriteContext.empty(), out)) {
            json.writeStartObject()
                    .writeStringProperty("type", "FeatureCollection")
                    .writeStringProperty("attribution", Credit.OPENSTREETMAP)
                    .writeArrayPropertyStart("features");
            selection
                    .cells()
                    .mapToObj(selection.city().store()::cell)
                    .forEach(new GeoJsonExport(json, selection)::cell);
            json.writeEndArray().writeEndObject();
        }
    }

    private void cell(Cell cell) {
        for (Thing thing : selection.offBlocks(cell)) {
            switch (thing) {
                case Carriageway carriageway -> {
                    features.start("carriageway").polygon(carriageway.shape());
                    carriageway
                            .rails()
                            .forEach(rail -> features.start(rail.kind().name())
                                    .width(rail.widthTexels())
                                    .line(rail.line()));
                }
                case Street street ->
                    features.start("street")
                            .text("name", street.name())
                            .kind("kind", street.kind())
                            .width(street.widthTexels())
                            .flag("one_way", street.oneWay())
                            .number(
                                    "lanes",
                                    street.lanes().stream()
                                            .filter(lane -> lane.use() == Street.Use.DRIVE)
                                            .count())
                            .line(street.centre());
                case Water water -> features.start("water").polygon(water.shape());
                case Bridge bridge ->
                    features.start("bridge")
                            .kind("kind", bridge.kind())
                            .width(bridge.widthTexels())
                            .height("height_m", Collections.max(bridge.heightsPx()))
                            .line(bridge.centre());
                default -> {}
            }
        }
        cell.runs().stream()
                .filter(run -> selection.touches(Box.of(run.path().envelope(), 0, 0)))
                .forEach(run -> features.start("traffic")
                        .number("route", run.route())
                        .number("cars", run.cars().size())
                        .line(run.path()));
        cell.blocks().stream().filter(selection::holds).forEach(this::block);
    }

    private void block(Block block) {
        on(block, "block").polygon(block.curb());
        block.covers().forEach(cover -> on(block, cover.kind().name()).polygon(cover.shape()));
        block.strips()
                .forEach(strip -> on(block, strip.kind().name())
                        .width(strip.widthTexels())
                        .line(strip.line()));
        block.buildings().forEach(building -> building(block, building));
        for (Prop prop : Grove.takenApart(block, selection.city())) {
            on(block, prop.kind().name())
                    .height("height_m", prop.heightPx())
                    .text("label", prop.label())
                    .point(prop.at());
        }
    }

    private void building(Block block, Building building) {
        Address address = building.address();
        on(block, "building")
                .text("osm_id", building.osmId())
                .number("height_px", building.heightPx())
                .height("height_m", building.heightPx())
                .height("base_m", building.elevation().basePx())
                .number("storeys", building.storeys())
                .text("type", building.type())
                .kind("roof", building.roof().shape())
                .text("name", building.name())
                .text("address", address == null ? null : address.number() + " " + address.street())
                .polygon(building.footprint());
        building.doorstep(0)
                .ifPresent(door ->
                        on(block, "door").text("osm_id", building.osmId()).point(door));
        for (Shop shop : building.shops()) {
            on(block, "shop")
                    .text("osm_id", building.osmId())
                    .kind("kind", shop.kind())
                    .text("name", shop.name())
                    .point(building.footprint()
                            .edges()
                            .get(shop.wall())
                            .at((shop.fromTexels() + shop.toTexels()) / 2.0, 0));
        }
    }

    private FeatureWriter on(Block block, String layer) {
        return features.start(layer).number("block", block.id());
    }
}
