package org.rowhome.cli.export;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.rowhome.citygen.file.Resources;
import org.rowhome.citygen.plan.City;
import org.rowhome.ingest.error.InputException;
import org.rowhome.renderer.Staging;
import org.rowhome.renderer.Studio;
import org.rowhome.renderer.tiles.TilePyramid;

/** A tile pyramid and its page, in a folder that any web host can serve. Its columns can be drawn in any order. */
public final class TileSite {
    private static final String GENERATOR = "<meta name=\"generator\" content=\"Rowhome\">";
    private static final String LEAFLET = "/META-INF/resources/webjars/leaflet/1.9.4/dist/";

    /** The tiles in one {@code Z/X} folder. */
    public record Column(int zoom, int x) {}

    private final City city;
    private final TilePyramid pyramid;
    private final int lastZoom;
    private final Path folder;

    public TileSite(City city, ExportOptions options, Path folder) {
        this.city = city;
        this.folder = folder;
        pyramid = new TilePyramid(city, options.look());
        lastZoom = Math.min(options.maxZoom(), pyramid.maxZoom());
    }

    public List<Column> columns() {
        return IntStream.rangeClosed(0, lastZoom)
                .boxed()
                .flatMap(zoom -> IntStream.range(0, pyramid.columns(zoom)).mapToObj(x -> new Column(zoom, x)))
                .toList();
    }

    /** Where a column's tiles belong, from the top. Those that would be empty are not written. */
    public List<Path> files(Column column) {
        return IntStream.range(0, pyramid.rows(column.zoom()))
                .mapToObj(y -> folder.resolve(column.zoom() + "/" + column.x() + "/" + y + ".png"))
                .toList();
    }

    /** {@code save} writes a file, and the folders above it. */
    public void draw(Column column, Studio studio, BiConsumer<Path, byte[]> save) {
        List<Path> files = files(column);
        for (int y = 0; y < files.size(); y++) {
            if (!pyramid.isEmpty(column.zoom(), column.x(), y)) {
                save.accept(files.get(y), studio.png(city, pyramid.shot(column.zoom(), column.x(), y)));
                continue;
            }
            try {
                Files.deleteIfExists(files.get(y));
            } catch (IOException e) {
                throw InputException.cannot("remove", files.get(y), e);
            }
        }
    }

    /** The page shows where no tile is written, so it has their background. */
    private String background() {
        return "#%06x"
                .formatted(Staging.of(city, pyramid.shot(0, 0, 0))
                        .palette()
                        .colours()
                        .getFirst());
    }

    /** Refuses a folder that holds some other site. */
    public void writePage(BiConsumer<Path, byte[]> save) {
        Path page = folder.resolve("index.html");
        try {
            if (Files.exists(page)
                    && !Files.readString(page, StandardCharsets.ISO_8859_1).contains(GENERATOR)) {
                throw new InputException(page + " was not written by Rowhome; choose another folder");
            }
        } catch (IOException e) {
            throw InputException.cannot("read", page, e);
        }
        TilePyramid.Pixel home = pyramid.pixelOf(city.summary().home());
        String layout = String.format(
                Locale.ROOT,
                "{tilePx: %d, fullZoom: %d, lastZoom: %d, width: %d, height: %d, home: [%.0f, %.0f]}",
                TilePyramid.TILE_PX,
                pyramid.maxZoom(),
                lastZoom,
                pyramid.extent().width(),
                pyramid.extent().height(),
                home.x(),
                home.y());
        save.accept(
                page,
                Resources.text("/tiles/index.html")
                        .replace("LAYOUT", layout)
                        .replace("BACKGROUND", background())
                        .getBytes(StandardCharsets.UTF_8));
        for (String name : List.of("leaflet.js", "leaflet.css")) {
            save.accept(folder.resolve(name), Resources.text(LEAFLET + name).getBytes(StandardCharsets.UTF_8));
        }
    }
}
