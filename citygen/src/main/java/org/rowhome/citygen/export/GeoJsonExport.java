package org.rowhome.citygen.export;

import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.function.Function;
import org.rowhome.citygen.Credit;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.Block;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.Carriageway;
import org.rowhome.citygen.plan.Cell;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Cover;
import org.rowhome.citygen.plan.Prop;
import org.rowhome.citygen.plan.Street;
import org.rowhome.ingest.projection.LatLon;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** Streams the plan as a GeoJSON feature collection in WGS 84. */
public final class GeoJsonExport {
    private static final int DECIMALS = 8;

    private final JsonGenerator json;
    private final Function<Spot, LatLon> toLatLon;

    private GeoJsonExport(JsonGenerator json, City city) {
        this.json = json;
        toLatLon = city.summary().transform().toLatLon();
    }

    public static void write(City city, OutputStream out) {
        JsonFactory factory = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .enable(StreamWriteFeature.WRITE_BIGDECIMAL_AS_PLAIN)
                .build();
        try (JsonGenerator json = factory.createGenerator(ObjectWriteContext.empty(), out)) {
            json.writeStartObject()
                    .writeStringProperty("type", "FeatureCollection")
                    .writeStringProperty("attribution", Credit.OPENSTREETMAP)
                    .writeArrayPropertyStart("features");
            city.cells().forEach(new GeoJsonExport(json, city)::cell);
            json.writeEndArray().writeEndObject();
        }
    }

    private void cell(Cell cell) {
        for (Carriageway carriageway : cell.carriageways()) {
            start("carriageway");
            polygon(carriageway.shape());
        }
        for (Street street : cell.streets()) {
            start("street")
                    .writeStringProperty("name", street.name())
                    .writeNumberProperty("width_m", street.widthTexels() / (double) Grid.TEXELS_PER_METRE);
            end("LineString", () -> line(street.centre()));
        }
        cell.blocks().forEach(this::block);
    }

    private void block(Block block) {
        start("block").writeNumberProperty("block", block.id());
        polygon(block.curb());
        for (Cover cover : block.covers()) {
            start(cover.kind().name()).writeNumberProperty("block", block.id());
            polygon(cover.shape());
        }
        for (Building building : block.buildings()) {
            start("building")
                    .writeStringProperty("osm_id", building.osmId())
                    .writeNumberProperty("block", block.id())
                    .writeNumberProperty("height_px", building.heightPx())
                    .writeNumberProperty("height_m", rounded(building.heightPx() / Grid.HEIGHT_PX_PER_METRE, 2))
                    .writeStringProperty("name", building.name());
            polygon(building.footprint());
            building.doorstep(0).ifPresent(door -> {
                start("door").writeStringProperty("osm_id", building.osmId()).writeNumberProperty("block", block.id());
                end("Point", () -> position(door));
            });
        }
        for (Prop prop : block.props()) {
            start(prop.kind().name()).writeNumberProperty("block", block.id());
            end("Point", () -> position(prop.at()));
        }
    }

    /** Opens a feature and its properties; {@link #end} closes them and adds the geometry. */
    private JsonGenerator start(String layer) {
        return json.writeStartObject()
                .writeStringProperty("type", "Feature")
                .writeObjectPropertyStart("properties")
                .writeStringProperty("layer", layer.toLowerCase(Locale.ROOT));
    }

    private void end(String type, Runnable coordinates) {
        json.writeEndObject()
                .writeObjectPropertyStart("geometry")
                .writeStringProperty("type", type)
                .writeName("coordinates");
        coordinates.run();
        json.writeEndObject().writeEndObject();
    }

    private void polygon(Shape shape) {
        end("Polygon", () -> {
            json.writeStartArray();
            shape.rings().forEach(this::line);
            json.writeEndArray();
        });
    }

    private void line(Polyline line) {
        json.writeStartArray();
        for (int i = 0; i < line.size(); i++) {
            position(line.spot(i));
        }
        json.writeEndArray();
    }

    private void position(Spot spot) {
        LatLon at = toLatLon.apply(spot);
        json.writeStartArray()
                .writeNumber(rounded(at.lon(), DECIMALS))
                .writeNumber(rounded(at.lat(), DECIMALS))
                .writeEndArray();
    }

    private static BigDecimal rounded(double value, int decimals) {
        return BigDecimal.valueOf(Math.round(value * Math.pow(10, decimals)), decimals);
    }
}
