package org.rowhome.webapi.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import java.util.function.Supplier;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.renderer.tiles.TilePyramid;
import org.rowhome.webapi.drawing.Darkroom;
import org.rowhome.webapi.library.CityLibrary;
import org.rowhome.webapi.library.Entry;
import org.rowhome.webapi.library.Shelf;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.http.CacheControl;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(CityController.PATH + "/{id}")
@Tag(name = "Pictures")
class PictureController {
    private static final int PYRAMIDS_KEPT = 16;

    private final CityLibrary library;
    private final Shelf shelf;
    private final Darkroom darkroom;
    private final Cache<Darkroom.Key, TilePyramid> pyramids = Caffeine.newBuilder()
            .maximumSize(PYRAMIDS_KEPT)
            .executor(Runnable::run)
            .build();

    PictureController(CityLibrary library, Shelf shelf, Darkroom darkroom) {
        this.library = library;
        this.shelf = shelf;
        this.darkroom = darkroom;
    }

    @GetMapping("/preview.png")
    @Operation(summary = "A still picture; it has the same pixels as 'rowhome render'")
    ResponseEntity<byte[]> png(@PathVariable String id, @Takes(Parameters.SHOT) Map<String, String> query) {
        Entry entry = library.findReady(id);
        return answer(
                MediaType.IMAGE_PNG,
                new Darkroom.Key(entry, "png", query),
                () -> darkroom.png(library.open(entry), ShotOptions.parse(shelf.resolve(query))));
    }

    @GetMapping("/preview.gif")
    @Operation(summary = "An animation, 'duration' seconds long")
    ResponseEntity<byte[]> gif(@PathVariable String id, @Takes(Parameters.SHOT) Map<String, String> query) {
        Entry entry = library.findReady(id);
        return answer(
                MediaType.IMAGE_GIF,
                new Darkroom.Key(entry, "gif", query),
                () -> darkroom.gif(library.open(entry), ShotOptions.parse(shelf.resolve(query))));
    }

    @GetMapping("/tiles/{z}/{x}/{y}.png")
    @Operation(summary = "One tile of the map; the city's JSON gives the zoom range and extent")
    ResponseEntity<byte[]> tile(
            @PathVariable String id,
            @PathVariable int z,
            @PathVariable int x,
            @PathVariable int y,
            @Takes(Parameters.TILE) Map<String, String> query) {
        Entry entry = library.findReady(id);
        return answer(MediaType.IMAGE_PNG, new Darkroom.Key(entry, z + "/" + x + "/" + y, query), () -> {
            City city = library.open(entry);
            TilePyramid pyramid = pyramids.get(
                    new Darkroom.Key(city, "", query), unused -> new TilePyramid(city, shelf.resolve(query)));
            if (!pyramid.has(z, x, y)) {
                throw new Refusal(
                        HttpStatus.NOT_FOUND, "the map has no such tile; its zooms go from 0 to " + pyramid.maxZoom());
            }
            return darkroom.png(city, pyramid.shot(z, x, y));
        });
    }

    /** Spring answers 304 by itself when the ETag matches. */
    private ResponseEntity<byte[]> answer(MediaType type, Darkroom.Key key, Supplier<byte[]> draw) {
        Darkroom.Print print = darkroom.once(key, draw);
        return ResponseEntity.ok()
                .contentType(type)
                .eTag(print.etag())
                .cacheControl(CacheControl.noCache().cachePrivate())
                .body(print.bytes());
    }
}
