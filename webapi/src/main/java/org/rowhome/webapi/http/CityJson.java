package org.rowhome.webapi.http;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.Credit;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.plan.Summary;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.tiles.TilePyramid;
import org.rowhome.webapi.library.CityLibrary;
import org.rowhome.webapi.library.CityStatus;
import org.rowhome.webapi.library.Entry;

/** A city as the API shows it. All but its status is left out until it is ready; bounds are W, S, E, N. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record CityJson(
        @JsonUnwrapped CityStatus status,
        @Nullable List<Double> bounds,
        @Nullable Map<String, Integer> counts,
        @Nullable String home,
        @Nullable Tiles tiles,
        @Nullable String credit) {
    private static final List<String> YAWS = List.of("45", "135", "225", "315");

    /** @param yaws the map's extent from each of the four diagonals */
    record Tiles(String url, int size, int minZoom, int maxZoom, Map<String, Extent> yaws) {}

    /** In pixels at the last zoom. The origin is the world pixel at the corner of tile 0/0. */
    record Extent(int originX, int originY, int width, int height) {}

    static CityJson of(Entry entry, CityLibrary library) {
        CityStatus status = entry.status();
        if (!status.ready()) {
            return new CityJson(status, null, null, null, null, null);
        }
        City city = library.open(entry);
        Map<String, Extent> yaws = new LinkedHashMap<>();
        int maxZoom = 0;
        for (String yaw : YAWS) {
            TilePyramid pyramid = new TilePyramid(city, Map.of("yaw", yaw));
            PixelRect extent = pyramid.extent();
            yaws.put(yaw, new Extent(extent.left(), extent.top(), extent.width(), extent.height()));
            maxZoom = pyramid.maxZoom();
        }
        Summary summary = city.summary();
        Tiles tiles = new Tiles(
                CityController.PATH + "/" + entry.id() + "/tiles/{z}/{x}/{y}.png",
                TilePyramid.TILE_PX,
                0,
                maxZoom,
                yaws);
        GeoBox box = summary.bounds();
        return new CityJson(
                status,
                List.of(box.west(), box.south(), box.east(), box.north()),
                summary.counts(),
                summary.home().name(),
                tiles,
                Credit.OPENSTREETMAP);
    }
}
