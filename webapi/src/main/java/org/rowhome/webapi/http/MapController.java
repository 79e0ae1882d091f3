package org.rowhome.webapi.http;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.rowhome.citygen.geo.Grid;
import org.rowhome.citygen.options.Option;
import org.rowhome.citygen.options.Parsers;
import org.rowhome.citygen.plan.Building;
import org.rowhome.citygen.plan.City;
import org.rowhome.citygen.search.Gazetteer;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.ingest.projection.LatLon;
import org.rowhome.renderer.camera.PixelRect;
import org.rowhome.renderer.tiles.TilePyramid;
import org.rowhome.webapi.library.CityLibrary;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(CityController.PATH + "/{id}")
@Tag(name = "Map")
class MapController {
    private static final Option<LatLon> LAT_LON = new Option<>("at", "LAT,LON", null, "A position.", Parsers::latLon);

    /** @param x with {@code y}, its pixel on the map at the last zoom */
    record PlaceJson(String name, String kind, double lat, double lon, double x, double y) {}

    /** @param shot the options that centre a preview on the pixel */
    record PositionJson(
            double lat,
            double lon,
            double x,
            double y,
            Map<String, String> shot,
            @Nullable BuildingJson building) {}

    record BuildingJson(
            @Nullable String osmId,
            @Nullable String name,
            @Nullable String address,
            String type,
            int storeys,
            double heightMetres,
            List<TilePyramid.Pixel> roof) {}

    private final CityLibrary library;

    MapController(CityLibrary library) {
        this.library = library;
    }

    @GetMapping("/places")
    @Operation(summary = "Search for corners, addresses and names")
    List<PlaceJson> places(@PathVariable String id, @Takes(Parameters.PLACES) Map<String, String> query) {
        City city = library.open(library.findReady(id));
        TilePyramid map = new TilePyramid(city, Query.only(query, Parameters.angle()));
        String text = Parameters.SEARCH
                .find(query)
                .orElseThrow(() -> new OptionException("q", "give the text to search for"));
        return Gazetteer.search(city, text, Parameters.LIMIT.get(query).intValue()).stream()
                .map(place -> {
                    TilePyramid.Pixel pixel = map.pixelOf(place);
                    LatLon at = map.positionAt(pixel);
                    return new PlaceJson(
                            place.name(),
                            place.kind().name().toLowerCase(Locale.ROOT),
                            at.lat(),
                            at.lon(),
                            pixel.x(),
                            pixel.y());
                })
                .toList();
    }

    @GetMapping("/position")
    @Operation(summary = "From a map pixel to latitude and longitude or back, with the building that shows there")
    PositionJson position(@PathVariable String id, @Takes(Parameters.POSITION) Map<String, String> query) {
        City city = library.open(library.findReady(id));
        TilePyramid map = new TilePyramid(city, Query.only(query, Parameters.angle()));
        if (query.containsKey("pixel") && query.containsKey("at")) {
            throw new OptionException("at", "give either it or pixel");
        }
        int zoom = Parameters.ZOOM.find(query).map(Long::intValue).orElse(map.maxZoom());
        if (zoom > map.maxZoom()) {
            throw new OptionException("zoom", "this city's zooms go from 0 to " + map.maxZoom());
        }
        TilePyramid.Pixel pixel = Parameters.PIXEL
                .find(query)
                .orElseGet(() -> locate(Parameters.AT.find(query).orElse(null), city, map));
        LatLon at = map.positionAt(pixel);
        BuildingJson building =
                map.buildingAt(pixel).map(found -> describe(found, map)).orElse(null);
        return new PositionJson(at.lat(), at.lon(), pixel.x(), pixel.y(), map.aimAt(pixel, zoom), building);
    }

    /** Unlike a shot's subject, a position may lie beyond the city's edge, where a map can be panned to. */
    private static TilePyramid.Pixel locate(@Nullable String at, City city, TilePyramid map) {
        if (at == null || !at.matches("[-+\\d. ]+,[-+\\d. ]+")) {
            return map.pixelOf(Gazetteer.find(city, at));
        }
        PixelRect extent = map.extent();
        return map.pixelOf(LAT_LON.get(Map.of("at", at)))
                .filter(pixel -> Math.hypot(pixel.x(), pixel.y()) < 4.0 * (extent.width() + extent.height()))
                .orElseThrow(() -> new OptionException("at", at + " is far from this city (latitude comes first)"));
    }

    private static BuildingJson describe(Building building, TilePyramid map) {
        String address = Optional.ofNullable(building.address())
                .map(known -> (known.number() + " " + known.street()).strip())
                .orElse(null);
        double metres = Math.round(10 * building.heightPx() / Grid.HEIGHT_PX_PER_METRE) / 10.0;
        return new BuildingJson(
                building.osmId(),
                building.name(),
                address,
                building.type(),
                building.storeys(),
                metres,
                map.roofOf(building));
    }
}
