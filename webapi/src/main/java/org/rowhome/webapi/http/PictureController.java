package org.rowhome.webapi.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Map;
import java.util.function.Function;
import org.rowhome.citygen.plan.City;
import org.rowhome.renderer.shot.Shot;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.renderer.tiles.TilePyramid;
import org.rowhome.webapi.drawing.Darkroom;
import org.rowhome.webapi.drawing.PrintCache;
import org.rowhome.webapi.library.CityLibrary;
import org.rowhome.webapi.library.Entry;
import org.rowhome.webapi.library.Shelf;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping(CityController.PATH + "/{id}")
@Tag(name = "Pictures")
class PictureController {
    private static final int PYRAMIDS_KEPT = 16;

    private record Look(City city, Map<String, String> options) {}

    private final CityLibrary library;
    private final Shelf shelf;
    private final Darkroom darkroom;
    private final PrintCache prints;
    private final Cache<Look, TilePyramid> pyramids = Caffeine.newBuilder()
            .maximumSize(PYRAMIDS_KEPT)
            .executor(Runnable::run)
            .build();

    PictureController(CityLibrary library, Shelf shelf, Darkroom darkroom, PrintCache prints) {
        this.library = library;
        this.shelf = shelf;
        this.darkroom = darkroom;
        this.prints = prints;
    }

    @GetMapping("/preview.png")
    @Operation(summary = "A still picture; it has the same pixels as 'rowhome render'")
    void png(
            @PathVariable String id,
            @Takes(Parameters.SHOT) Map<String, String> query,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        answer(id, "png", request, response, city -> darkroom.png(city, shot(query)));
    }

    @GetMapping("/preview.gif")
    @Operation(summary = "An animation, 'duration' seconds long")
    void gif(
            @PathVariable String id,
            @Takes(Parameters.SHOT) Map<String, String> query,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        answer(id, "gif", request, response, city -> darkroom.gif(city, shot(query)));
    }

    @GetMapping("/tiles/{z}/{x}/{y}.png")
    @Operation(summary = "One tile of the map; the city's JSON gives the zoom range and extent")
    void tile(
            @PathVariable String id,
            @PathVariable int z,
            @PathVariable int x,
            @PathVariable int y,
            @Takes(Parameters.TILE) Map<String, String> query,
            HttpServletRequest request,
            HttpServletResponse response)
            throws IOException {
        answer(id, "png", request, response, city -> {
            TilePyramid pyramid = pyramids.get(new Look(city, query), _ -> new TilePyramid(city, shelf.resolve(query)));
            if (!pyramid.has(z, x, y)) {
                throw new Refusal(
                        HttpStatus.NOT_FOUND, "the map has no such tile; its zooms go from 0 to " + pyramid.maxZoom());
            }
            return darkroom.png(city, pyramid.shot(z, x, y));
        });
    }

    private Shot shot(Map<String, String> query) {
        return ShotOptions.parse(shelf.resolve(query));
    }

    private void answer(
            String id,
            String extension,
            HttpServletRequest request,
            HttpServletResponse response,
            Function<City, byte[]> draw)
            throws IOException {
        Entry entry = library.findReady(id);
        PrintCache.Print print = prints.once(Reprints.key(entry, request), () -> draw.apply(library.open(entry)));
        Reprints.send(print, extension, request, response);
    }
}
