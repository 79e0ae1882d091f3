package org.rowhome.citygen.export;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.geo.Polyline;
import org.rowhome.citygen.geo.Shape;
import org.rowhome.citygen.geo.Spot;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.projection.LatLon;
import tools.jackson.core.JsonGenerator;

/** Writes GeoJSON features in WGS 84: {@link #start} one, add its properties, and end it with its geometry. */
final class FeatureWriter {
    private static final int DECIMALS = 8;

    private final JsonGenerator json;
    private final Function<Spot, LatLon> toLatLon;

    FeatureWriter(JsonGenerator json, City city) {
        this.json = json;
        toLatLon = city.summary().transform().toLatLon();
    }

    FeatureWriter start(String layer) {
        json.writeStartObject().writeStringProperty("type", "Feature").writeObjectPropertyStart("properties");
        return text("layer", layer.toLowerCase(Locale.ROOT));
    }

    FeatureWriter text(String name, @Nullable String value) {
        json.writeStringProperty(name, value);
        return this;
    }

    FeatureWriter kind(String name, Enum<?> value) {
        return text(name, value.name().toLowerCase(Locale.ROOT));
    }

    FeatureWriter number(String name, long value) {
        json.writeNumberProperty(name, value);
        return this;
    }

    FeatureWriter flag(String name, boolean value) {
        json.writeBooleanProperty(name, value);
        return this;
    }

    FeatureWriter width(int texels) {
        json.writeNumberProperty("width_m", texels / (double) Grid.TEXELS_PER_METRE);
        return this;
    }

    FeatureWriter height(String name, int heightPx) {
        json.writeNumberProperty(name, rounded(heightPx / Grid.HEIGHT_PX_PER_METRE, 2));
        return this;
    }

    void point(Spot spot) {
        end("Point", () -> position(spot));
    }

    void line(Polyline line) {
        end("LineString", () -> positions(line));
    }

    void polygon(Shape shape) {
        end("Polygon", () -> {
            json.writeStartArray();
            shape.rings().forEach(this::positions);
            json.writeEndArray();
        });
    }

    private void end(String type, Runnable coordinates) {
        json.writeEndObject()
                .writeObjectPropertyStart("geometry")
                .writeStringProperty("type", type)
                .writeName("coordinates");
        coordinates.run();
        json.writeEndObject().writeEndObject();
    }

    private void positions(Polyline line) {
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
