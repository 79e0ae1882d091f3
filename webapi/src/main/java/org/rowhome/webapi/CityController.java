package org.rowhome.webapi;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.security.NoSuchAlgorithmException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.renderer.Studio;
import org.rowhome.renderer.shot.ShotOptions;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** Uploads, their status and their previews. */
@RestController
@RequestMapping("/api/v1/cities")
class CityController {
    private final CityLibrary library;
    private final Studio studio;

    CityController(CityLibrary library, Studio studio) {
        this.library = library;
        this.studio = studio;
    }

    @PostMapping
    ResponseEntity<CityStatus> upload(HttpServletRequest request) throws IOException, NoSuchAlgorithmException {
        // Taking the stream first stops the container from reading a body of curl's default type as a form.
        InputStream extract = request.getInputStream();
        Map<String, String> options = new HashMap<>();
        request.getParameterMap().forEach((name, values) -> options.put(name, values[0]));
        String id = library.add(extract, GenerateOptions.parse(options));
        return ResponseEntity.accepted()
                .location(URI.create("/api/v1/cities/" + id))
                .body(status(id));
    }

    @GetMapping("/{id}")
    CityStatus status(@PathVariable String id) {
        return find(id).handle((city, failure) -> failure == null
                        ? new CityStatus(id, "ready", null)
                        : new CityStatus(
                                id,
                                "failed",
                                Objects.requireNonNullElse(failure.getCause(), failure)
                                        .getMessage()))
                .getNow(new CityStatus(id, "generating", null));
    }

    @GetMapping("/{id}/preview.png")
    ResponseEntity<byte[]> preview(@PathVariable String id, @RequestParam Map<String, String> options) {
        if (!status(id).status().equals("ready")) {
            throw new ResponseStatusException(HttpStatus.CONFLICT, "the city is not ready");
        }
        return ResponseEntity.ok()
                .contentType(MediaType.IMAGE_PNG)
                .body(studio.png(find(id).join(), ShotOptions.parse(options)));
    }

    @ExceptionHandler
    ProblemDetail badOption(OptionException e) {
        ProblemDetail problem = ProblemDetail.forStatusAndDetail(HttpStatus.BAD_REQUEST, e.getMessage());
        problem.setProperty("parameter", e.option());
        return problem;
    }

    private CompletableFuture<City> find(String id) {
        return library.find(id)
                .orElseThrow(() -> new ResponseStatusException(HttpStatus.NOT_FOUND, "there is no such city"));
    }
}
