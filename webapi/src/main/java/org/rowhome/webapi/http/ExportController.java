package org.rowhome.webapi.http;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import org.rowhome.citygen.export.Detail;
import org.rowhome.citygen.export.GeoJsonExport;
import org.rowhome.citygen.export.GlbExport;
import org.rowhome.citygen.file.AtomicFile;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.projection.GeoBox;
import org.rowhome.webapi.library.CityLibrary;
import org.rowhome.webapi.library.DataFolder;
import org.rowhome.webapi.rules.Gate;
import org.rowhome.webapi.rules.Limits;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.context.request.ServletWebRequest;

@RestController
@RequestMapping(CityController.PATH + "/{id}")
@Tag(name = "Exports")
class ExportController {
    private final CityLibrary library;
    private final DataFolder data;
    private final Gate exports;

    ExportController(CityLibrary library, DataFolder data, Limits limits) {
        this.library = library;
        this.data = data;
        exports = new Gate("exports", limits.exportsAtOnce(), 10);
    }

    @GetMapping("/export.geojson")
    @Operation(summary = "The plan in WGS 84")
    void geoJson(@PathVariable String id, @Takes(Parameters.NONE) Map<String, String> query, ServletWebRequest request)
            throws IOException {
        City city = library.open(library.findReady(id));
        send(request, id + ".geojson", "application/geo+json", out -> GeoJsonExport.write(city, out));
    }

    @GetMapping("/export.glb")
    @Operation(summary = "The city as a binary glTF model")
    void glb(@PathVariable String id, @Takes(Parameters.GLB) Map<String, String> query, ServletWebRequest request)
            throws IOException {
        City city = library.open(library.findReady(id));
        Detail detail = Parameters.DETAIL.get(query);
        GeoBox bbox = Parameters.BBOX.find(query).orElse(null);
        send(request, id + ".glb", "model/gltf-binary", out -> GlbExport.write(city, detail, bbox, out));
    }

    /** Written to a file first: it may be far larger than the cache, and a failure must not look like a whole export. */
    private void send(ServletWebRequest request, String name, String type, AtomicFile.Content content)
            throws IOException {
        Path file = data.scratch().resolve("export-" + UUID.randomUUID());
        exports.enter();
        try {
            MessageDigest digest = DigestUtils.getSha256Digest();
            try (OutputStream out =
                    new BufferedOutputStream(new DigestOutputStream(Files.newOutputStream(file), digest))) {
                content.writeTo(out);
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
            if (!request.checkNotModified(HexFormat.of().formatHex(digest.digest(), 0, 16))) {
                HttpServletResponse response = Objects.requireNonNull(request.getResponse());
                response.setContentType(type);
                response.setContentLengthLong(Files.size(file));
                response.setHeader(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment().filename(name).build().toString());
                Files.copy(file, response.getOutputStream());
            }
        } finally {
            exports.leave();
            data.discard(file);
        }
    }
}
