package org.rowhome.webapi.http;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.rowhome.citygen.GenerateOptions;
import org.rowhome.ingest.error.OptionException;
import org.rowhome.webapi.library.CityLibrary;
import org.rowhome.webapi.library.CityStatus;
import org.rowhome.webapi.library.DataFolder;
import org.rowhome.webapi.library.Entry;
import org.rowhome.webapi.library.Order;
import org.rowhome.webapi.library.Submission;
import org.rowhome.webapi.rules.Gate;
import org.rowhome.webapi.rules.Limits;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.mvc.method.annotation.SseEmitter;

@RestController
@RequestMapping(CityController.PATH)
@Tag(name = "Cities")
class CityController {
    static final String PATH = "/api/v1/cities";

    private final CityLibrary library;
    private final DataFolder data;
    private final Limits limits;
    private final Gate uploads;

    CityController(CityLibrary library, DataFolder data, Limits limits) {
        this.library = library;
        this.data = data;
        this.limits = limits;
        uploads = new Gate("uploads", limits.uploadsAtOnce(), 2);
    }

    @PostMapping
    @Operation(
            summary =
                    "Generate a city from the body, from the files of a multipart form, or from a place or bbox to fetch")
    CompletableFuture<ResponseEntity<CityJson>> upload(
            HttpServletRequest request, @Takes(Parameters.UPLOAD) Map<String, String> query) throws IOException {
        boolean wait = Parameters.WAIT.get(query);
        Entry entry = submit(request, query);
        URI location = URI.create(PATH + "/" + entry.id());
        if (!wait) {
            return CompletableFuture.completedFuture(
                    ResponseEntity.accepted().location(location).body(CityJson.of(entry, library)));
        }
        return entry.ended()
                .thenApplyAsync(status -> ResponseEntity.ok().location(location).body(CityJson.of(entry, library)));
    }

    private Entry submit(HttpServletRequest request, Map<String, String> query) throws IOException {
        Map<String, String> options = Query.only(query, GenerateOptions.OPTIONS);
        library.check(options);
        String place = Parameters.PLACE.find(query).orElse(null);
        Optional<String> name = Parameters.NAME.find(query);
        uploads.enter();
        try (Submission extracts = new Submission(data, limits.upload())) {
            Bodies.forEachFile(request, limits.upload(), extracts::add);
            if (place != null && (!extracts.isEmpty() || options.containsKey("bbox"))) {
                throw new OptionException(
                        "place", "a place is fetched whole, so it goes with neither a body nor a bbox");
            }
            if (place == null && extracts.isEmpty() && !options.containsKey("bbox")) {
                throw new Refusal(
                        HttpStatus.BAD_REQUEST,
                        "the body is empty: send an extract, or give a place or a bbox to fetch");
            }
            return library.submit(
                    new Order(name.orElse(Objects.requireNonNullElse(place, "Untitled city")), options, place),
                    extracts);
        } finally {
            uploads.leave();
        }
    }

    @GetMapping
    @Operation(summary = "List the cities")
    List<CityStatus> list(@Takes(Parameters.NONE) Map<String, String> query) {
        return library.list();
    }

    @GetMapping("/{id}")
    @Operation(summary = "A city's status and, once it is ready, its bounds, counts and tiles")
    CityJson city(@PathVariable String id, @Takes(Parameters.NONE) Map<String, String> query) {
        return CityJson.of(library.find(id), library);
    }

    @DeleteMapping("/{id}")
    @Operation(summary = "Delete a city, and cancel its job")
    ResponseEntity<Void> delete(@PathVariable String id, @Takes(Parameters.NONE) Map<String, String> query)
            throws IOException {
        library.delete(id);
        return ResponseEntity.noContent().build();
    }

    @GetMapping(path = "/{id}/events", produces = MediaType.TEXT_EVENT_STREAM_VALUE)
    @Operation(summary = "The status now and at each change, as server-sent events that end with the job")
    SseEmitter events(@PathVariable String id, @Takes(Parameters.NONE) Map<String, String> query) {
        Entry entry = library.find(id);
        SseEmitter events = new SseEmitter();
        Consumer<CityStatus> watcher = status -> {
            try {
                events.send(SseEmitter.event().data(status, MediaType.APPLICATION_JSON));
                if (status.ended()) {
                    events.complete();
                }
            } catch (IOException | IllegalStateException clientHasGone) {
                events.complete();
            }
        };
        events.onCompletion(() -> entry.unwatch(watcher));
        entry.watch(watcher);
        return events;
    }
}
