package org.rowhome.webapi.http;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.Map;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.shot.ShotOptions;
import org.rowhome.webapi.launch.ViewerLauncher;
import org.rowhome.webapi.library.CityLibrary;
import org.rowhome.webapi.library.Entry;
import org.rowhome.webapi.library.Shelf;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Tag(name = "Viewer")
class ViewerController {
    record Window(String window, long pid) {}

    private final CityLibrary library;
    private final Shelf shelf;
    private final ViewerLauncher launcher;

    ViewerController(CityLibrary library, Shelf shelf, ViewerLauncher launcher) {
        this.library = library;
        this.shelf = shelf;
        this.launcher = launcher;
    }

    @PostMapping(CityController.PATH + "/{id}/viewer")
    @Operation(summary = "Open the walkable viewer on the service's own display; answers once its window is up")
    Window open(@PathVariable String id, @Takes(Parameters.SHOT) Map<String, String> query, HttpServletRequest request)
            throws IOException, InterruptedException {
        if (!Guard.isLocal(request)) {
            throw new Refusal(HttpStatus.FORBIDDEN, "only a caller on the service's own machine may open the viewer");
        }
        Entry entry = library.findReady(id);
        Map<String, String> options = shelf.resolve(query);
        // A bad option or place is the caller's error, and is named before any process starts.
        Staging.of(library.open(entry), ShotOptions.parse(options));
        return new Window("open", launcher.launch(entry.cityFile(), options));
    }
}
