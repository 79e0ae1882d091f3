package org.rowhome.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.Proxy;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.rowhome.webapi.Service;
import org.rowhome.webapi.ServiceSettings;

/** Starts the service and asks it for a few things, so that the build can record the classes that it loads. */
public final class ServeRehearsal {
    private ServeRehearsal() {}

    /** Takes a folder for scratch files. */
    public static void main(String[] args) throws IOException {
        Main.run(new PrintWriter(Writer.nullWriter()), new PrintWriter(Writer.nullWriter()), "serve", "--help");
        ServiceSettings settings = new ServiceSettings(
                "127.0.0.1", 0, null, Path.of(args[0], "rehearsal-data"), null, List.of(), List.of());
        try (Service service = new Service(settings)) {
            for (String path : List.of(
                    "",
                    "/sample",
                    "/sample/position",
                    "/sample/places?q=spruce",
                    "/sample/preview.png",
                    "/sample/tiles/0/0/0.png")) {
                try (InputStream answer = URI.create(service.address() + "/api/v1/cities" + path)
                        .toURL()
                        .openConnection(Proxy.NO_PROXY)
                        .getInputStream()) {
                    answer.transferTo(OutputStream.nullOutputStream());
                }
            }
        }
    }
}
