package org.rowhome.webapi.http;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.rowhome.webapi.library.Shelf;
import org.rowhome.webapi.rules.Limits;
import org.rowhome.webapi.rules.Refusal;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.util.unit.DataSize;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "Styles and palettes")
class ShelfController {
    record Named(String name) {}

    private final Shelf shelf;
    private final DataSize limit;

    ShelfController(Shelf shelf, Limits limits) {
        this.shelf = shelf;
        limit = limits.styleOrPalette();
    }

    @PostMapping("/styles")
    @Operation(summary = "Keep a style's YAML, and get the name to use as 'style'")
    ResponseEntity<Named> uploadStyle(HttpServletRequest request, @Takes(Parameters.NONE) Map<String, String> query)
            throws IOException {
        return ResponseEntity.status(HttpStatus.CREATED).body(new Named(shelf.addStyle(oneFile(request))));
    }

    @PostMapping("/palettes")
    @Operation(summary = "Keep a .hex, .gpl or PNG palette, and get the name to use as 'palette'")
    ResponseEntity<Named> uploadPalette(HttpServletRequest request, @Takes(Parameters.NONE) Map<String, String> query)
            throws IOException {
        return ResponseEntity.status(HttpStatus.CREATED).body(new Named(shelf.addPalette(oneFile(request))));
    }

    @GetMapping("/styles")
    @Operation(summary = "The names of the built-in and uploaded styles")
    List<String> styles(@Takes(Parameters.NONE) Map<String, String> query) throws IOException {
        return shelf.styleNames();
    }

    @GetMapping("/palettes")
    @Operation(summary = "The names of the built-in and uploaded palettes")
    List<String> palettes(@Takes(Parameters.NONE) Map<String, String> query) throws IOException {
        return shelf.paletteNames();
    }

    private byte[] oneFile(HttpServletRequest request) throws IOException {
        List<byte[]> files = new ArrayList<>();
        Bodies.forEachFile(request, limit, file -> files.add(file.readNBytes(Math.toIntExact(limit.toBytes() + 1))));
        if (files.size() != 1 || files.getFirst().length == 0) {
            throw new Refusal(HttpStatus.BAD_REQUEST, "send one file, as the body or in a multipart form");
        }
        if (files.getFirst().length > limit.toBytes()) {
            throw Refusal.tooLarge("this upload", limit);
        }
        return files.getFirst();
    }
}
